import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isServing, launch, newPc, openApp, waitFor, windowOf } from './launch.ts';
import { setUpCompany, signInAsAdmin } from './main-job.ts';

test('launched twice, the first window comes forward and there is one server', async () => {
  const first = await openApp();
  Object.assign(first.window.state, { visible: false, minimized: true });

  const second = await launch(first.home);

  expect(second.app.exitCode).toBe(0);
  expect(second.app.windows).toEqual([]);
  expect(second.seen.dialogs).toEqual([]);
  expect(first.window.state).toMatchObject({ visible: true, minimized: false, focused: true });
  expect(await isServing(first.origin)).toBe(true);
});

test('closing the window keeps the server up in the tray, and says so once', async () => {
  const { window, seen, origin, nextDialog, home, quit } = await openApp();

  window.close();
  const notice = await nextDialog();
  expect(notice.message).toBe('Hauldesk keeps running');
  notice.press('OK');
  await waitFor(() => expect(window.isVisible()).toBe(false));
  expect(await isServing(origin)).toBe(true);

  seen.trays[0].emit('click');
  expect(window.isVisible()).toBe(true);

  await quit();
  const nextMorning = await openApp(home);
  nextMorning.window.close();
  expect(nextMorning.window.isVisible()).toBe(false);
  expect(nextMorning.seen.dialogs).toEqual([]);
});

test('Quit warns that drivers lose the connection, and can be called off', async () => {
  const { app, seen, origin, choose, nextDialog } = await openApp();

  choose('Quit Hauldesk');
  const warning = await nextDialog();
  expect(warning.detail).toMatch(/Drivers .* lose the connection/);
  warning.press('Keep running');
  expect(await isServing(origin)).toBe(true);

  choose('Quit Hauldesk', seen.trayMenu);
  (await nextDialog()).press('Quit Hauldesk');
  await waitFor(() => expect(app.exitCode).toBe(0));
  expect(await isServing(origin)).toBe(false);
});

test('a port in use gets a plain message, and trying again works once it is free', async () => {
  const otherProgram = createServer().listen(0, '127.0.0.1');
  await once(otherProgram, 'listening');
  const { port } = otherProgram.address();

  const desktop = await launch(newPc(), { port });
  const problem = await desktop.nextDialog();
  expect(problem).toMatchObject({ message: 'Hauldesk cannot start', detail: expect.stringContaining(`${port}`) });

  await once(otherProgram.close(), 'close');
  problem.press('Try again');
  expect((await windowOf(desktop)).origin).toBe(`http://127.0.0.1:${port}`);
});

test('a data folder that cannot be written is named, and Quit ends the app', async () => {
  const home = newPc();
  writeFileSync(join(home, 'data'), 'a file where the folder should be');

  const { app, dataDir, nextDialog } = await launch(home);
  const problem = await nextDialog();
  expect(problem.detail).toContain(dataDir);
  problem.press('Quit Hauldesk');

  await waitFor(() => expect(app.exitCode).toBe(1));
  expect(app.willRelaunch).toBe(false);
});

test('a damaged database is replaced by its latest backup at the press of a button', async () => {
  const yesterday = await openApp();
  const company = await setUpCompany(yesterday.window.webContents.url);
  await company.admin('POST', '/api/backups');
  await yesterday.quit();
  const { dataDir, home } = yesterday;
  writeFileSync(join(dataDir, 'hauldesk.db'), 'no longer a database'.repeat(500));

  const desktop = await launch(home);
  const offer = await desktop.nextDialog();
  expect(offer.detail).toContain('Customers: 1');
  offer.press('Restore this backup');

  const admin = await signInAsAdmin((await windowOf(desktop)).origin);
  expect(await admin('GET', '/api/customers')).toMatchObject([{ name: 'Ortega Roofing' }]);
});

test('a fatal error relaunches the app twice, and the third shows the cause and the log', async () => {
  const home = newPc();
  for (const attempt of ['first', 'second']) {
    const { app, crash, origin } = await openApp(home);
    crash(new Error(`the ${attempt} failure`));
    await waitFor(() => expect(app.exitCode).toBe(1));
    expect(app.willRelaunch).toBe(true);
    expect(await isServing(origin)).toBe(false);
  }

  const { app, seen, crash, nextDialog } = await openApp(home);
  crash(new Error('the third failure'));
  const problem = await nextDialog();
  problem.press('Show the log');
  (await nextDialog()).press('Quit Hauldesk');
  await waitFor(() => expect(app.exitCode).toBe(1));

  const [logFile] = seen.opened;
  expect(problem.detail).toContain('Cause: the third failure');
  expect(problem.detail).toContain(logFile);
  expect(readFileSync(logFile, 'utf8').match(/Error: the \w+ failure/g)).toHaveLength(3);
  expect(app.willRelaunch).toBe(false);
});

test('an error while the app is quitting is logged, and does not start it again', async () => {
  const { app, crash } = await openApp();
  app.quit();
  crash(new Error('Object has been destroyed'));

  await waitFor(() => expect(app.exitCode).toBeDefined());
  expect([app.exitCode, app.willRelaunch]).toEqual([0, false]);
  expect(readFileSync(join(app.getPath('userData'), 'desktop.log'), 'utf8')).toContain('has been destroyed');
});

test('a crashed window reloads, and one that keeps crashing asks first while the server goes on', async () => {
  const { window, origin, nextDialog } = await openApp();
  const crashWindow = () => window.webContents.emit('render-process-gone', {}, { reason: 'oom', exitCode: 5 });

  for (const reloads of [1, 2]) {
    crashWindow();
    await waitFor(() => expect(window.webContents.reloads).toBe(reloads));
  }
  crashWindow();
  const problem = await nextDialog();
  expect(problem.detail).toContain('Cause: oom');
  expect(await isServing(origin)).toBe(true);
  expect(window.webContents.reloads).toBe(2);

  problem.press('Try again');
  await waitFor(() => expect(window.webContents.reloads).toBe(3));
});

test('the app starts at login and keeps the PC awake until told otherwise', async () => {
  const startsAtLogin = ({ app }) =>
    app.getLoginItemSettings().openAtLogin || existsSync(join(app.getPath('appData'), 'autostart/hauldesk.desktop'));
  const today = await openApp();
  expect([startsAtLogin(today), today.seen.sleepBlockers.size]).toEqual([true, 1]);

  await today.bridge.setPreferences({ startAtLogin: false, keepAwake: false });
  expect([startsAtLogin(today), today.seen.sleepBlockers.size]).toEqual([false, 0]);

  await today.quit();
  const tomorrow = await openApp(today.home);
  expect([startsAtLogin(tomorrow), tomorrow.seen.sleepBlockers.size]).toEqual([false, 0]);
});

test.each(['{"keepAwake": tr', '{"keepAwake": "yes", "windowBounds": {"x": null}, "language": 7}'])(
  'damaged preferences do not stop the app: %s',
  async (damaged) => {
    const { app, home, quit } = await openApp();
    await quit();
    writeFileSync(join(app.getPath('userData'), 'preferences.json'), damaged);

    const { bridge } = await openApp(home);
    expect(await bridge.getPreferences()).toMatchObject({ keepAwake: true });
    expect(await bridge.setPreferences({ keepAwake: false })).toMatchObject({ keepAwake: false });
  },
);
