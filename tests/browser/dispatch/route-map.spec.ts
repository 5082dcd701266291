import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { expectWhole } from '#tests/support/page-checks.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

// The day before the board's, so that every route starts with the shift.
const NOW = '2027-03-14T15:00:00Z';
test.use({ companyOptions: { now: NOW } });

const BOARD = '/board?date=2027-03-15';
const north = (degrees) => ({ latitude: 30 + degrees, longitude: -97.7 });
const card = (page, job) => page.locator(`[data-stop="${job.id}"]`);
const tick = (page, job) => page.getByRole('checkbox', { name: new RegExp(`#${job.id}\\b`) });
const mapOf = (page) => page.getByRole('complementary', { name: 'Map' });
const pin = (page, job) => mapOf(page).getByRole('button', { name: new RegExp(`: #${job.id} `) });

async function bookAt(desk, name, point, fields) {
  const serviceAddress = `1 ${name} St`;
  const customer = await addCustomer(desk, { name, sites: [{ address: serviceAddress, ...point }] });
  return bookJob(desk, { customerId: customer.id, serviceAddress, type: 'drop-off', ...fields });
}

const bookTruckInspection = (desk, { id }, scheduledDate) =>
  desk.ok.post('/api/jobs', { type: 'inspection', assignedDriverId: id, scheduledDate });

async function openBoard(openAs) {
  const page = await openAs('dispatcher');
  await page.clock.install({ time: NOW });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(BOARD);
  return { page, requests };
}

async function savePin(page, { latitude, longitude }) {
  await page.getByLabel('Coordinates').fill(`${latitude}, ${longitude}`);
  await page.getByRole('button', { name: 'Save Pin' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('the map needs no tiles, shares the selection with the board, and leads to what must be placed', async ({
  company,
  openAs,
}) => {
  const driver = await company.signIn('driver');
  const assigned = { assignedDriverId: driver.id };
  const first = await bookAt(company.admin, 'Ash', north(0.1), assigned);
  const sameSite = await bookAt(company.admin, '<b id="injected">Birch', north(0.1));
  const lost = await bookAt(company.admin, 'Cedar', {}, assigned);
  await bookTruckInspection(company.admin, driver, '2027-03-15T16:00');
  const { page, requests } = await openBoard(openAs);
  await expect(card(page, first)).toBeVisible();
  const mapButton = page.getByRole('button', { name: 'Map', exact: true, pressed: false });
  await expect(mapButton).toBeVisible();
  expect(requests.filter((url) => /board\/routes|leaflet/.test(url))).toEqual([]);

  await mapButton.click();
  await pin(page, first).click();
  await expect(tick(page, first)).toBeChecked();
  await pin(page, sameSite).click();
  await expect(tick(page, sameSite)).toBeChecked();
  await expect(tick(page, first)).not.toBeChecked();
  await tick(page, first).check();
  await expect(pin(page, first)).toHaveAttribute('aria-pressed', 'true');

  const spot = await pin(page, first).boundingBox();
  const distant = await bookAt(company.admin, 'Distant', north(0.4));
  await expect(pin(page, distant)).toBeAttached();
  expect(await pin(page, first).boundingBox(), 'a live update leaves the view alone').toEqual(spot);
  await tick(page, distant).check();
  await expect(pin(page, distant)).toBeInViewport();
  await page.reload();

  await mapOf(page).getByRole('button', { name: 'Set the yard' }).click();
  await savePin(page, north(0));
  const summary = page.getByRole('button', { name: `${driver.name}'s route` });
  await expect(summary).toHaveAccessibleName(/18 mi.*One stop is not counted/);
  await expect(pin(page, lost)).toHaveCount(0);
  await expectAccessible(page);

  await mapOf(page).getByRole('button', { name: 'Place 1 Cedar St' }).click();
  await savePin(page, north(0.05));
  await expect(pin(page, lost)).toHaveText('2');
  await expect(summary).toContainText('27 mi');
  await expect(mapOf(page)).not.toContainText('needs a place');
  await expect(page.getByRole('region', { name: driver.name })).not.toContainText('needs a place');
  expect(requests.filter((url) => !url.startsWith(company.url))).toEqual([]);

  await page.setViewportSize({ width: 390, height: 844 });
  await expectWhole(page, 'The board with its map', 'en');
});

test('a route made by hand explains itself, and its warning goes with the move that mends it', async ({
  company,
  openAs,
}) => {
  const driver = await company.signIn('driver');
  await company.admin.ok.patch('/api/settings', { yard: north(0) });
  const assigned = { assignedDriverId: driver.id };
  const far = await bookAt(company.admin, 'Far', north(0.3), { ...assigned, scheduledDate: '2027-03-15T06:00' });
  const early = await bookAt(company.admin, 'Early', north(0.1), {
    ...assigned,
    dumpsterSize: '30-yard',
    timeWindow: '8 to 9',
  });
  const { page } = await openBoard(openAs);
  const summary = page.getByRole('button', { name: `${driver.name}'s route` });
  await expect(card(page, early)).toContainText('Expected 9:41 AM · Misses its window');

  await expect(summary).toHaveAccessibleName(/Early: Misses its window/);
  await summary.click();
  const steps = page.getByRole('dialog').getByRole('listitem');
  await expect(steps).toContainText([
    /7:00 AM.*Starts at the yard.*Load an empty 20-yard/,
    /8:04 AM.*Far/,
    /Through the yard.*Stop 2 needs an empty 30-yard/,
    /Early.*Misses its window \(8–9 AM\): the truck comes at 9:41 AM/,
    /Back in the yard/,
  ]);
  await expect(page.getByRole('dialog')).toContainText('straight-line estimates');
  await page.keyboard.press('Escape');

  const saving = Promise.withResolvers();
  await page.route('**/api/board/moves', (route) => saving.promise.then(() => route.continue()));
  await card(page, far).press('Shift+ArrowDown');
  await expect(summary).toHaveText('Updating...');
  await expect(card(page, early)).not.toContainText('Expected');
  saving.resolve();
  await expect(card(page, early)).toContainText('Expected 8:00 AM');
  await expect(summary).toHaveAccessibleName(/72 mi · ends 10:46 AM$/);

  await page.getByRole('link', { name: 'Route Sheets' }).click();
  const sheet = page.getByRole('region', { name: driver.name });
  await expect(sheet).toContainText('Empties to load at the yard: 1 × 30-yard, 1 × 20-yard');
  await expect(sheet.getByRole('row')).toContainText([
    /Starts at the yard/,
    /Early.*Expected 8:00 AM/,
    /Through the yard.*Load an empty 20-yard/,
    /Far/,
  ]);

  await bookTruckInspection(company.admin, driver, '2027-03-13T06:00');
  await company.admin.ok.post('/api/dump-sites', { name: 'Landfill', address: '1 Dump Rd', ...north(0.2) });
  await bookAt(company.admin, 'Full', north(0.3), { ...assigned, type: 'pickup' });
  await expect(sheet).toContainText(/Empties.*Inspection.*Early.*Expected 8:00 AM.*Full.*assume a dump at Landfill/);

  await bookAt(company.admin, 'Lost', {}, { ...assigned, scheduledDate: '2027-03-13' });
  await expect(sheet).toContainText('Lost');
  await expect(sheet).not.toContainText(/Empties|Expected|the yard/);
});
