import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { addCustomer } from '#tests/support/records.ts';

test('the merge dialog names the phone and the price that will be dropped, and the balance that moves', async ({
  company,
  openAs,
}) => {
  const { admin } = company;
  const kept = await addCustomer(admin);
  const duplicate = await addCustomer(admin, { name: 'Sample Roofing LLC', phone: '737-555-0199' });
  await admin.ok.put(`/api/customers/${kept.id}/prices/20-yard`, { price: 425 });
  await admin.ok.put(`/api/customers/${duplicate.id}/prices/20-yard`, { price: 399 });
  await admin.ok.put(`/api/customers/${duplicate.id}/prices/40-yard`, { price: 499 });
  await admin.ok.patch('/api/settings', { invoicing: { enabled: true } });
  await admin.ok.post('/api/invoices', { customerId: duplicate.id, lines: [{ description: 'Hauling', amount: 80 }] });
  const page = await openAs('admin', { path: '/customers?duplicates=1' });
  await page.getByRole('button', { name: 'Merge', exact: true }).click();

  const dropped = page.getByRole('list', { name: 'Will be dropped' }).getByRole('listitem');
  await expect(dropped).toHaveText(['Name: Sample Roofing LLC', 'Phone: (737) 555-0199', /^20-yard: \$399\.00/]);
  await expect(page.getByRole('list', { name: 'gets these prices' })).toHaveText(/^40-yard: \$499\.00/);
  await expect(page.getByRole('list', { name: 'Moves to the account' })).toHaveText(/^1 invoiceA balance of \$80\.00/);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Keep the other one' }).click();
  await expect(dropped).toHaveText(['Name: Sample Roofing', 'Phone: (512) 555-0142', /^20-yard: \$425\.00/]);
});

test('merging locations names the PO and the price that will be dropped, and the tax that changes', async ({
  company,
  openAs,
}) => {
  const { admin } = company;
  await admin.ok.post('/api/taxes', { name: 'State', percent: 6 });
  const sites = [
    { address: '12 Oak St', poNumber: 'A-1' },
    { address: '9 Elm Ct', poNumber: 'B-2', taxIds: [] },
  ];
  const { id } = await addCustomer(admin, { sites });
  for (const site of await admin.ok.get(`/api/customers/${id}/sites`))
    await admin.ok.put(`/api/customers/${id}/prices/20-yard?siteId=${site.id}`, { price: 400 + site.id });
  const page = await openAs('staff', { path: `/customers/${id}` });
  await page.getByRole('group', { name: '9 Elm Ct' }).getByRole('button', { name: 'Merge with' }).click();
  await page.getByRole('combobox', { name: 'Location to keep' }).click();
  await page.getByRole('option', { name: '12 Oak St' }).click();

  const dropped = page.getByRole('list', { name: 'Will be dropped' }).getByRole('listitem');
  await expect(dropped).toHaveText(['9 Elm Ct · PO: B-2', /^20-yard · 9 Elm Ct: \$402\.00/]);
  await expect(page.getByRole('list', { name: '12 Oak St takes over' })).toHaveText('No sales tax');
  await page.getByRole('button', { name: 'Merge locations' }).click();
  await expect(page.getByRole('group', { name: '9 Elm Ct' })).toBeHidden();
  await expect(page.getByRole('group', { name: '12 Oak St' })).toContainText('PO: A-1');
});
