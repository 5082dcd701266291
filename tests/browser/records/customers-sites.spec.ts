import { addressKey } from '#shared/rules/records/address.ts';
import { sites } from '#server/db/schema/customers.ts';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { addCustomer } from '#tests/support/records.ts';

function storeSites(company, customerId, addresses) {
  const rows = addresses.map((address) => ({ customerId, address, addressKey: addressKey(address) }));
  company.server.services.db.insert(sites).values(rows).run();
}

test('the newest of 1,500 sites is found and edited by itself, and two spellings are merged', async ({
  company,
  openAs,
}) => {
  const { id } = await addCustomer(company.admin);
  const lots = Array.from({ length: 1498 }, (_, index) => `${index + 1} Cedar Ln`);
  storeSites(company, id, [...lots, '555 Main Rd Ste 110', '555 Main Rd #110']);
  const page = await openAs('dispatcher', { path: '/customers' });
  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  const editor = page.getByRole('dialog', { name: 'Edit Customer' });
  await expect(editor.getByText('Showing 10 of 1,500')).toBeVisible();

  await editor.getByRole('searchbox').fill('555 main');
  await page.keyboard.press('Enter');
  await editor.getByRole('group', { name: '555 Main Rd #110' }).getByRole('button', { name: 'Edit Location' }).click();
  await page.getByLabel('Site Notes').fill('Gate code 4412');
  await page.keyboard.press('Control+Enter');
  await expect(editor.getByRole('group', { name: '555 Main Rd #110' })).toContainText('Gate code 4412');
  await expectAccessible(page);

  await editor.getByRole('note').getByRole('button', { name: 'Merge' }).click();
  await page.getByRole('button', { name: 'Merge locations' }).click();
  await expect(editor.getByRole('group', { name: '555 Main Rd' })).toHaveText([/Ste 110.*Gate code 4412/]);
  await expect(editor.getByRole('note')).toBeHidden();

  await page.goto(`/customers/${id}`);
  await expect(page.getByText('Showing 10 of 1,499')).toBeVisible();
  await page.getByRole('searchbox').fill('1498 cedar');
  await page.getByRole('group', { name: '1498 Cedar Ln' }).getByRole('button', { name: 'Book here' }).click();
  await expect(page.getByLabel('Service Address')).toHaveValue('1498 Cedar Ln');
});

test("two desks add, edit and remove one location, and nobody's notes are lost unseen", async ({ company, openAs }) => {
  const { admin } = company;
  const { id } = await addCustomer(admin);
  const path = `/api/customers/${id}/sites`;
  const page = await openAs('dispatcher', { path: `/customers/${id}` });
  const notes = page.getByLabel('Site Notes');
  const save = page.getByRole('button', { name: 'Save', exact: true });

  await page.getByRole('button', { name: 'Add Location' }).click();
  await page.getByLabel('Service Address').fill('12 Oak St');
  await notes.fill('Gate 4412');
  const site = await admin.ok.post(path, { address: '12 Oak St', contactName: 'Pat Doe', notes: 'Dog' });
  await save.click();
  await expect(page.getByText('Someone has already added this')).toBeVisible();
  await notes.fill('Dog. Gate 4412');
  await expect(notes).toHaveAccessibleDescription('Already saved as "Dog".');
  await expectAccessible(page);
  await save.click();
  await expect(notes).toBeHidden();
  expect(await admin.ok.get(path)).toMatchObject([{ id: site.id, contactName: 'Pat Doe', notes: 'Dog. Gate 4412' }]);

  const card = page.getByRole('group', { name: '12 Oak St' });
  await expect(card).toContainText('Dog. Gate 4412');
  await card.getByRole('button', { name: 'Remove location' }).click();
  await admin.ok.put(`${path}/${site.id}`, { notes: 'Gate 9000' });
  await page.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('Someone else has just changed this.')).toBeVisible();
  await expect(card).toContainText('Gate 9000');

  await card.getByRole('button', { name: 'Edit Location' }).click();
  await notes.fill('Gate 9001');
  await admin.ok.delete(`${path}/${site.id}`);
  await expect(card).toBeHidden();
  await save.click();
  await expect(page.getByText('Someone else removed this')).toBeVisible();
  await save.click();
  await expect(card).toHaveText(/Pat Doe.*Gate 9001/);
});
