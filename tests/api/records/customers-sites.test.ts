import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { addCustomer } from '#tests/support/records.ts';

test("a customer's sites are searched by address, name and contact, beyond the first page", async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const lots = Array.from({ length: 30 }, (_, index) => ({ address: `${index + 100} Cedar Ln` }));
  const last = { address: '12 Oak St', siteName: 'Peña Annex', contactName: 'Pat Doe', contactPhone: '512-555-0177' };
  const customer = await addCustomer(admin, { sites: [...lots, last] });
  await addCustomer(admin, { name: 'Other Builders', sites: [{ address: '12 Oak St, Unit 2' }] });
  const ask = (query) => admin.get(`/api/customers/${customer.id}/sites?${new URLSearchParams(query)}`);

  for (const search of ['12 oak', '12 Oak Street', 'annex pena', 'DOE', '(512) 555-0177'])
    expect((await ask({ search, limit: 5 })).body, search).toMatchObject([last]);
  for (const search of ['12 elm', '%']) expect((await ask({ search })).body, search).toEqual([]);

  const page = await ask({ search: 'cedar', limit: 5, offset: 25, count: true });
  expect(page.body).toMatchObject(lots.slice(25));
  expect(page.headers.get('X-Total-Count')).toBe('30');
});
