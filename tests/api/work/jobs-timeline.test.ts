import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { addPhoto, bookJob } from '#tests/support/records.ts';

test('the timeline says who changed what, by name', async () => {
  await using company = await startTestCompany();
  const [dispatcher, driver] = [await company.signIn('dispatcher'), await company.signIn('driver')];
  const job = await bookJob(company.admin, { jobPrice: '450' });
  await dispatcher.ok.put(`/api/jobs/${job.id}`, { assignedDriverId: driver.id, jobPrice: '475' });
  await addPhoto(driver, job);

  expect(await dispatcher.ok.get(`/api/jobs/${job.id}/events`)).toMatchObject([
    { kind: 'created', actor: { name: company.admin.name } },
    {
      kind: 'updated',
      actor: { name: dispatcher.name },
      changes: [
        { field: 'driverName', before: null, after: driver.name },
        { field: 'jobPrice', before: '450.00', after: '475.00' },
      ],
    },
    { kind: 'photo-added', actor: { name: driver.name }, photoStep: 'arrival' },
  ]);
});

test('the timeline keeps from each role what the job itself keeps from it', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const [dispatcher, driver] = [await company.signIn('dispatcher'), await company.signIn('driver')];
  const dumpSite = await admin.ok.post('/api/dump-sites', {
    name: 'Sample Landfill',
    address: '1 Pit Rd',
    costPerTon: '61.11',
  });
  const job = await bookJob(admin, { assignedDriverId: driver.id, paymentMethod: 'bill-account' });
  const path = `/api/jobs/${job.id}`;
  await admin.ok.put(path, { jobPrice: '777.77', officeNotes: 'Slow payer' });
  await driver.ok.post(`${path}/complete`, { weight: '2', dumpSiteId: dumpSite.id });
  await admin.ok.post(`/api/reconciliation/${job.id}`, { billingMethod: 'invoice', invoiceNumber: 'INV-9001' });

  const secrets = ['777.77', 'Slow payer', '122.22', 'INV-9001', 'reconciled'];
  async function seenBy(person) {
    const timeline = JSON.stringify(await person.ok.get(`${path}/events`));
    return secrets.filter((secret) => timeline.includes(secret));
  }
  expect(await seenBy(admin)).toEqual(secrets);
  expect(await seenBy(dispatcher)).toEqual(['777.77', 'Slow payer']);
  expect(await seenBy(driver)).toEqual([]);

  const otherDriver = await company.signIn('driver', 'Other Driver');
  expect((await otherDriver.get(`${path}/events`)).status).toBe(404);
});
