import { expect, test } from 'vitest';
import { startYard } from '#tests/support/boxes.ts';

async function startYardWithDump() {
  const yard = await startYard();
  const { admin } = yard;
  const addSite = (name) =>
    admin.ok.post('/api/dump-sites', { name, address: '1 Landfill Rd', costPerTon: 45, minimumFee: 25 });
  const site = await addSite('County Landfill');
  return Object.assign(yard, {
    site,
    addSite,
    rename: ({ id }, name) => admin.ok.put(`/api/dump-sites/${id}`, { name }),
    planned: () => yard.book('pickup', '2027-03-20', { dropOffSiteId: site.id }),
    dumped: (fields) => yard.done('pickup', '2027-03-11', { dumpSiteId: site.id, weight: 2, ...fields }),
    show: (job) => admin.ok.get(`/api/jobs/${job.id}`),
    setCost: (job, body) => admin.ok.patch(`/api/jobs/${job.id}/dump-cost`, body),
    report: async () => (await admin.ok.get('/api/reports/by-dump-site')).map(({ name, jobs }) => [name, jobs]),
  });
}

const notListed = { dumpSiteId: null, dumpNotListed: true };
const noCost = { dumpNotListed: true, dumpFacility: null, dumpCostPerTon: null, totalDumpCost: null };

test('a load that went to a dump not on the list has no site and no cost, whatever was planned', async () => {
  await using yard = await startYardWithDump();
  const [elsewhere, unsaid] = [await yard.planned(), await yard.planned()];
  await yard.admin.ok.post(`/api/jobs/${elsewhere.id}/complete`, { weight: 2, ...notListed });
  await yard.admin.ok.post(`/api/jobs/${unsaid.id}/complete`, { weight: 3, dumpSiteId: null });

  expect(await yard.show(elsewhere)).toMatchObject({ ...noCost, dropOffSiteId: yard.site.id });
  expect(await yard.show(unsaid)).toMatchObject({ dumpNotListed: false, totalDumpCost: '135.00' });
  expect(await yard.report()).toEqual([
    ['County Landfill', 1],
    [null, 1],
  ]);

  expect(await yard.admin.ok.put(`/api/jobs/${elsewhere.id}`, { weight: 0.2 })).toMatchObject(noCost);
  const typed = await yard.setCost(elsewhere, { dumpCostPerTon: 40, dumpFacility: '' });
  expect(typed).toMatchObject({ dumpNotListed: true, totalDumpCost: '8.00' });
  const named = await yard.admin.ok.put(`/api/jobs/${elsewhere.id}`, { dumpSiteId: yard.site.id });
  expect(named).toMatchObject({ dumpNotListed: false, dumpFacility: 'County Landfill', totalDumpCost: '25.00' });
});

test('a late ticket from a dump not on the list takes back the planned dump’s cost, but not a typed one', async () => {
  await using yard = await startYardWithDump();
  const driver = await yard.signIn('driver');
  const [{ id: assignedDriverId }] = await yard.admin.ok.get('/api/drivers');
  const phonedIn = () => yard.dumped({ assignedDriverId, dumpSiteId: null, dropOffSiteId: yard.site.id });
  const [filledIn, typed] = [await phonedIn(), await phonedIn()];
  await yard.setCost(typed, { dumpCostPerTon: 30, dumpFacility: 'Sample Pit' });

  for (const job of [filledIn, typed]) {
    await driver.ok.post(`/api/jobs/${job.id}/scale-ticket`, { weight: 2, ...notListed });
  }
  expect(await yard.show(filledIn)).toMatchObject(noCost);
  expect(await yard.show(typed)).toMatchObject({ dumpFacility: 'Sample Pit', totalDumpCost: '60.00' });
});

test('a renamed dump site is one row in the report, even when another site takes its old name', async () => {
  await using yard = await startYardWithDump();
  await yard.dumped();
  await yard.rename(yard.site, 'North Landfill');
  await yard.dumped();
  await yard.rename(yard.site, 'Northside Landfill');
  await yard.dumped({ weight: null });
  await yard.dumped({ dumpSiteId: (await yard.addSite('County Landfill')).id });
  await yard.setCost(await yard.dumped({ weight: 1 }), { dumpCostPerTon: 30, dumpFacility: 'Sample Pit' });

  expect(await yard.report()).toEqual([
    ['Northside Landfill', 3],
    ['County Landfill', 1],
    ['Sample Pit', 1],
  ]);
});
