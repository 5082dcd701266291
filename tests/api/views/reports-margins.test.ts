import { expect, test } from 'vitest';
import { addDays, dayAt } from '#shared/values/dates.ts';
import { fromAmount } from '#shared/values/money.ts';
import { marginReader } from '#server/features/views/reports/margin-routes.ts';
import { readCsv } from '#tests/support/billing.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { startMaterialsOffice } from '#tests/support/materials.ts';
import { seedInto } from '#tests/support/seeded.ts';

test('a delivery’s price goes to the driver and the material of the haul that takes its box away', async () => {
  await using office = await startMaterialsOffice();
  const { admin, clerk } = office;
  await admin.ok.post('/api/taxes', { name: 'State', percent: 10, from: '2027-01-01' });
  const [ana, ben] = [await office.signIn('driver', 'Ana Ruiz'), await office.signIn('driver', 'Ben Cole')];
  const by = (driver, weight?) => ({ assignedDriverId: driver.id, weight, dumpSiteId: office.landfill.id });
  const jobs = [
    await office.done('drop-off', '2027-02-27', { assignedDriverId: ana.id, material: 'Dirt', jobPrice: 400 }),
    // $80.00 of extra tons, and $135.00 at the dump.
    await office.done('exchange', '2027-03-02', { ...by(ben, 3), material: 'Roofing', jobPrice: 500 }),
    await office.done('dump-and-return', '2027-03-04', { ...by(ben, 1), jobPrice: 300 }),
    await office.done('relocate', '2027-03-05', { assignedDriverId: ben.id, dropOffAddress: '9 Elm', jobPrice: 50 }),
    await office.done('pickup', '2027-03-06', { ...by(ana, 2), serviceAddress: '9 Elm' }),
    await office.done('drop-off', '2027-03-11', { assignedDriverId: ana.id, material: 'Dirt', jobPrice: 100 }),
  ];
  await office.reclassify(jobs[1], 'Concrete');
  for (const job of jobs) await office.reconcile(job);

  const march = 'from=2027-03-01&to=2027-03-31';
  const rest = {
    notHauled: '100.00',
    deliveredEarlier: '-400.00',
    besideJobs: '0.00',
    total: { loads: 3, weightLbs: 12_000, revenue: '1030.00', dumpCost: '300.00', margin: '730.00' },
  };
  expect(await clerk.ok.get(`/api/reports/margin-by-driver?${march}`)).toMatchObject({
    rows: [
      { name: ben.name, loads: 2, revenue: '830.00', dumpCost: '180.00', margin: '650.00' },
      { name: ana.name, loads: 1, revenue: '500.00', dumpCost: '120.00', margin: '380.00' },
    ],
    ...rest,
  });
  expect(await clerk.ok.get(`/api/reports/margin-by-material?${march}`)).toMatchObject({
    rows: [
      { name: 'Roofing', loads: 2, revenue: '850.00', dumpCost: '180.00' },
      { name: 'Concrete', loads: 1, revenue: '480.00', dumpCost: '120.00' },
    ],
    ...rest,
  });

  await admin.ok.put(`/api/materials/${office.roofing.id}`, { name: '=Roofing' });
  expect(readCsv((await clerk.get(`/api/exports/report-margin-by-material.csv?${march}`)).bytes)).toMatchObject([
    { Material: "'=Roofing", Margin: '670.00', 'Margin per load': '335.00' },
    { Material: 'Concrete', Tons: '3', Margin: '360.00' },
    { Material: 'Boxes delivered in this period and not hauled in it', Loads: '', Margin: '100.00' },
    { Margin: '-400.00' },
  ]);
});

test('the margins of a made-up history add up to each period’s totals, in a worker too', async () => {
  await using company = await startTestCompany();
  await seedInto(company, 800);
  const { admin } = company;
  const today = dayAt(company.clock(), 'UTC');

  for (const period of [{}, { from: addDays(today, -2) }, { from: addDays(today, -5), to: addDays(today, -2) }]) {
    const query = new URLSearchParams(period);
    const { revenue, dumpCost, margin, weightLbs } = await admin.ok.get(`/api/reports/summary?${query}`);
    for (const group of ['material', 'driver']) {
      const report = await admin.ok.get(`/api/reports/margin-by-${group}?${query}`);
      const { rows, notHauled, deliveredEarlier, besideJobs } = report;
      const parts = [...rows.map((row) => row.margin), notHauled, deliveredEarlier, besideJobs];
      expect(rows.length).toBeGreaterThan(1);
      expect(report.total).toMatchObject({ revenue, dumpCost, margin, weightLbs });
      expect(parts.reduce((sum, part) => sum + fromAmount(part), 0)).toBe(fromAmount(margin));
    }
  }
  expect(await marginReader.ask(company.server.services, { group: 'driver', period: {} })).toEqual(
    await admin.ok.get('/api/reports/margin-by-driver'),
  );
});
