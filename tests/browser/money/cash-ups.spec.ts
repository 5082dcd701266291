import { addDays } from '#shared/values/dates.ts';
import { expect, expectAccessible, savedBy, test } from '#tests/support/browser.ts';
import { connectPrinter, startPrinter } from '#tests/support/printer.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

async function setUp(company, { started = true } = {}) {
  const { admin } = company;
  await admin.ok.patch('/api/settings', { invoicing: { enabled: true } });
  await admin.ok.put('/api/prices/20-yard', { price: 450 });
  const { id: customerId } = await addCustomer(admin);
  const dan = await company.signIn('driver');
  const from = addDays(company.today(), -7);
  if (started) for (const owner of ['cash-ups', 'deposits']) await admin.ok.post(`/api/${owner}/start`, { from });
  return {
    dan,
    customerId,
    countPath: `/accounting/cash-ups?driver=${dan.id}`,
    pay: (amount, fields = {}) => admin.ok.post('/api/payments', { customerId, amount, method: 'check', ...fields }),
    async collect(collectedAmount?, paymentMethod = 'cash') {
      const job = await bookJob(admin, {
        customerId,
        type: 'drop-off',
        scheduledDate: company.today(),
        assignedDriverId: dan.id,
        paymentMethod,
      });
      await dan.ok.post(`/api/jobs/${job.id}/complete`, { collectedAmount });
      return job;
    },
  };
}

const button = (within, name) => within.getByRole('button', { name, exact: true });
const countForm = (page) => page.getByRole('dialog', { name: 'Cash-Up for Dan Driver' });

test('the first cash-up is one figure and Enter, and its slip prints', async ({ company, openAs }) => {
  const { collect } = await setUp(company, { started: false });
  await using printer = await startPrinter();
  await connectPrinter(company, printer);
  await collect(450);
  await collect(450, 'check');
  const page = await openAs('office', { path: '/accounting/cash-ups' });
  await button(page, 'Start Cash-Ups').click();
  await button(page, 'Save').click();

  await button(page, 'Count Dan Driver').click();
  await expect(page.getByLabel('Cash counted')).toBeFocused();
  await expect(page.getByLabel('Amount of check 1')).toHaveValue('450.00');
  await page.keyboard.type('430');
  await expect(countForm(page)).toContainText('Short $20.00');
  await expectAccessible(page);
  await page.keyboard.press('Enter');

  const saved = page.getByRole('dialog', { name: 'Cash-Up #1 · Dan Driver' });
  await button(saved, 'Print Slip').click();
  await expect.poll(() => printer.receipts()[0]?.text).toContain('Counted $880.00 Short $20.00');
  await button(saved, 'Undo').click();
  await button(page.getByRole('dialog', { name: 'Undo cash-up #1?' }), 'Undo').click();
  await expect(page.getByRole('table', { name: 'With the Drivers' })).toContainText('$900.00');
});

test('a line can be left for next time, a job with no report handed in, and new money is not ticked', async ({
  company,
  openAs,
}) => {
  const { collect, countPath, dan } = await setUp(company);
  const [left] = [await collect(200, 'check'), await collect()];
  const page = await openAs('office', { path: countPath });
  await page.getByLabel(`Job #${left.id}`, { exact: true }).uncheck();
  await expect(page.getByLabel('Amount of check 1')).toBeHidden();
  await page.getByLabel('Cash counted').fill('450');
  await expect(countForm(page)).toContainText('If it includes a job with no report');
  await button(page, 'Handed in').click();

  const late = await collect(300);
  await expect(countForm(page)).toContainText('More has come in');
  await button(page, 'Save Cash-Up').click();
  await expect(page.getByRole('dialog', { name: 'Cash-Up #1' })).toContainText('Even');
  const { lines } = await company.admin.ok.get(`/api/cash-ups/drivers/${dan.id}`);
  expect(lines.map(({ jobId }) => jobId)).toEqual([left.id, late.id]);
});

test('a count that is dated back offers to leave out what came later', async ({ company, openAs }) => {
  const { collect, countPath, dan, customerId } = await setUp(company);
  const day = addDays(company.today(), -2);
  const done = { status: 'completed', completionTime: `${day}T12:00`, collectedAmount: 200 };
  await bookJob(company.admin, { customerId, scheduledDate: day, assignedDriverId: dan.id, ...done });
  await collect(450, 'check');
  const page = await openAs('office', { path: countPath });
  await page.getByLabel('Date', { exact: true }).fill(day);
  await button(page, 'Leave them out').click();
  await page.getByLabel('Cash counted').fill('200');
  await page.keyboard.press('Enter');

  await expect(page.getByRole('dialog', { name: 'Cash-Up #1' })).toContainText('Even');
  expect(await company.admin.ok.get('/api/cash-ups')).toMatchObject([{ date: day, counted: '200.00' }]);
});

test('a second desk is stopped, and a late report goes into the count that had its money', async ({
  company,
  openAs,
}) => {
  const { collect, countPath, dan } = await setUp(company);
  await collect(450);
  const page = await openAs('office', { path: countPath });
  await page.getByLabel('Cash counted').fill('450');
  await company.admin.ok.post('/api/cash-ups', { driverId: dan.id, cash: 750, collections: [{ id: 1, amount: 450 }] });
  await expect(button(page, 'Save Cash-Up')).toBeDisabled();
  await button(page, 'Go on without them').click();

  await collect(300);
  await button(page, 'It was in that count').click();
  await expect(page.getByText('Added to cash-up #1')).toBeVisible();
  expect((await company.admin.ok.get('/api/cash-ups')).map(({ overShort }) => overShort)).toEqual(['0.00']);
});

test('a deposit takes what is ticked, and the payment says where it went', async ({ company, openAs }) => {
  const { pay, dan } = await setUp(company);
  await company.admin.ok.post('/api/cash-ups', { driverId: dan.id, cash: 120 });
  const check = await pay(700, { reference: '4417' });
  await pay(55, { reference: '9' });
  await pay(500, { method: 'credit-card' });
  const page = await openAs('office', { path: '/accounting/deposits' });
  await page.getByLabel('Sample Roofing, Check 9').uncheck();
  await pay(33, { reference: '10' });
  await expect(page.getByLabel('Sample Roofing, Check 10')).not.toBeChecked();
  await expectAccessible(page);
  await button(page, 'Record Deposit').click();

  const list = page.getByRole('table', { name: 'Deposit list' });
  await expect(list).toContainText(/Cash\s*\$120\.00.*Check 4417.*\$700\.00.*Total\s*\$820\.00/);
  expect((await savedBy(button(page, 'PDF'))).name).toBe('D-1.pdf');
  await page.keyboard.press('Escape');

  await page.getByLabel('Kind of deposit').selectOption('Card payout');
  await page.getByLabel('Sample Roofing, Credit Card').check();
  await page.getByLabel('Fee').fill('14.50');
  await page.keyboard.press('Enter');
  await expect(list).toContainText(/Total\s*\$485\.50/);

  await page.goto(`/invoices/payments?payment=${check.id}`);
  await page.getByRole('dialog').getByRole('link', { name: /^#1, / }).click();
  await expect(list).toContainText('Check 4417');
});
