// What a series repeats is a copy of a job. These are the visits that it books after the originals have changed.
import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { bookMondays, DECEMBER_28, reopenOn } from '#tests/support/series.ts';

const setPrice = ({ admin }, size, price) => admin.ok.put(`/api/prices/${size}`, { price });

async function nextBooked(company, series) {
  await reopenOn(company, '2027-01-01');
  return series.on('03-01');
}

test("a new visit goes to its dump site's corrected address", async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const dump = { name: 'Sample Landfill', address: '900 Gravel Rd', costPerTon: 45 };
  const { id } = await company.admin.ok.post('/api/dump-sites', dump);
  const series = await bookMondays(company, { dropOffSiteId: id });
  await company.admin.ok.put(`/api/dump-sites/${id}`, { ...dump, address: '990 Gravel Rd' });
  expect(await nextBooked(company, series)).toMatchObject({ dropOffSiteId: id, dropOffAddress: '990 Gravel Rd' });
});

test('a new relocation goes between the corrected addresses, and makes no site of an old one', async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company, { type: 'relocate', dropOffAddress: '9 Elm Ct' });
  const path = `/api/customers/${series.customerId}/sites`;
  const sites = await company.admin.ok.get(path);
  for (const { id, address } of sites) await company.admin.ok.put(`${path}/${id}`, { address: `7${address}` });

  expect(await nextBooked(company, series)).toMatchObject({
    serviceAddress: '712 Oak St',
    dropOffAddress: '79 Elm Ct',
  });
  expect(await company.admin.ok.get(path)).toHaveLength(sites.length);
});

test('missed dates are reported at the corrected address', async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company);
  const { siteId } = await series.on('12-28');
  await company.admin.ok.put(`/api/customers/${series.customerId}/sites/${siteId}`, { address: '21 Oak St' });
  await reopenOn(company, '2027-03-10');
  expect(await company.admin.ok.get('/api/series/missed')).toMatchObject([{ serviceAddress: '21 Oak St' }]);
});

test("a new visit has the series' price, or the price book's if the series has none", async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const beforeAnyPrice = await bookMondays(company, { type: 'exchange', jobPrice: undefined });
  await setPrice(company, '20-yard', 450);
  const byTheBook = await bookMondays(company, { type: 'exchange', jobPrice: undefined });
  const typed = await bookMondays(company, { type: 'exchange', jobPrice: '400' });
  await setPrice(company, '20-yard', 475);

  expect(await nextBooked(company, byTheBook)).toMatchObject({ jobPrice: '450.00' });
  expect(await byTheBook.on('02-22')).toMatchObject({ jobPrice: '450.00' });
  expect(await beforeAnyPrice.on('03-01')).toMatchObject({ jobPrice: '475.00' });
  expect(await typed.on('03-01')).toMatchObject({ jobPrice: '400.00' });
});

test("another size for this and later ones brings its price, except where a visit's own was typed", async () => {
  await using company = await startTestCompany(DECEMBER_28);
  await setPrice(company, '20-yard', 450);
  await company.admin.ok.post('/api/inventory', { size: '30-yard', totalCount: 3 });
  await setPrice(company, '30-yard', 550);
  const series = await bookMondays(company, { type: 'exchange', jobPrice: undefined, recurringEndDate: '2027-01-18' });
  await series.edit('01-11', { jobPrice: '0' });
  await series.editFrom('01-04', { dumpsterSize: '30-yard', recurringEndDate: '2027-01-25' });
  expect((await series.visits()).map((job) => Number(job.jobPrice))).toEqual([450, 550, 0, 550, 550]);
});
