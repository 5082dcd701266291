import { usualTerms } from '#tests/support/boxes.ts';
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

test('a material, PO, own terms and a waived fee reach this visit and the later ones', async ({ company, openAs }) => {
  const { admin } = company;
  await admin.ok.put('/api/prices/20-yard', usualTerms);
  await admin.ok.post('/api/materials', { name: 'Concrete' });
  await admin.ok.put('/api/prices/20-yard?material=Concrete', { price: 425 });
  await admin.ok.post('/api/fees', { name: 'Fuel', amount: 10, always: true });
  const series = await bookMondays(company, { type: 'exchange', jobPrice: undefined });
  const page = await openAs('dispatcher', { path: `/jobs?job=${(await series.on('01-11')).id}` });
  const form = page.getByRole('dialog', { name: /Edit Job/ });

  await page.getByRole('button', { name: 'Edit Job' }).click();
  await form.getByLabel('Material').selectOption('Concrete');
  await form.getByRole('button', { name: /Add.* PO/ }).click();
  await form.getByLabel(/^PO/).fill('PO-7');
  await form.getByRole('button', { name: /Change.* terms/i }).click();
  await form.getByLabel('Included Days').fill('14');
  await form.getByRole('button', { name: /Waive/ }).click();
  await form.getByLabel('This and later ones').check();
  await expect(form).toContainText(/Total\s*\$425\.00/);
  await form.getByRole('button', { name: 'Save Changes' }).click();
  await expect(form).toBeHidden();

  const sold = { material: 'Concrete', poNumber: 'PO-7', terms: { includedDays: 14 }, fees: [{ isWaived: true }] };
  expect(await series.on('02-22')).toMatchObject({ ...sold, jobPrice: '425.00', isPriceTyped: false });
  expect(await series.on('01-04')).toMatchObject({ jobPrice: '450.00', fees: [{ isWaived: false }] });
});
