import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { busyDay } from '#tests/support/busy-day.ts';
import { expectWhole } from '#tests/support/page-checks.ts';
import { bookJob } from '#tests/support/records.ts';

const NOW = '2027-03-15T15:00:00Z';
test.use({ companyOptions: { now: NOW } });

const lane = (page, name) => page.getByRole('region', { name });
const card = (page, job) => page.locator(`[data-stop="${job.id}"]`);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const shownIn = (page, { name }) =>
  lane(page, name)
    .locator('[data-stop]')
    .evaluateAll((cards) => cards.map(({ dataset }) => Number(dataset.stop)));
const expectRoute = (page, driver, jobs) => expect.poll(() => shownIn(page, driver)).toEqual(jobs.map(({ id }) => id));

async function openBoard(openAs, role, options = {}) {
  const page = await openAs(role, options);
  await page.clock.setFixedTime(NOW);
  await page.goto('/board');
  return page;
}

/** Runs in the page. */
function findHidden() {
  const scrolling = [document.documentElement, ...document.querySelectorAll('main :is(div, ol)')].filter(
    (element) =>
      (element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflow)) &&
      (element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth),
  );
  const outside = [...document.querySelectorAll('[data-stop], section h2')].filter((element) => {
    const { bottom, right } = element.getBoundingClientRect();
    return bottom > innerHeight || right > innerWidth;
  });
  // A name may be cut short, but not a stop's type, size or time.
  const cut = [...document.querySelectorAll('[data-stop] > :nth-child(2) > *')].filter(
    (element) => element.scrollWidth > element.clientWidth,
  );
  return [...scrolling, ...outside, ...cut].map(({ outerHTML }) => outerHTML.slice(0, 160));
}

test('ten drivers and 80 stops fit a laptop in both languages, and a desk keeps the view that it chose', async ({
  company,
  openAs,
}) => {
  const { drivers, jobs } = await busyDay(company, { shares: [15, 10, 9, 8, 8, 8, 6, 5, 2, 0], unassigned: 9 });
  const { admin } = company;
  const point = { latitude: 30.27, longitude: -97.74 };
  await admin.ok.patch('/api/settings', { yard: point });
  await admin.ok.post('/api/dump-sites', { name: 'Landfill', address: '1 Dump Rd', costPerTon: 50, ...point });
  for (const { customerId, siteId, serviceAddress: address } of jobs) {
    await admin.ok.put(`/api/customers/${customerId}/sites/${siteId}`, { address, ...point, latitude: 30.28 });
  }
  for (const [index, { id }] of drivers.entries()) {
    await admin.ok.post('/api/trucks', { number: `${101 + index}`, usualDriverId: id });
  }

  let page;
  for (const language of ['es', 'en']) {
    page = await openBoard(openAs, 'dispatcher', { language });
    await expect(page.locator('[data-stop]')).toHaveCount(80);
    await expect(lane(page, drivers[9].name)).toContainText('110');
    await expect(lane(page, drivers[7].name)).toContainText(/\d mi ·/);
    expect(await page.evaluate(findHidden)).toEqual([]);
    await expectWhole(page, 'the compact board', language);
  }
  await expect(card(page, jobs[1])).toContainText(/Ann Beck.*Pickup 30.*8–10a.*From Mar 12/);
  await expect(card(page, jobs[1])).toContainText(/~(\d+:\d\d)Expected \1/);
  await expectAccessible(page);

  await page.getByLabel('Driver or stop').fill('maria');
  await expect(page.getByRole('region').getByRole('heading')).toHaveText(['Unassigned', 'María Fernández']);

  await button(page, 'Cards').click();
  await page.reload();
  await expect(button(page, 'Compact')).toBeVisible();
  await expect(card(page, jobs[1])).toContainText('Pickup · 30-yard');
});

test('a day of 80 stops with no driver fits too', async ({ company, openAs }) => {
  const { drivers } = await busyDay(company, { shares: Array(10).fill(0), unassigned: 80 });
  await company.admin.ok.post('/api/trucks', { number: '101', usualDriverId: drivers[0].id });
  const page = await openBoard(openAs, 'dispatcher');
  await expect(page.locator('[data-stop]')).toHaveCount(80);
  await expect(lane(page, drivers[0].name)).toContainText('101');
  expect(await page.evaluate(findHidden)).toEqual([]);
});

test('several stops go to a driver, and to another day with its charges, each with one Undo', async ({
  company,
  openAs,
}) => {
  const { admin } = company;
  const [ann, bob] = [await company.signIn('driver', 'Ann Able'), await company.signIn('driver', 'Bob Baker')];
  const own = await bookJob(admin, { assignedDriverId: bob.id, type: 'drop-off' });
  const book = (type) => bookJob(admin, { type, assignedDriverId: ann.id });
  const [pickup, dropOff, third] = [await book('pickup'), await book('drop-off'), await book('drop-off')];
  const page = await openBoard(openAs, 'dispatcher');
  const undo = page.getByRole('main').getByRole('button', { name: 'Undo' });
  const saved = async () => {
    const jobs = await Promise.all([pickup, dropOff, own].map(({ id }) => admin.ok.get(`/api/jobs/${id}`)));
    return jobs.map((job) => `${job.assignedDriverId} ${job.scheduledDate.slice(8, 10)}`);
  };
  const readyDate = async () => (await admin.ok.get(`/api/jobs/${pickup.id}`)).readyDate;
  await button(page, 'Compact').click();

  await card(page, pickup).click({ modifiers: ['Control'] });
  await card(page, third).click({ modifiers: ['Shift'] });
  await expect(page.getByText('3 selected')).toBeVisible();
  await expect(button(page, 'Pin'), 'with no yard').toHaveCount(0);
  await card(page, third).press('Space');
  await card(page, dropOff).dragTo(card(page, own), { targetPosition: { x: 25, y: 22 } });
  await expectRoute(page, bob, [pickup, dropOff, own]);
  await undo.click();
  await expectRoute(page, ann, [pickup, dropOff, third]);

  await page.getByLabel('Select the stops of Bob Baker').check();
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Select the stops of Bob Baker')).not.toBeChecked();
  await page.getByLabel('Select the stops of Ann Able').check();
  await page.getByLabel(`Select #${third.id}`).uncheck();
  await page.getByLabel(`Select #${own.id}`).check();
  await button(page, 'Another day…').click();
  await button(page, 'Move').click();
  await page.getByRole('radio', { name: 'The customer' }).check();
  await button(page, 'Move').click();
  await expect(page.getByText('3 stops moved to Tuesday, March 16')).toBeVisible();
  await expectRoute(page, ann, [third]);
  await expect.poll(saved).toEqual([`${ann.id} 16`, `${ann.id} 16`, `${bob.id} 16`]);
  expect(await readyDate()).toBe('2027-03-16');

  await undo.click();
  await expect.poll(saved).toEqual([`${ann.id} 15`, `${ann.id} 15`, `${bob.id} 15`]);
  expect(await readyDate()).toBe('2027-03-15');
  await expectRoute(page, ann, [pickup, dropOff, third]);

  await card(page, pickup).press('Shift+ArrowRight');
  await expectRoute(page, ann, [dropOff, pickup, third]);

  await ann.ok.patch(`/api/jobs/${dropOff.id}/status`, { status: 'in-progress' });
  await card(page, dropOff).dragTo(page.getByRole('button', { name: 'Wed 17' }));
  await expect(page.getByRole('dialog')).toContainText(/Wednesday, March 17.*is already in progress/);
  await button(page, 'Cancel').click();
  await card(page, third).click();
  await expect(page.getByRole('dialog')).toContainText(`#${third.id}`);
});

test('a day off and a pin made on a phone show at another desk, which is warned of the day off', async ({
  company,
  openAs,
}) => {
  const { admin } = company;
  const [ann, bob] = [await company.signIn('driver', 'Ann Able'), await company.signIn('driver', 'Bob Baker')];
  const job = await bookJob(admin, { assignedDriverId: ann.id });
  await admin.ok.patch('/api/settings', { yard: { latitude: 30.27, longitude: -97.74 } });
  const phone = await openBoard(openAs, 'dispatcher', { phone: true });
  const desk = await openBoard(openAs, 'staff');
  await button(phone, 'Compact').tap();

  await button(phone, 'Actions for Ann Able').tap();
  await phone.getByRole('menuitem', { name: 'Off this day' }).tap();
  await phone.getByLabel('Move to').selectOption(String(bob.id));
  await button(phone, 'Move').tap();
  await expectRoute(desk, bob, [job]);
  await expect(lane(desk, ann.name).getByText('Off', { exact: true })).toBeVisible();

  await phone.getByLabel(`Select #${job.id}`).tap();
  await expectWhole(phone, 'the compact board', 'en');
  await button(phone, 'Pin').tap();
  await expect(card(desk, job)).toContainText('Pinned');

  await card(desk, job).dragTo(lane(desk, ann.name));
  await expect(desk.getByRole('alert').filter({ hasText: 'Ann Able is off on 03/15/2027.' })).toBeVisible();
  await expect(button(phone, 'Move stops')).toBeVisible();
  await expect(card(desk, job)).not.toContainText('Pinned');

  await button(desk, 'New Job').click();
  await desk.getByRole('dialog').getByLabel('Driver', { exact: true }).selectOption(String(ann.id));
  await expect(desk.getByRole('dialog')).toContainText('Ann Able is off on 03/15/2027.');
  await desk.goto('/board');

  await button(desk, 'Actions for Ann Able').click();
  await desk.getByRole('menuitem', { name: 'Working this day' }).click();
  await expect(button(phone, 'Move stops')).toBeHidden();
});
