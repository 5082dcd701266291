import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { button } from '#tests/support/driver-app.ts';
import { reportBody, unsafe } from '#tests/support/inspections.ts';
import { expectWhole } from '#tests/support/page-checks.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';
import { addTruck } from '#tests/support/trucks.ts';

// Six in the morning, before the shift.
const NOW = '2027-03-15T11:00:00Z';
test.use({ companyOptions: { now: NOW } });

const YARD = { latitude: 30.3, longitude: -97.7 };
const eastOfYard = (degrees) => ({ ...YARD, longitude: YARD.longitude + degrees });

/** At a customer of its own, whose site is on the map unless `point` is null. */
async function book({ admin }, name, point, fields = {}) {
  const customerId = (await addCustomer(admin, { name })).id;
  const address = `1 ${name} Rd`;
  const site = await admin.ok.post(`/api/customers/${customerId}/sites`, { name, address, ...point });
  return bookJob(admin, { customerId, siteId: site.id, serviceAddress: address, ...fields });
}

/** Ann empties a box in the east while Bob brings one there from the yard, and the other way round in the west. */
async function crossedDay(company) {
  const { admin } = company;
  await admin.ok.patch('/api/settings', { yard: YARD });
  await admin.ok.post('/api/dump-sites', { name: 'East Fill', address: '9 East Rd', ...eastOfYard(0.25) });
  await admin.ok.post('/api/dump-sites', { name: 'West Fill', address: '9 West Rd', ...eastOfYard(-0.25) });
  const [ann, bob] = [await company.signIn('driver', 'Ann Able'), await company.signIn('driver', 'Bob Baker')];
  const of = (driver, type) => ({ assignedDriverId: driver.id, type });
  const eastPickup = await book(company, 'Elm', eastOfYard(0.2), of(ann, 'pickup'));
  const westDrop = await book(company, 'Wren', eastOfYard(-0.22), of(ann, 'drop-off'));
  const westPickup = await book(company, 'Willow', eastOfYard(-0.2), of(bob, 'pickup'));
  const eastDrop = await book(company, 'Eagle', eastOfYard(0.22), of(bob, 'drop-off'));
  return { ann, bob, eastPickup, eastDrop, westPickup, westDrop };
}

async function open(openAs, role, path, options = {}) {
  const page = await openAs(role, options);
  await page.clock.setSystemTime(NOW);
  await page.goto(path);
  return page;
}

const planDialog = (page) => page.getByRole('dialog', { name: 'Plan the day' });
const labelsOf = (jobs) => jobs.map(({ id }) => `Job #${id}`);
/** A stop that was taken off stays in view until the driver has seen that, but cannot be started. */
const shownOn = (phone) =>
  phone
    .getByRole('article')
    .filter({ has: button(phone, 'Tap to Start') })
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel));
const idsOf = async (driver) => (await driver.ok.get('/api/jobs/driver')).map(({ id }) => id);

test('a day is planned, applied and undone, and the phones follow', async ({ company, openAs }) => {
  const { ann, bob, eastPickup, eastDrop, westPickup, westDrop } = await crossedDay(company);
  const lost = await book(company, 'Nowhere', null);
  const phones = [];
  for (const { name } of [ann, bob]) phones.push(await open(openAs, 'driver', '/mobile', { name, phone: true }));
  const onPhones = () => Promise.all(phones.map(shownOn));
  const asBooked = [labelsOf([eastPickup, westDrop]), labelsOf([westPickup, eastDrop])];
  await expect.poll(onPhones).toEqual(asBooked);

  const page = await open(openAs, 'dispatcher', '/board');
  const dialog = planDialog(page);
  await button(page, 'Plan the day').click();
  await expect(dialog.getByRole('heading', { name: /^Saves \d+ mi and/ })).toBeVisible();
  await expect(dialog.getByLabel('Share the work evenly')).toBeChecked();
  await expect(dialog.getByLabel('Keep booked times')).toHaveCount(0);
  await expect(dialog).toContainText('straight-line estimates. Only what is left of today');
  const leftOut = dialog.getByRole('region', { name: '1 stop is not in the plan' });
  await expect(leftOut).toContainText(`#${lost.id} Nowhere · stays unassigned`);
  await expect(button(leftOut, 'Put on the map')).toBeVisible();
  const anns = dialog.getByRole('article', { name: ann.name });
  await expect(anns).toContainText(`, from ${bob.name}`);
  await anns.getByRole('button', { expanded: false }).click();
  await expect(anns).toContainText('East Fill');
  await expectAccessible(page);
  expect(await onPhones()).toEqual(asBooked);

  await page.route('**/api/board/plan/apply', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(dialog, 'Apply').dblclick();
  await expect(dialog).toBeHidden();
  const chained = [labelsOf([eastPickup, eastDrop]), labelsOf([westPickup, westDrop])];
  await expect.poll(onPhones).toEqual(expect.arrayContaining(chained));

  await button(page, 'Plan the day').click();
  await expect(dialog).toContainText('The board already has the best plan found');
  await expect(button(dialog, 'Apply')).toHaveCount(0);
  await button(dialog, 'Close').click();

  const undo = button(page.getByRole('main'), 'Undo');
  await undo.click();
  await expect.poll(onPhones).toEqual(asBooked);
  await expect(undo).toBeDisabled();
});

test('a plan for a day that has changed is refused, and made again', async ({ company, openAs }) => {
  const { ann, bob } = await crossedDay(company);
  const before = [await idsOf(ann), await idsOf(bob)];
  const page = await open(openAs, 'dispatcher', '/board', { phone: true });
  const dialog = planDialog(page);

  await page.route('**/api/board/plan', () => {});
  const asked = page.waitForRequest('**/api/board/plan');
  await button(page, 'Plan the day').click();
  await asked;
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.url().endsWith('/board/plan')),
    button(dialog, 'Cancel').click(),
  ]);
  await expect(dialog).toContainText('Planning was cancelled');
  await page.unroute('**/api/board/plan');

  await dialog.getByLabel('Share the work evenly').uncheck();
  await expect(button(dialog, 'Apply')).toBeVisible();
  await book(company, 'Newcomer', eastOfYard(0.1));
  await button(dialog, 'Apply').click();
  await expect(dialog.getByRole('alert')).toContainText('The day has changed');
  expect([await idsOf(ann), await idsOf(bob)]).toEqual(before);

  await button(dialog, 'Plan again').click();
  await expect(dialog.getByRole('heading', { name: /^Saves .* · Puts 1 more stop on a route/ })).toBeVisible();
  await expectWhole(page, 'the proposal', 'en');
  await page.route('**/api/board/plan/apply', (route) => route.abort(), { times: 1 });
  await button(dialog, 'Apply').click();
  await expect(dialog.getByRole('alert')).toContainText('No answer came');
  await button(dialog, 'Apply').click();
  await button(page.getByRole('status').filter({ hasText: 'The plan is on the board' }), 'Undo').click();
  await expect.poll(async () => [await idsOf(ann), await idsOf(bob)]).toEqual(before);

  await page.reload();
  await button(page, 'Plan the day').click();
  await expect(dialog.getByLabel('Share the work evenly')).not.toBeChecked();
});

test('a plan passes over a desk user and an unsafe truck, and is not offered after the shift', async ({
  company,
  openAs,
}) => {
  const { bob } = await crossedDay(company);
  await addTruck(company.admin, '4', { usualDriverId: bob.id });
  await bob.ok.post('/api/inspections', reportBody('4', [unsafe('steering')]));
  const owner = await company.signIn('dispatcher', 'Olga Owner');
  await company.admin.ok.patch(`/api/users/${owner.id}`, { alsoDrives: true });
  company.setClock('2027-03-15T22:30:00Z');
  const page = await open(openAs, 'dispatcher', '/board');
  const dialog = planDialog(page);

  await button(page, 'Plan the day').click();
  await expect(dialog).toContainText('Bob Baker (truck has a safety defect), Olga Owner (works at a desk)');
  await expect(dialog.getByRole('heading', { name: 'None of the stops that are left fits' })).toBeVisible();
  await expect(dialog).toContainText('Elm · stays with Ann Able');
  await expect(dialog.getByRole('button', { name: /^Apply/ })).toHaveCount(0);
  await dialog.getByLabel('Length of the shift').selectOption('14-hour shift');
  await expect(button(dialog, 'Apply')).toBeVisible();
});

test('a new job is offered its three best places, or told why it has none', async ({ company, openAs }) => {
  const { ann, eastPickup, westDrop } = await crossedDay(company);
  const job = await book(company, 'Newcomer', eastOfYard(0.24), { type: 'drop-off' });
  const lost = await book(company, 'Nowhere', null, { type: 'drop-off' });
  const page = await open(openAs, 'dispatcher', `/jobs?job=${job.id}`);
  const places = page.getByRole('region', { name: 'Best places' });

  await page.getByRole('link', { name: 'Find the best places' }).click();
  await expect(places.getByRole('button')).toHaveCount(3);
  await expectAccessible(page);
  const afterElm = new RegExp(`${ann.name} \\+[\\d.]+ mi After #${eastPickup.id} Elm About \\d+:\\d\\d AM`);
  await places.getByRole('button', { name: afterElm }).click();
  await expect.poll(() => idsOf(ann)).toEqual([eastPickup.id, job.id, westDrop.id]);

  await button(page, `Move job #${lost.id}`).click();
  await expect(places).toContainText('The address is not on the map.');
  await button(places, 'Put on the map').click();
  await page.getByLabel('Coordinates').fill('30.3, -97.6');
  await button(page, 'Save Pin').click();
  await expect(places.getByRole('button')).toHaveCount(3);
});

test('a first plan leads to the yard, an address and a driver that it lacks', async ({ company, openAs }) => {
  const [ann, bob] = [await company.signIn('driver', 'Ann Able'), await company.signIn('driver', 'Bob Baker')];
  const job = await book(company, 'Nowhere', null, { type: 'drop-off', assignedDriverId: ann.id });
  const page = await open(openAs, 'dispatcher', '/board');
  const dialog = planDialog(page);
  async function pin(opener, coordinates) {
    await button(dialog, opener).click();
    await page.getByLabel('Coordinates').fill(coordinates);
    await button(page, 'Save Pin').click();
  }

  await button(page, 'Plan the day').click();
  await pin('Place the yard', '30.3, -97.7');
  await expect(dialog).toContainText('There is nothing to put on a route');
  await expect(dialog).toContainText(`stays with ${ann.name}`);
  await pin('Put on the map', '30.35, -97.7');
  await expect(dialog).toContainText('The board already has the best plan found');

  await button(dialog, '2 of 2 drivers').click();
  await dialog.getByRole('checkbox', { name: ann.name }).uncheck();
  await expect(dialog).toContainText(`${ann.name} · keeps 1 stop`);
  await button(dialog, 'Add to the plan').click();
  await expect(dialog).toContainText('The board already has the best plan found');

  await company.admin.ok.post('/api/board/days-off', { date: company.today(), driverId: ann.id, isOff: true });
  await expect(dialog).toContainText('It takes the stops from those who are off.');
  await button(dialog, 'Apply').click();
  await expect.poll(() => idsOf(bob)).toEqual([job.id]);
});
