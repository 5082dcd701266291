import { expect, expectAccessible, savedBy, test } from '#tests/support/browser.ts';
import {
  button,
  cardOf,
  photographSteps,
  startAndOpen,
  startDay,
  stepButtons,
  submitFinalForm,
  syncNow,
} from '#tests/support/driver-app.ts';
import { connectPrinter, startPrinter } from '#tests/support/printer.ts';
import { addCustomer } from '#tests/support/records.ts';

/** Sample Roofing owes $500.00 on invoice 1001 and $700.00 on 1002. Quarry Homes owes $300.00 on 1003. */
async function setUpBooks({ admin }) {
  await admin.ok.patch('/api/settings', { invoicing: { enabled: true, nextNumber: 1001 } });
  const roofing = await addCustomer(admin);
  const homes = await addCustomer(admin, { name: 'Quarry Homes', phone: '(512) 555-0199', billingAddress: '9 Elm St' });
  const invoice = ({ id }, amount) =>
    admin.ok.post('/api/invoices', { customerId: id, lines: [{ description: 'Hauling', amount }] });
  return {
    roofing,
    homes,
    invoices: [await invoice(roofing, 500), await invoice(roofing, 700), await invoice(homes, 300)],
    pay: (amount, fields = {}) =>
      admin.ok.post('/api/payments', { customerId: roofing.id, amount, method: 'check', ...fields }),
    payments: async () => (await admin.ok.get('/api/payments')).toReversed(),
    balances: async () => (await admin.ok.get('/api/invoices')).toReversed().map(({ balance }) => balance),
  };
}

const dialogOf = (page, name) => page.getByRole('dialog', { name, exact: true });

test('a stack of checks is entered from the keyboard alone', async ({ company, openAs }) => {
  const { payments, balances } = await setUpBooks(company);
  const page = await openAs('office', { path: '/invoices/payments?pay=new' });
  const form = dialogOf(page, 'Receive Payment');
  const finder = form.getByRole('combobox', { name: 'Customer or invoice number' });
  const type = (keys) => page.keyboard.type(keys);
  const typeCheck = async (payer, amount, number) => {
    await expect(finder).toBeFocused();
    await type(`${payer}\n${amount}`);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await type(number);
  };

  await typeCheck('1002', '650', '4417');
  await expect(form.getByRole('status').filter({ hasText: 'Short: $50.00 stays owed on Invoice 1002.' })).toBeVisible();
  await expectAccessible(page);
  await type('\n\n');
  await expect(form).toContainText('1 payment recorded: $650.00');

  // With no pause for the customer to be found.
  await typeCheck('quarry homes', '330', '88\n');
  await expect(form).toContainText('2 payments recorded: $980.00');

  await typeCheck('sample', '55000', '4417\n');
  const question = dialogOf(page, 'Are you sure?');
  await expect(question).toContainText('$55,000.00 is much more than the $550.00 that this customer owes.');
  await expect(question).toContainText('Check 4417 from this customer was already recorded');
  await expect(button(question, 'Go back')).toBeFocused();
  await type('\n');
  await expect(form.getByLabel('Check number')).toBeFocused();
  await page.keyboard.press('Backspace');
  await type('8');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Shift+Tab');
  await type('550');
  await expect(form.getByRole('status').filter({ hasText: 'Pays 2 invoices in full.' })).toBeVisible();
  await type('\n');
  await expect(form).toContainText('3 payments recorded: $1,530.00');
  await page.keyboard.press('Escape');

  await expect(page.getByRole('row', { name: /Quarry Homes/ })).toContainText('$30.00 unused');
  await expect(form).toBeHidden();
  expect((await payments()).map(({ reference }) => reference)).toEqual(['4417', '88', '4418']);
  expect(await balances()).toEqual(['0.00', '0.00', '0.00']);
});

test('an invoice paid at another desk is marked, and a lost reply makes no second payment', async ({
  company,
  openAs,
}) => {
  const { roofing, invoices, pay, payments, balances } = await setUpBooks(company);
  const page = await openAs('office', { path: `/invoices/payments?pay=${roofing.id}&payInvoice=${invoices[0].id}` });
  const form = dialogOf(page, 'Receive Payment');
  await expect(form.getByLabel('Amount')).toHaveValue('500.00');
  await form.getByLabel('Check number').fill('4417');
  await pay(500);
  await button(form, 'Record Payment').click();

  await expect(form).toContainText('Nothing is owed on it now.');
  await expect(form.getByLabel('Check number')).toHaveValue('4417');
  await form.getByLabel('Pay on Invoice 1001').clear();
  await expect(form.getByLabel('Pay on Invoice 1002')).toHaveValue('500.00');

  await page.route('**/api/payments', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(form, 'Record Payment').click();
  await expect(page.getByText('The payment was not recorded')).toBeVisible();
  await button(form, 'Record Payment').click();
  await expect(form).toBeHidden();
  expect(await payments()).toHaveLength(2);
  expect(await balances()).toEqual(['0.00', '200.00', '300.00']);
});

test('unused money is applied and refunded, the refund is voided, and the check bounces', async ({
  company,
  openAs,
}) => {
  const { pay, balances } = await setUpBooks(company);
  await pay(20, { method: 'cash', allocations: [] });
  await pay(800, { reference: '4417', allocations: [] });
  const page = await openAs('office', { path: '/invoices/payments' });
  await page.getByRole('searchbox').fill('4417');
  await expect(page.getByRole('row')).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Sample Roofing').click();
  const payment = dialogOf(page, 'Payment');

  await button(payment, 'Apply').click();
  await page.getByLabel('Pay on Invoice 1002').fill('200');
  await button(page, 'Apply Payment').click();
  await expect(payment).toContainText('$100.00 is unused.');

  await button(payment, 'Refund').click();
  await button(page, 'Record Refund').click();
  await button(payment.getByRole('table'), 'Refund').click();
  await button(page, 'Void Refund').click();
  await page.getByLabel('Reason').fill('Never mailed');
  await button(dialogOf(page, 'Void Refund'), 'Void Refund').click();
  await expect(dialogOf(page, 'Refund')).toContainText('Voided on');
  await page.goBack();
  await expect(payment).toContainText('$100.00 is unused.');
  await expectAccessible(page);
  expect((await savedBy(button(payment, 'PDF receipt'))).name).toMatch(/^receipt-P-\d+\.pdf$/);

  await button(payment, 'Reverse').click();
  await page.getByLabel('Fee to charge').fill('35');
  await button(page, 'Reverse Payment').click();
  await expect(payment).toContainText('Returned by the bank');
  expect(await balances()).toEqual(['500.00', '700.00', '300.00', '15.00']);
});

test('credit is applied from the form, and refunded from its own', async ({ company, openAs }) => {
  const { roofing, pay, balances } = await setUpBooks(company);
  await pay(1000, { allocations: [] });
  await pay(230, { allocations: [] });
  const page = await openAs('office', { path: `/invoices/payments?pay=${roofing.id}` });
  await button(page, 'Apply it now').click();
  await expect(page.getByRole('note')).toHaveText('This customer has $30.00 of unused credit.');
  expect(await balances()).toEqual(['0.00', '0.00', '300.00']);

  await page.goto(`/invoices/payments?refund=${roofing.id}`);
  await expect(page.getByLabel('Amount')).toHaveValue('30.00');
  await page.getByLabel('Amount').fill('40');
  await button(page, 'Record Refund').click();
  await expect(page.getByRole('dialog')).toContainText('Only $30.00 can be refunded.');
});

test('a dispatcher takes a prepayment in New Job, prints its receipt, and takes the rest later', async ({
  company,
  openAs,
}) => {
  await using printer = await startPrinter();
  await connectPrinter(company, printer);
  await company.admin.ok.put('/api/prices/20-yard', { price: 470 });
  await company.admin.ok.post('/api/taxes', { name: 'Sales tax', percent: 8.25 });
  const page = await openAs('dispatcher', { path: '/jobs?book=1' });
  const form = dialogOf(page, 'Create Job');
  await form.getByLabel('Dumpster Size').selectOption('20-yard');
  await expect(form.getByRole('region', { name: 'Quote' })).toContainText('$508.78');
  await expect(button(form, 'Take a prepayment')).toBeHidden();

  const { payments } = await setUpBooks(company);
  await form.getByRole('combobox', { name: 'Customer' }).fill('Sample Roofing');
  await page.getByRole('option', { name: 'Sample Roofing' }).click();
  await form.getByLabel('Service Address').fill('12 Oak St');
  await button(form, 'Take a prepayment').click();
  await expect(form.getByLabel('Amount')).toHaveValue('508.78');
  await form.getByLabel('Amount').fill('200');
  await expect(form).toContainText('$308.78 is left to pay.');
  await expectAccessible(page);
  await button(form, 'Create Job').click();

  const offer = dialogOf(page, 'Prepayment recorded');
  await expect(button(offer, 'Print receipt')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect.poll(() => printer.receipts()[0]?.text).toMatch(/Left to pay +\$308\.78/);
  await button(offer, 'Done').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.goto(`/jobs?job=${(await payments())[0].jobId}`);
  const section = page.getByRole('region', { name: 'Prepayments' });
  await expect(section).toContainText('The driver collects $308.78.');
  await button(section, 'Take a prepayment').click();
  await button(page, 'Record Payment').click();
  await expect(offer).toContainText('$308.78');
  await button(offer, 'Done').click();
  await expect(section).toContainText('Paid in full. There is nothing to collect.');
});

test('the phone and the route sheet ask only for what is not prepaid', async ({ company, openAs }) => {
  const { roofing, pay } = await setUpBooks(company);
  const booking = { type: 'drop-off', customerId: roofing.id, jobPrice: 450 };
  const {
    jobs: [job],
    page,
    show,
  } = await startDay({ company, openAs }, [booking]);
  const sheet = await openAs('dispatcher', { path: '/board/sheets' });
  await pay(200, { jobId: job.id });
  await syncNow(page);
  await expect(cardOf(page, job)).toContainText('$250.00 · Cash');
  await expect(sheet.getByRole('table')).toContainText('Collect $250.00 (Cash)');

  await pay(250, { jobId: job.id });
  await syncNow(page);
  await expect(cardOf(page, job)).toContainText('Nothing. It is prepaid.');
  await expect(sheet.getByRole('table')).toContainText('Collect nothing: $450.00 is prepaid.');

  await startAndOpen(page, job);
  await photographSteps(page, stepButtons(job.type));
  await expect(page.getByRole('row', { name: /Left to pay/ })).toContainText('$0.00');
  await expect(page.getByLabel('Amount collected')).toBeHidden();
  await submitFinalForm(page);
  await expect.poll(() => show(job)).toMatchObject({ status: 'completed', collectedAmount: null });
});

test('the clerk is told of an unknown or written-off invoice, and asked about a date to come', async ({
  company,
  openAs,
}) => {
  const { homes, payments } = await setUpBooks(company);
  await company.admin.ok.post('/api/credits', { customerId: homes.id, kind: 'write-off', amount: 300, reason: 'Gone' });
  const page = await openAs('office', { path: '/invoices?pay=new' });
  const form = dialogOf(page, 'Receive Payment');
  const finder = form.getByRole('combobox', { name: 'Customer or invoice number' });
  // The end of a customer's phone number.
  await finder.fill('0199');
  await page.keyboard.press('Enter');
  await expect(finder).toHaveAccessibleDescription('No customer or invoice matches.');

  await finder.fill('1003');
  await page.keyboard.type('\n300');
  await expect(form).toContainText('Invoice 1003 was written off.');

  await form.getByLabel('Date').fill('2072-01-05');
  await button(form, 'Record Payment').click();
  await expect(dialogOf(page, 'Are you sure?')).toContainText('The date, 01/05/2072, has not come yet.');
  expect(await payments()).toEqual([]);
});
