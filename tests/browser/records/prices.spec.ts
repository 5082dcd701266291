import { usualTerms } from '#tests/support/boxes.ts';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const field = (page, name) => page.getByRole('dialog').getByLabel(name, { exact: true });
const cell = (page, name) => page.getByRole('button', { name: `Set the price of ${name}:` });

async function addMaterials(admin) {
  await admin.ok.put('/api/prices/20-yard', usualTerms);
  await admin.ok.post('/api/materials', { name: 'Concrete', sizes: ['10-yard', '20-yard'] });
  await admin.ok.post('/api/materials', { name: 'Shingles' });
}

test('a price that another desk changed while its form was open is not removed unseen', async ({ company, openAs }) => {
  const { admin } = company;
  await admin.ok.put('/api/prices/20-yard', { price: 450 });
  const page = await openAs('admin', { path: '/settings/prices' });
  const open = page.getByRole('button', { name: 'Set the price of 20-yard' });
  async function remove() {
    await page.getByRole('button', { name: 'Remove' }).click();
    await page
      .getByRole('dialog')
      .filter({ hasText: 'Remove this price' })
      .getByText('Remove', { exact: true })
      .click();
  }

  await open.click();
  await expect(page.getByRole('button', { name: 'Remove' })).toBeVisible();
  await admin.ok.put('/api/prices/20-yard', { price: 500 });
  await expect(page.getByText('$500.00')).toBeVisible();
  await remove();
  await expect(page.getByText('Someone else has just changed this.')).toBeVisible();
  expect(await admin.ok.get('/api/prices')).toMatchObject([{ price: '500.00' }]);

  await open.click();
  await remove();
  await expect.poll(() => admin.ok.get('/api/prices')).toEqual([]);
});

test('the rate sheet says each kind of price in words, and a new material starts flat', async ({ company, openAs }) => {
  await addMaterials(company.admin);
  const page = await openAs('admin', { path: '/settings/prices' });
  await expect(cell(page, '20-yard')).toContainText('2 tons included, then $80.00 a ton');
  await expect(cell(page, '20-yard · Concrete')).toContainText('$450.00As for any material');
  await expect(page.getByRole('row', { name: 'Concrete' })).toContainText('Not in this size');

  await cell(page, '20-yard · Concrete').click();
  await field(page, 'Price').fill('425');
  await page.keyboard.press('Enter');
  await expect(cell(page, '20-yard · Concrete')).toContainText('$425.00Flat rate, any weight7 days included');

  await cell(page, '20-yard · Shingles').click();
  await field(page, 'Per Extra Ton').fill('65');
  await expect(page.getByRole('note')).toContainText('The rate per ton is never charged');
  await expectAccessible(page);
  await field(page, 'Included Tons').fill('0');
  await page.keyboard.press('Enter');
  await expect(cell(page, '20-yard · Shingles')).toContainText('Haul, plus $65.00 for every ton');

  await page.getByRole('button', { name: 'Add for a Material' }).click();
  await page.getByRole('button', { name: 'Next' }).click();
  await field(page, 'Price').fill('300');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: /Live.Load · Concrete/i })).toContainText('$300.00');
  await expectAccessible(page);

  await cell(page, '20-yard · Concrete').click();
  await page.getByRole('button', { name: 'Remove' }).click();
  await page.getByRole('dialog').last().getByRole('button', { name: 'Remove' }).click();
  await expect(cell(page, '20-yard · Concrete')).toContainText('As for any material');
});

test('the price book prints as a whole table, with nothing of the screen around it', async ({ company, openAs }) => {
  const { admin } = company;
  await addMaterials(admin);
  await admin.ok.put(`/api/customers/${(await addCustomer(admin)).id}/prices/20-yard`, { price: 410 });
  const page = await openAs('admin', { path: '/settings/prices' });
  await expect(cell(page, '20-yard · Shingles')).toBeVisible();
  await expect(page.getByText('$410.00')).toBeVisible();

  const { text, picturesByPage } = await readPdf(await page.pdf({ margin: { left: '0.4in', right: '0.4in' } }));
  expect(text).toMatch(/^Price Book .* as of .* Material 10-yard 20-yard .*\$450\.00.*Live-load.*\$410\.00/);
  expect(text).not.toMatch(/Settings|Raise|Export|Edit/);
  expect(picturesByPage).toHaveLength(2);
});

test('a site gets its own price for one material, which a dispatcher can only read', async ({ company, openAs }) => {
  const { admin } = company;
  await addMaterials(admin);
  await admin.ok.put('/api/prices/20-yard?material=Concrete', { price: 425 });
  const { id } = await addCustomer(admin);
  await admin.ok.put(`/api/customers/${id}/prices/20-yard`, { price: 410 });
  await admin.ok.put(`/api/customers/${(await addCustomer(admin, { name: 'Other' })).id}/prices/10-yard`, { price: 1 });
  await admin.ok.post(`/api/customers/${id}/sites`, { address: '9 Dam Rd' });

  const page = await openAs('admin', { path: `/customers/${id}` });
  await page.getByRole('button', { name: 'Set Own Price' }).click();
  await field(page, 'Size or Service').selectOption('20-yard');
  await field(page, 'Material').selectOption('Concrete');
  await page.getByPlaceholder('All sites').fill('dam');
  await page.getByRole('option', { name: '9 Dam Rd' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(field(page, 'Price')).toHaveValue('425.00');
  await field(page, 'Price').fill('390');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: 'Only at 9 Dam Rd' })).toContainText('$390.00');
  const atDam = { type: 'drop-off', customerId: id, serviceAddress: '9 Dam Rd', material: 'Concrete' };
  expect(await bookJob(admin, atDam)).toMatchObject({ jobPrice: '390.00' });

  await page.goto('/settings/prices');
  await page.getByRole('button', { name: 'Set the price of 20-yard · Concrete, Sample Roofing, 9 Dam Rd' }).click();
  await expect(field(page, 'Price')).toHaveValue('390.00');

  const desk = await openAs('dispatcher', { path: `/customers/${id}` });
  const prices = desk.getByRole('region', { name: 'Prices' });
  await expect(prices.getByRole('row')).toHaveText([/Price/, /\$410\.00/, /\$390\.00/]);
  await expect(prices.getByRole('button')).toHaveCount(0);
});
