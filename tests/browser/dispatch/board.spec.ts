import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { expectWhole } from '#tests/support/page-checks.ts';
import { bookJob } from '#tests/support/records.ts';

test.use({ companyOptions: { now: '2027-03-15T15:00:00Z' } });

const BOARD = '/board?date=2027-03-15';
const column = (page, name) => page.getByRole('region', { name });
const card = (page, job) => page.getByRole('button', { name: new RegExp(`#${job.id} ·`) });
const stopsOnPhone = async (driver) => (await driver.ok.get('/api/jobs/driver')).map(({ id }) => id);

async function expectRoute(page, driver, jobs) {
  await expect(column(page, driver.name).locator('[data-stop]')).toContainText(jobs.map(({ id }) => `#${id} ·`));
  await expect.poll(() => stopsOnPhone(driver)).toEqual(jobs.map(({ id }) => id));
}

test('stops are assigned and ordered by mouse or keyboard, seen at another desk, and undone', async ({
  company,
  openAs,
}) => {
  const driver = await company.signIn('driver');
  const [first, second] = [await bookJob(company.admin), await bookJob(company.admin)];
  const page = await openAs('dispatcher', { path: BOARD });
  const otherDesk = await openAs('staff', { path: BOARD });
  await expect(page.getByRole('button', { name: /Mon 15.*2 jobs.*2 unassigned/ })).toBeVisible();
  await expectAccessible(page);

  await card(page, first).dragTo(column(page, driver.name));
  await expectRoute(page, driver, [first]);
  await card(page, second).dragTo(card(page, first), { targetPosition: { x: 40, y: 5 } });
  await expectRoute(otherDesk, driver, [second, first]);

  await card(page, second).press('Shift+ArrowDown');
  await expectRoute(page, driver, [first, second]);
  await page.keyboard.press('Shift+ArrowLeft');
  await expect(card(column(page, 'Unassigned'), second)).toBeFocused();

  await page.keyboard.press('ArrowRight');
  await expect(card(page, first)).toBeFocused();

  await page.keyboard.press('Control+Z');
  await page.keyboard.press('Control+Z');
  await expectRoute(page, driver, [second, first]);
});

test("a broken truck's stops move in one step, and print on the other driver's sheet", async ({ company, openAs }) => {
  const [stranded, helper] = [await company.signIn('driver'), await company.signIn('driver', 'Hal Helper')];
  const book = (fields) => bookJob(company.admin, { assignedDriverId: stranded.id, ...fields });
  const late = await book({ scheduledDate: '2027-03-12', jobPrice: '450', officeNotes: 'Slow payer' });
  const open = await book({ jobPrice: '777', paymentMethod: 'bill-account', driverNotes: 'Gate 4411' });
  const finished = await book({ status: 'completed' });
  const own = await book({ assignedDriverId: helper.id });
  const page = await openAs('dispatcher', { path: BOARD });
  await expect(card(page, late)).toContainText('From Mar 12');
  await expect(page.getByText('Drag a stop to assign')).toBeInViewport({ ratio: 1 });
  await expect(column(page, helper.name)).toContainText('Phone never synced');

  await page.getByRole('button', { name: `Actions for ${stranded.name}` }).click();
  await page.getByRole('menuitem', { name: 'Move remaining stops' }).click();
  await expect(page.getByLabel('Move to')).not.toContainText(stranded.name);
  await page.getByLabel('Move to').selectOption(String(helper.id));
  await page.getByRole('button', { name: 'Move', exact: true }).click();
  await expect(page.getByRole('radio', { name: 'We did' })).toBeChecked();
  await page.getByRole('button', { name: 'Move', exact: true }).click();

  await expectRoute(page, helper, [own, late, open]);
  await expect(card(column(page, stranded.name), finished)).toBeVisible();

  await page.getByRole('link', { name: 'Route Sheets' }).click();
  await page.emulateMedia({ media: 'print' });
  const sheet = column(page, helper.name);
  await expect(sheet.getByRole('row')).toContainText(['#', `Job #${own.id}`, 'Collect $450.00 (Cash)', 'Gate 4411']);
  await expect(sheet).not.toContainText(/Slow payer|777/);
  await expect(page.getByRole('button', { name: 'Print' })).toBeHidden();
});

test("a busy day's counts fit the week strip on a phone", async ({ company, openAs }) => {
  for (let booked = 0; booked < 120; booked++) await bookJob(company.admin);
  const page = await openAs('dispatcher', { path: BOARD, phone: true });

  await expect(page.getByRole('button', { name: /Mon 15.*120 jobs.*120 unassigned/ })).toBeVisible();
  await expectWhole(page, BOARD, 'en');
});

test('Undo keeps to the day in view and outlasts the route sheets, which print without the toast', async ({
  company,
  openAs,
}) => {
  const driver = await company.signIn('driver');
  const job = await bookJob(company.admin);
  const page = await openAs('dispatcher', { path: BOARD });
  const undo = page.getByRole('main').getByRole('button', { name: 'Undo' });
  await card(page, job).press('Shift+ArrowRight');
  await expectRoute(page, driver, [job]);

  await page.getByRole('link', { name: 'Route Sheets' }).click();
  const toast = page.getByRole('status').filter({ hasText: `#${job.id}` });
  await expect(toast).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  expect.soft(await toast.isVisible(), 'the toast prints').toBe(false);
  await page.emulateMedia({ media: 'screen' });

  await page.goBack();
  await expect.soft(undo).toBeEnabled();
  await page.getByRole('button', { name: /Tue 16/ }).click();
  await expect(undo).toBeDisabled();
  await page.keyboard.press('Control+Z');

  await page.getByRole('button', { name: /Mon 15/ }).click();
  await expect(undo).toBeEnabled();
  await expectRoute(page, driver, [job]);
  await page.keyboard.press('Control+Z');
  await expect.poll(() => stopsOnPhone(driver)).toEqual([]);
});
