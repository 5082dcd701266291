import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openApp, waitFor } from './launch.ts';
import { bookPickup, setUpCompany, takePhoto } from './main-job.ts';
import { emitCancellable } from './stand-in/windows.ts';

test('the first start opens set-up with its token, and the next opens the office where the window was left', async () => {
  const first = await openApp();
  expect(first.window.webContents.page).toContain('<title>Internal Dumpster Management System</title>');
  await setUpCompany(first.window.webContents.url);
  first.window.bounds = { x: 200, y: 100, width: 1100, height: 700 };
  first.window.maximize();
  await first.quit();

  const { window, origin } = await openApp(first.home);
  expect(window.webContents.url).toBe(`${origin}/`);
  expect(window.bounds).toEqual(first.window.bounds);
  expect(window.isMaximized()).toBe(true);
});

test('the window is sandboxed, stays on our pages, and hands only safe links to the system', async () => {
  const { window, origin, seen, electron } = await openApp();
  const { webContents } = window;
  const follows = (url) => emitCancellable(webContents, 'will-navigate', { url });
  expect(window.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(webContents.pageHeaders.get('Content-Security-Policy')).toContain("default-src 'self'");

  expect([`${origin}/jobs`, 'tel:+15555550100', 'file:///notes.txt'].map(follows)).toEqual([true, false, false]);
  expect(webContents.openWindow({ url: 'https://maps.example/' }).action).toBe('deny');
  expect(webContents.openWindow({ url: `${origin}/api/jobs/1/receipt.pdf` }).action).toBe('allow');
  expect(seen.opened).toEqual(['tel:+15555550100', 'https://maps.example/']);

  const answer = vi.fn();
  electron.session.defaultSession.askPermission(webContents, 'media', answer, { requestingUrl: `${origin}/` });
  expect(answer).toHaveBeenCalledWith(false);
});

test('the PDF viewer may save a file, and the page may not', async () => {
  const { window, origin, electron } = await openApp();
  const { checkPermission, askPermission } = electron.session.defaultSession;
  const viewer = 'chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai';
  async function answers(permission, asker) {
    const details = { requestingUrl: `${asker}/index.html`, fileAccessType: 'writable' };
    const asked = await new Promise((resolve) => askPermission(window.webContents, permission, resolve, details));
    return [checkPermission(null, permission, `${asker}/`, details), asked];
  }
  expect(await answers('fileSystem', viewer)).toEqual([true, true]);
  expect(await answers('fileSystem', origin)).toEqual([false, false]);
  expect(await answers('media', viewer)).toEqual([false, false]);
});

test('the bridge answers only the office page, and checks what it is sent', async () => {
  const { window, origin, seen, bridge } = await openApp();
  const ask = async (sender, senderFrame) => seen.ipcHandlers.get('getPreferences')({ sender, senderFrame });
  const ownFrame = { url: `${origin}/settings`, parent: null };

  await expect(ask(window.webContents, ownFrame)).resolves.toMatchObject({ printerName: null });
  await expect(ask(window.webContents, { ...ownFrame, url: 'https://other.example/' })).rejects.toThrow('not allowed');
  await expect(ask(window.webContents, { ...ownFrame, parent: ownFrame })).rejects.toThrow('not allowed');
  await expect(ask(window.webContents, null)).rejects.toThrow('not allowed');
  await expect(ask({}, ownFrame)).rejects.toThrow('not allowed');
  await expect(bridge.setPreferences({ saveFolder: '/' })).rejects.toThrow('saveFolder');
  await expect(bridge.printHtml({ html: '', paperWidthMm: 210 })).rejects.toThrow('paperWidthMm');
});

test('the menu opens pages, the data folder and About, in the language of the interface', async () => {
  const { bridge, choose, seen, dataDir, nextDialog } = await openApp();
  const pages = [];
  const stopListening = bridge.onNavigate((path) => pages.push(path));

  choose('Customers');
  stopListening();
  choose('Jobs');
  expect(pages).toEqual(['/customers']);

  await bridge.setLanguage('es');
  choose('Abrir la carpeta de datos', seen.trayMenu);
  expect(seen.opened).toEqual([dataDir]);
  expect(seen.trays).toHaveLength(1);
  choose('Acerca de Hauldesk');
  expect(await nextDialog()).toMatchObject({ message: 'Hauldesk 1.2.3', detail: expect.stringContaining(dataDir) });
});

test('a download asks where to save, remembers the folder, and reports a failure', async () => {
  const { electron, window, home, nextDialog } = await openApp();
  function download(name, state) {
    const item = Object.assign(new EventEmitter(), {
      getFilename: () => name,
      getSavePath: () => join(home, name),
      setSaveDialogOptions: vi.fn(),
    });
    electron.session.defaultSession.emit('will-download', {}, item, window.webContents);
    item.emit('done', {}, state);
    return item.setSaveDialogOptions.mock.lastCall[0];
  }

  expect(download('receipt-7.pdf', 'completed')).toMatchObject({
    defaultPath: join(home, 'downloads', 'receipt-7.pdf'),
    filters: [{ extensions: ['pdf'] }],
  });
  expect(download('jobs.csv', 'interrupted').defaultPath).toBe(join(home, 'jobs.csv'));
  expect((await nextDialog()).message).toBe('jobs.csv was not saved');
});

test('a dry run and late work raise notifications that lead to the job, unless they are switched off', async () => {
  const { window, seen, bridge } = await openApp();
  const company = await setUpCompany(window.webContents.url);
  async function reportDryRun(job) {
    await takePhoto(company, job.id, 'dry-run');
    await company.driver('POST', `/api/jobs/${job.id}/dry-run`, { reason: 'blocked' });
  }
  const pages = [];
  bridge.onNavigate((path) => pages.push(path));

  const blocked = await bookPickup(company);
  await reportDryRun(blocked);
  await waitFor(() => expect(seen.notifications).toHaveLength(1));
  window.hide();
  seen.notifications[0].emit('click');
  expect(seen.notifications[0].options.body).toBe(`A driver could not do job #${blocked.id}.`);
  expect([window.isVisible(), pages]).toEqual([true, [`/?job=${blocked.id}`]]);

  const cancelled = await bookPickup(company);
  await company.admin('PATCH', `/api/jobs/${cancelled.id}/status`, { status: 'cancelled' });
  await takePhoto(company, cancelled.id, 'arrival');
  await waitFor(() => expect(seen.notifications[1]?.options.title).toBe('A driver’s work needs a decision'));

  await bridge.setPreferences({ notifications: false });
  await reportDryRun(await bookPickup(company));
  await company.admin('GET', '/api/jobs');
  expect(seen.notifications).toHaveLength(2);
});

test("File > Print offers the page on the printer's own paper", async () => {
  const { seen, choose } = await openApp();
  choose('Print this page…');
  expect(seen.printers.jobs.map(({ options }) => options)).toEqual([{ usePrinterDefaultPageSize: true }]);
});
