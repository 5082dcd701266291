import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { planSteps } from '#tests/support/query-plans.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const NOW = '2027-03-15T17:00:00.000Z';

test('without Samsara, a driver is where they last started or completed a job', async () => {
  await using company = await startTestCompany({ now: NOW });
  const { admin } = company;
  const driver = await company.signIn('driver');
  const customerId = (await addCustomer(admin)).id;
  const book = (fields) => bookJob(admin, { customerId, assignedDriverId: driver.id, ...fields });
  const [first, second] = [await book({}), await book({ serviceAddress: '9 Elm St' })];
  await book({ scheduledDate: '2027-03-16' });
  await admin.ok.patch(`/api/jobs/${(await book({})).id}/status`, { status: 'cancelled' });
  const tracked = async () => (await admin.ok.get('/api/tracking')).drivers[0];
  expect(await tracked()).toMatchObject({ name: 'Dan Driver', currentJob: null, lastSeen: null });

  await driver.ok.patch(`/api/jobs/${first.id}/status`, { status: 'in-progress', gpsLocation: '30.1,-97.1' });
  expect(await tracked()).toMatchObject({
    currentJob: { id: first.id, customerName: 'Sample Roofing', address: '12 Oak St' },
    lastSeen: { kind: 'started', point: { latitude: 30.1, longitude: -97.1 } },
  });

  company.setClock('2027-03-15T18:00:00Z');
  await driver.ok.post(`/api/jobs/${first.id}/complete`, { gpsLocation: '30.2,-97.2' });
  expect(await tracked()).toMatchObject({
    currentJob: null,
    lastSeen: { kind: 'completed', point: { latitude: 30.2 } },
  });

  company.setClock('2027-03-15T19:00:00Z');
  await driver.ok.patch(`/api/jobs/${second.id}/status`, {
    status: 'in-progress',
    gpsLocation: 'Location unavailable',
  });
  expect((await tracked()).lastSeen).toMatchObject({ kind: 'started', job: { address: '9 Elm St' }, point: null });

  expect((await admin.ok.get('/api/tracking')).stops.map(({ id }) => id)).toEqual([first.id, second.id]);
  const steps = await planSteps(company, () => admin.ok.get('/api/tracking'));
  const indexes = steps.filter((step) => /^\w+ jobs\b/.test(step)).map((step) => /INDEX (\w+)/.exec(step)?.[1]);
  expect(indexes).toEqual(['jobs_schedule', 'jobs_status', 'jobs_driver_completed']);
});

test('a Samsara driver is linked to one user at a time', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const [dan, rita] = [await company.signIn('driver'), await company.signIn('driver', 'Rita Route')];
  async function link(user, samsaraDriverId) {
    await admin.ok.put(`/api/tracking/drivers/${user.id}`, { samsaraDriverId });
    return (await admin.ok.get('/api/tracking')).drivers.map((driver) => driver.samsaraDriverId);
  }

  expect(await link(dan, '5501')).toEqual(['5501', null]);
  expect(await link(rita, '5501')).toEqual([null, '5501']);
  expect(await link(rita, null)).toEqual([null, null]);
});
