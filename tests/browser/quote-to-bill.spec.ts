// The figure that the dispatcher says is the one that the driver collects and the clerk bills. Nobody types it.
import { expect, test } from '#tests/support/browser.ts';
import {
  button,
  photographSteps,
  startAndOpen,
  stepButtons,
  submitFinalForm,
  syncBar,
  syncNow,
} from '#tests/support/driver-app.ts';
import { receiptTotal } from '#tests/support/receipts.ts';
import { addCustomer, addPhoto, bookJob, photoFile } from '#tests/support/records.ts';

async function setUpPriceBook({ admin }) {
  const { post, put } = admin.ok;
  await put('/api/prices/20-yard', { price: 450, includedTons: 2, perExtraTon: 80 });
  await post('/api/materials', { name: 'Concrete' });
  await put('/api/prices/20-yard?material=Concrete', { price: 425 });
  await post('/api/fees', { name: 'Far zone', amount: 45, zips: ['78621'] });
  await post('/api/fees', { name: 'Mattress', amount: 35 });
  await post('/api/taxes', { name: 'Sales tax', percent: 8.25 });
  await addCustomer(admin, { defaultPaymentMethod: 'cash', sites: [{ address: '9 Ranch Rd, Elgin, TX 78621' }] });
}

test('concrete in a far zone is quoted with tax, gets an extra on the phone, and is billed', async ({
  company,
  openAs,
}) => {
  await setUpPriceBook(company);
  const driver = await company.signIn('driver');
  const job = { id: 1 };

  await test.step('the dispatcher quotes and books it', async () => {
    const page = await openAs('dispatcher', { path: '/jobs?book=1' });
    const dialog = page.getByRole('dialog', { name: 'Create Job' });
    const choose = (label, option) => dialog.getByLabel(new RegExp(`^${label}( \\*)?$`)).selectOption(option);
    await dialog.getByRole('combobox', { name: 'Customer' }).fill('Sample Roofing');
    await page.getByRole('option', { name: 'Sample Roofing' }).click();
    await choose('Job Type', 'drop-off');
    await choose('Material', 'Concrete');
    await choose('Dumpster Size', '20-yard');
    await choose('Driver', String(driver.id));
    await expect(dialog.getByRole('region', { name: 'Quote' })).toContainText(
      /\$425\.00.*Far zone.*\$45\.00.*Sales tax.*\$38\.78.*Total.*\$508\.78/,
    );
    await button(dialog, 'Create Job').click();
    await expect(dialog).toBeHidden();
  });

  await test.step('the driver adds three mattresses, and is told what to collect', async () => {
    const page = await openAs('driver', { phone: true, path: '/mobile' });
    const card = page.getByRole('article');
    await expect(card).toContainText(/\$508\.78.*Concrete/);
    await button(card, 'Extras').click();
    await page.getByRole('button', { name: /^Mattress/ }).click();
    await button(page, '3').click();
    await page
      .getByLabel('Take Photos')
      .setInputFiles({ name: 'load.jpg', mimeType: 'image/jpeg', buffer: Buffer.from(photoFile().bytes) });
    await expect(page.getByRole('dialog')).toContainText('1 photo saved on this phone');
    await button(page, 'Done').click();
    await expect(card).toContainText('$622.44');

    await startAndOpen(page, job);
    await photographSteps(page, stepButtons('drop-off'));
    await page.getByRole('button', { name: 'Paid in Full' }).click();
    await submitFinalForm(page);
    await syncNow(page);
    await expect(syncBar(page)).toContainText('Nothing waiting');
  });

  await test.step('the clerk bills it as it stands', async () => {
    const page = await openAs('office', { path: '/reconciliation' });
    await button(page.getByRole('row', { name: /Sample Roofing.*\$622\.44/ }), 'Reconcile').click();
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('$622.44');
    await dialog.getByLabel('Billing Method').selectOption('paid');
    await button(dialog, 'Mark as Reconciled').click();
    await expect(page.getByText('All caught up!')).toBeVisible();
  });

  const { lines } = await company.admin.ok.get(`/api/jobs/${job.id}/charges`);
  expect(lines.map(({ amount }) => amount)).toEqual(['425.00', '45.00', '105.00', '47.44']);
  expect(await company.admin.ok.get(`/api/jobs/${job.id}`)).toMatchObject({
    collectedAmount: '622.44',
    billedAmount: '622.44',
  });
  expect(await receiptTotal(company.admin, job)).toBe('622.44');
});

test('$450.00 and three mattresses, less a discount of $55.50, is billed with $41.21 of tax', async ({
  company,
  openAs,
}) => {
  const { admin } = company;
  await setUpPriceBook(company);
  const job = await bookJob(admin, { type: 'drop-off', dumpsterSize: '20-yard', status: 'completed' });
  const mattress = (await admin.ok.get('/api/fees')).find(({ name }) => name === 'Mattress');
  await admin.ok.post(`/api/jobs/${job.id}/extras`, { feeId: mattress.id, quantity: 3 });
  await addPhoto(admin, job);

  const dialog = (await openAs('office', { path: `/reconciliation?reconcile=${job.id}` })).getByRole('dialog');
  await button(dialog, 'Add discount').click();
  await dialog.getByLabel('Discount: amount').fill('55.50');
  await expect(dialog.getByLabel('Sales tax: amount')).toHaveText('$41.21');
  await dialog.getByLabel('Billing Method').selectOption('paid');
  await button(dialog, 'Mark as Reconciled').click();

  await expect(dialog).toBeHidden();
  expect(await receiptTotal(admin, job)).toBe('540.71');
});
