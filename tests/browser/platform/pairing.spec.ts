import { expect, expectAccessible, savedBy, test } from '#tests/support/browser.ts';
import { holdUpToCamera } from '#tests/support/camera.ts';
import { PASSWORD } from '#tests/support/company.ts';
import {
  button,
  cardOf,
  photographSteps,
  startAndOpen,
  startDay,
  stepButtons,
  syncBar,
  syncNow,
} from '#tests/support/driver-app.ts';
import { bookJob } from '#tests/support/records.ts';
import { flagToTrustProxy, makeCode, pairPage, startTlsProxy } from '#tests/support/tls-proxy.ts';
import { chromiumFlags, findChromium } from '../../../build/chromium.mjs';

test.use({ launchOptions: { executablePath: findChromium(), args: [...chromiumFlags, await flagToTrustProxy()] } });

/** The office may still be loading its parts when its device is shut out. */
const REFUSED_FILES = [
  /Failed to fetch dynamically imported module/,
  /Unable to preload CSS/,
  /Refused to apply style/,
];

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1';
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const photosOf = async (company, job) => (await company.admin.ok.get(`/api/jobs/${job.id}`)).photos;

const bookFor = (company, driver, fields = {}) =>
  bookJob(company.admin, { assignedDriverId: driver.id, scheduledDate: company.today(), ...fields });

const photographFirstStep = (phone, job) => photographSteps(phone, stepButtons(job.type).slice(0, 1));

async function typeCode(phone, code) {
  await phone.getByLabel('Or type its 8 letters').fill(code.toLowerCase());
  await button(phone, 'Pair').click();
}

async function showCode(desk, person) {
  await desk.getByLabel('Whose phone').selectOption(person.name);
  await button(desk, 'Make a Code').click();
  const picture = await desk.getByRole('img', { name: `Pairing code for ${person.name}` }).screenshot();
  return { picture, code: await desk.getByText(/^[A-Z]{4}-[A-Z]{4}$/).innerText() };
}

async function revokeOnlyDevice(company) {
  const [{ id }] = await company.admin.ok.get('/api/devices');
  await company.admin.ok.post(`/api/devices/${id}/revoke`);
}

test('a phone pairs from the road, hears of a change, is revoked with work waiting, and sends it once paired again', async ({
  company,
  openAs,
  openPage,
}) => {
  await using proxy = await startTlsProxy(company);
  const driver = await company.signIn('driver');
  const job = await bookFor(company, driver);
  const desk = await openAs('dispatcher', { path: '/phones' });
  const phone = await openPage({ phone: true, baseURL: proxy.url });

  await phone.goto('/');
  await expect(heading(phone, 'Pair This Phone')).toBeVisible();
  await expect(phone.getByLabel('Password')).toHaveCount(0);
  await typeCode(phone, 'AAAA-AAAA');
  await expect(phone.getByRole('alert')).toContainText('This code is wrong');
  await expectAccessible(phone);

  const { code } = await showCode(desk, driver);
  await expectAccessible(desk);
  proxy.dropReply({ method: 'POST', path: '/api/pairing' });
  await typeCode(phone, code);
  await expect(phone.getByRole('alert')).toContainText('the same code still works');
  proxy.recover();
  await button(phone, 'Pair').click();
  await expect(cardOf(phone, job)).toBeVisible();
  await expect(desk.getByText(`The phone is paired, and ${driver.name} is signed in on it.`)).toBeVisible();

  const board = await openAs('dispatcher', { path: '/board' });
  await company.admin.ok.put(`/api/jobs/${job.id}`, { notes: 'Use the back gate' });
  await expect(cardOf(phone, job)).toContainText('Use the back gate');
  await expect(board.getByText('On the phone', { exact: true })).toBeVisible();
  await button(cardOf(phone, job), 'Got it').click();
  await expect(board.getByText('Seen', { exact: true })).toBeVisible();

  proxy.drop({ path: /upload-photo/ });
  await startAndOpen(phone, job);
  await photographFirstStep(phone, job);
  await desk.getByRole('button', { name: `Revoke: ${driver.name}` }).click();
  await button(desk.getByRole('dialog'), 'Revoke').click();
  await expect(heading(phone, 'This phone is no longer paired')).toBeVisible();
  await expect(phone.getByText(job.customerName)).toHaveCount(0);
  proxy.recover();

  await phone.reload();
  const { bytes } = await savedBy(button(phone, 'Save unsent work as a file'));
  expect(JSON.parse(bytes.toString()).actions.map(({ kind }) => kind)).toContain('photo');
  expect(await photosOf(company, job)).toEqual([]);

  await typeCode(phone, (await showCode(desk, driver)).code);
  await expect.poll(() => photosOf(company, job)).toHaveLength(1);
});

test("an iPhone's Safari leaves the code for the installed app, which scans it", async ({
  company,
  openAs,
  openPage,
}) => {
  await using proxy = await startTlsProxy(company);
  const driver = await company.signIn('driver');
  const desk = await openAs('admin', { path: '/phones' });
  const making = desk.waitForResponse('**/api/pairing/codes');
  const { picture } = await showCode(desk, driver);
  const iphone = { phone: true, baseURL: proxy.url, userAgent: IPHONE };

  const safari = await openPage(iphone);
  await safari.goto((await (await making).json()).link);
  await expect(safari.getByText('Open Hauldesk from its new icon')).toBeVisible();
  await expect(button(safari, 'Pair')).toHaveCount(0);

  const app = await openPage({ ...iphone, expectedErrors: REFUSED_FILES });
  await app.addInitScript(() => (navigator.standalone = true));
  await app.goto('/mobile');
  await button(app, 'Scan the Code').click();
  await expect(app.getByRole('alert')).toContainText('The camera did not open');

  await holdUpToCamera(app, picture);
  await button(app, 'Scan the Code').click();
  await expect(syncBar(app)).toBeVisible();
  await expect.poll(() => app.evaluate(() => window.camera.active)).toBe(false);
  await expect(desk.getByRole('row', { name: driver.name })).toContainText('iPhone');

  await button(app, 'Logout').click();
  await expect(app.getByLabel('Password')).toBeVisible();
  await button(app, 'Use a Code from the Office').click();
  await typeCode(app, (await makeCode(company, company.admin)).code);
  await expect(app.getByRole('button', { name: 'Search' })).toBeVisible();
  await expect(desk.getByRole('row', { name: 'iPhone' })).toContainText(company.admin.name);

  await revokeOnlyDevice(company);
  await expect(heading(app, 'This phone is no longer paired')).toBeVisible();
});

test("a phone moves from the yard's address with a photo and a half-filled form, and both apps send", async ({
  company,
  openAs,
  openPage,
}) => {
  const { driver, jobs, page: old } = await startDay({ company, openAs }, [{}, {}]);
  await using proxy = await startTlsProxy(company);
  await old.reload();
  await old.getByRole('button', { name: 'Get Stops on the Road' }).click();
  await expect(old.getByText('When the new app shows your stops, remove this old icon.')).toBeVisible();
  await button(old, 'Close').click();

  await old.context().setOffline(true);
  await startAndOpen(old, jobs[0]);
  await photographFirstStep(old, jobs[0]);
  await button(old, 'Close').click();
  await old.evaluate((uuid) => (location.hash = `dry-run/${uuid}`), jobs[1].uuid);
  await old.getByRole('dialog').getByRole('textbox').fill('Gate is chained');
  await button(old, 'Close').click();
  await old.getByRole('button', { name: 'Get Stops on the Road' }).click();
  await expect(old.getByText(/not sent yet/)).toBeVisible();
  await expect(old.getByText(`Job #${jobs[1].id} has a form that you began.`)).toBeVisible();
  await expect(old.getByText(/old icon/)).toHaveCount(0);
  await expectAccessible(old);
  const file = await savedBy(button(old, 'Save unsent work as a file'));
  await expect(old.getByText('Remove this old icon only when the new app says')).toBeVisible();

  const fresh = await openPage({ phone: true, baseURL: proxy.url });
  await pairPage(company, proxy, fresh, driver);
  await fresh.goto('/mobile');
  await syncBar(fresh).click();
  await button(fresh, 'Check This Phone').click();
  const load = (buffer) =>
    fresh.getByLabel('Load Work from a File').setInputFiles({ name: file.name, mimeType: 'application/json', buffer });
  await load(file.bytes.subarray(0, -20));
  await expect(fresh.getByRole('alert')).toContainText('not a whole file');
  await load(file.bytes);
  await expect(fresh.getByText('The file is loaded.')).toBeVisible();
  await expect.poll(() => photosOf(company, jobs[0])).toHaveLength(1);
  await fresh.goto(`/mobile#dry-run/${jobs[1].uuid}`);
  await expect(fresh.getByRole('dialog').getByRole('textbox')).toHaveValue('Gate is chained');

  await old.context().setOffline(false);
  await syncNow(old);
  await expect(old.getByText(/not sent yet/)).toHaveCount(0);
  expect(await photosOf(company, jobs[0])).toHaveLength(1);
  expect(await company.admin.ok.get('/api/conflicts')).toEqual([]);
});

test('a phone that holds a marked defect is not told to remove its old icon', async ({ company, openAs }) => {
  await company.admin.ok.post('/api/trucks', { number: '4' });
  const { page } = await startDay({ company, openAs });
  await using _proxy = await startTlsProxy(company);
  await page.reload();
  await button(page, 'Truck report').click();
  await button(page, 'Steering').click();
  await button(page, 'Close').click();
  await page.getByRole('button', { name: 'Get Stops on the Road' }).click();
  await expect(page.getByRole('dialog').getByText('Finish your truck report')).toBeVisible();
  await expect(page.getByText(/old icon/)).toHaveCount(0);
});

test('an admin on the road closes the address without shutting themselves out, and keeps their typing if revoked', async ({
  company,
  openPage,
}) => {
  await using proxy = await startTlsProxy(company, { access: 'open' });
  // A script that is still on its way when the address closes is turned away like any other request.
  const desk = await openPage({ baseURL: proxy.url, expectedErrors: [/Failed to fetch dynamically imported module/] });
  await desk.goto('/phones');
  await desk.getByLabel('Phone Number').fill(company.admin.username);
  await desk.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(desk, 'Sign In').click();

  await desk.getByLabel('Paired devices only').check();
  await expect(desk.getByText('will stop and ask for a code')).toBeVisible();
  await button(desk, 'Save Changes').click();
  await expect(desk.getByRole('row', { name: company.admin.name })).toBeVisible();

  await desk.getByLabel('Public address', { exact: true }).fill('https://typed.example');
  await revokeOnlyDevice(company);
  const opening = desk.context().waitForEvent('page');
  await desk.getByRole('link', { name: 'Pair in a New Tab' }).click();
  const tab = await opening;
  await typeCode(tab, (await makeCode(company, company.admin)).code);
  await expect(tab).toHaveURL('/');
  await tab.close();

  await expect(desk.getByRole('dialog')).toHaveCount(0);
  await expect(desk.getByLabel('Public address', { exact: true })).toHaveValue('https://typed.example');
});
