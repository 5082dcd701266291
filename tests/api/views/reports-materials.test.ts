import { expect, test } from 'vitest';
import { fromAmount } from '#shared/values/money.ts';
import { readCsv } from '#tests/support/billing.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { startMaterialsOffice } from '#tests/support/materials.ts';
import { seedInto } from '#tests/support/seeded.ts';

test('revenue goes to the material that was sold, and tons and cost to the one that was hauled', async () => {
  await using office = await startMaterialsOffice();
  const { admin } = office;
  await admin.ok.post('/api/taxes', { name: 'State', percent: 10, from: '2027-01-01' });
  await admin.ok.put(`/api/materials/${office.roofing.id}`, { name: '=Roofing' });
  const load = { weight: 2, dumpSiteId: office.landfill.id };
  const jobs = [
    await office.done('drop-off', '2027-03-08', { material: 'Concrete', jobPrice: 400 }),
    await office.done('exchange', '2027-03-09', { ...load, material: 'Roofing', jobPrice: 500 }),
    await office.done('pickup', '2027-03-10', { ...load, weight: 1, jobPrice: 0 }),
    await office.done('drop-off', '2027-03-11', { jobPrice: 100 }),
  ];
  for (const job of jobs) await office.reconcile(job);
  expect(await office.show(jobs[1])).toMatchObject({ billedAmount: '550.00' });

  expect(await admin.ok.get('/api/reports/by-material')).toMatchObject([
    { name: '=Roofing', jobs: 2, weightLbs: 2000, revenue: '500.00', dumpCost: '60.00', margin: '440.00' },
    { name: 'Concrete', jobs: 1, weightLbs: 4000, revenue: '400.00', dumpCost: '120.00', margin: '280.00' },
    { name: null, jobs: 1, weightLbs: 0, revenue: '100.00', dumpCost: '0.00', margin: '100.00' },
  ]);
  expect(readCsv((await admin.get('/api/exports/report-by-material.csv')).bytes)).toMatchObject([
    { Material: "'=Roofing", Revenue: '500.00' },
    { Material: 'Concrete', Revenue: '400.00' },
    { Material: 'No material', Revenue: '100.00' },
  ]);

  // The tax is in no figure of revenue.
  expect(await admin.ok.get('/api/reports/summary')).toMatchObject({ revenue: '1000.00' });
  expect(await admin.ok.get('/api/dump-records/summary')).toMatchObject({ revenue: '500.00' });
  for (const group of ['month', 'customer', 'size', 'driver']) {
    expect(await admin.ok.get(`/api/reports/by-${group}`), group).toMatchObject([{ revenue: '1000.00' }]);
  }
});

test('the materials of a made-up history add up to its totals', async () => {
  await using company = await startTestCompany();
  await seedInto(company, 400);
  const total = await company.admin.ok.get('/api/reports/summary');
  const rows = await company.admin.ok.get('/api/reports/by-material');
  expect(rows.length).toBeGreaterThan(2);

  const valueOf = (figure) => (typeof figure === 'string' ? fromAmount(figure) : figure);
  const ofNoJob = fromAmount(total.rent) + fromAmount(total.otherCharges) + fromAmount(total.credits);
  for (const figure of ['jobs', 'dryRuns', 'weightLbs', 'revenue', 'dumpCost', 'margin']) {
    const sum = rows.reduce((soFar, row) => soFar + valueOf(row[figure]), 0);
    expect(sum, figure).toBe(valueOf(total[figure]) - (figure === 'revenue' || figure === 'margin' ? ofNoJob : 0));
  }
});
