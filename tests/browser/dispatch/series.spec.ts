import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { bookMondays, DECEMBER_28 } from '#tests/support/series.ts';

test.use({ companyOptions: DECEMBER_28 });

test('the days of the later visits are shown before they are moved or cancelled', async ({ company, openAs }) => {
  const series = await bookMondays(company, { recurringEndDate: '2027-01-31' });
  const page = await openAs('dispatcher', { path: '/jobs?job=3' });
  const form = page.getByRole('dialog', { name: /Edit Job/ });

  await page.getByRole('button', { name: 'Edit Job' }).click();
  await form.getByLabel('Scheduled Date').fill('2027-01-14');
  await form.getByRole('radio', { name: 'The customer' }).check();
  await form.getByLabel('This and later ones').check();
  await expect(form).toContainText('The 2 later visits: Thu 01/21, Thu 01/28. The series ends on 01/31/2027.');
  await expectAccessible(page);
  await form.getByRole('button', { name: 'Save Changes' }).click();
  await expect.poll(series.days).toBe('12-28 01-04 01-14 01-21 01-28');

  await page.goto('/jobs?job=2');
  await page.getByRole('button', { name: 'Edit Job' }).click();
  await form.getByLabel('Status').selectOption('cancelled');
  await form.getByLabel('This and later ones').check();
  await expect(form).toContainText('The 3 later visits: Thu 01/14, Thu 01/21, Thu 01/28. Cancelling');
  await form.getByRole('button', { name: 'Save Changes' }).click();
  await expect.poll(series.days).toBe('12-28');
});

test('the two kinds of month say which day they mean', async ({ openAs }) => {
  const page = await openAs('dispatcher', { path: '/jobs?book=1' });
  await page.getByLabel('Scheduled Date').fill('2027-01-31');
  await page.getByLabel('Recurring job').check();
  const frequency = page.getByLabel('Frequency');

  await frequency.selectOption('Monthly (same date)');
  await expect(frequency).toHaveAccessibleDescription('On the last day of each month.');
  await frequency.selectOption('Monthly (same weekday)');
  await page.getByLabel('Scheduled Date').fill('2027-01-04');
  await expect(frequency).toHaveAccessibleDescription('On the first Monday of each month.');
});
