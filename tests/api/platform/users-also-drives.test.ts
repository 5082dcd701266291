import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { roles } from '#shared/permissions.ts';
import { AS_DRIVER_HEADER, ON_BEHALF_HEADER } from '#shared/rules/dispatch/field-actions.ts';
import { readDay } from '#driver/outbox/day.ts';
import { makeRescueFile } from '#driver/outbox/rescue-file.ts';
import { sendRescueFile } from '#office/features/dispatch/phones/send-rescue-file.ts';
import { createDice } from '#server/seed/dice.ts';
import { restore } from '#tests/support/backups.ts';
import { startCashOffice, TODAY } from '#tests/support/cash.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { PAY, payOffice } from '#tests/support/driver-pay.ts';
import { importFile } from '#tests/support/imports.ts';
import { deepIssueOf, issueOf } from '#tests/support/monitoring.ts';
import { fieldEvents, loadedPhone, networkOf } from '#tests/support/outbox.ts';
import { addPhoto, bookJob } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';
import { bookMondays, DECEMBER_28, reopenOn } from '#tests/support/series.ts';

const fromTruck = { [AS_DRIVER_HEADER]: '1' };
const wholeJob = ['started', 'photo-added', 'completed'];

const change = (company, user, changes) => company.admin.ok.patch(`/api/users/${user.id}`, changes);
const idsOf = (rows) => rows.map(({ id }) => id);

async function marked(company, role = 'admin') {
  const owner = await company.signIn(role);
  await change(company, owner, { alsoDrives: true });
  return owner;
}

/** Someone with that role who also drives, and has one stop on their phone. */
async function startOwnersDay(role = 'admin', booking = {}) {
  const company = await startTestCompany();
  const { admin } = company;
  const owner = role === 'driver' ? await company.signIn(role) : await marked(company, role);
  const job = await bookJob(admin, { assignedDriverId: owner.id, ...booking });
  const path = `/api/jobs/${job.id}`;
  return {
    company,
    admin,
    owner,
    job,
    path,
    phone: await loadedPhone(company, owner),
    show: () => admin.ok.get(path),
    conflicts: () => admin.ok.get('/api/conflicts'),
    [Symbol.asyncDispose]: () => company.close(),
  };
}

describe('the mark', () => {
  test('lets a desk user be assigned wherever a driver can', async () => {
    await using company = await startTestCompany(DECEMBER_28);
    const { admin } = company;
    const assigned = { assignedDriverId: admin.id, scheduledDate: company.today() };
    const job = await bookJob(admin, { scheduledDate: company.today() });
    expect((await admin.put(`/api/jobs/${job.id}`, assigned)).body.fields).toHaveProperty('assignedDriverId');

    await marked(company);
    await company.signIn('staff');
    await admin.ok.put(`/api/jobs/${job.id}`, assigned);
    const list = 'Date,Customer,Service,Size,Address,Driver\n1/4/2098,Quay Builders,Delivery,20,3 Quay St,Ada Admin';
    await importFile(admin, 'jobs', list);

    expect(await admin.ok.get(`/api/jobs?driverId=${admin.id}`)).toHaveLength(2);
    expect(idsOf(await admin.ok.get(`/api/board/route-sheets?driverId=${admin.id}`))).toEqual([job.id]);
    for (const path of ['/api/drivers', '/api/phones']) expect(idsOf(await admin.ok.get(path))).toEqual([admin.id]);
    expect(idsOf((await admin.ok.get('/api/board')).drivers)).toEqual([admin.id]);
    await admin.ok.put(`/api/tracking/drivers/${admin.id}`, { samsaraDriverId: '77' });
    expect((await admin.ok.get('/api/tracking')).drivers).toMatchObject([{ id: admin.id, samsaraDriverId: '77' }]);
    expect(await issueOf(company, 'silentPhones')).toMatchObject({ subjects: [{ label: admin.name }] });
    expect(await deepIssueOf(company, 'formerDriverJobs')).toBeUndefined();
  });

  test('stays through changes that do not name it, and is never on a driver', async () => {
    await using day = await startOwnersDay('dispatcher');
    const { company, admin, owner } = day;
    expect(await change(company, owner, { name: 'Dee Owner', role: 'staff' })).toMatchObject({ alsoDrives: true });
    expect(await change(company, owner, { role: 'driver' })).toMatchObject({ alsoDrives: false });
    expect(await change(company, owner, { alsoDrives: true })).toMatchObject({ alsoDrives: false });
    expect(await change(company, owner, { role: 'office', alsoDrives: true })).toMatchObject({ alsoDrives: true });
    expect(await day.show()).toMatchObject({ assignedDriverId: owner.id });

    const refusal = await admin.patch(`/api/users/${owner.id}`, { alsoDrives: 'perhaps' });
    expect(Object.keys(refusal.body.fields)).toEqual(['alsoDrives']);
    await admin.ok.delete(`/api/users/${owner.id}`);
    expect(await day.show()).toMatchObject({ assignedDriverId: null });
  });

  test("gives a series' new visits to them only while they have it", async () => {
    await using company = await startTestCompany(DECEMBER_28);
    const owner = await marked(company);
    const series = await bookMondays(company, { assignedDriverId: owner.id });
    const drivers = async () => [...new Set((await series.visits()).map((job) => job.assignedDriverId))];
    await reopenOn(company, '2027-02-01');
    expect(await drivers()).toEqual([owner.id]);

    await change(company, owner, { alsoDrives: false });
    await reopenOn(company, '2027-03-01');
    expect(await drivers()).toEqual([null]);
  });

  test('gives the office role its own stops to work, and no others', async () => {
    await using day = await startOwnersDay('office');
    const { company, admin, owner } = day;
    const other = `/api/jobs/${(await bookJob(admin)).id}`;
    const clerk = await company.signIn('office', 'Cleo Clerk');
    for (const headers of [{}, fromTruck]) {
      expect((await owner.post(`${other}/complete`, {}, headers)).status).toBe(404);
      expect((await clerk.post(`${day.path}/complete`, {}, headers)).status).toBe(403);
      expect((await owner.patch(`${day.path}/status`, { status: 'cancelled' }, headers)).status).toBe(403);
    }
    expect((await owner.post(`${other}/complete`, {}, { [ON_BEHALF_HEADER]: String(owner.id) })).status).toBe(403);
    expect((await owner.get(other)).status).toBe(200);
    expect(await owner.ok.post(`${day.path}/complete`, {})).toMatchObject({ status: 'completed' });
  });

  test('takes over a made-up second account with all that it drove', async () => {
    await using day = await startOwnersDay('driver');
    const { company, admin, owner, phone } = day;
    await phone.doJob(day.job);

    await change(company, owner, { role: 'admin', alsoDrives: true });
    await owner.ok.delete(`/api/users/${admin.id}`);
    const { name, username } = admin;
    await owner.ok.patch(`/api/users/${owner.id}`, { name, username });
    const user = await owner.ok.post('/api/login', { username, password: PASSWORD });
    await loadedPhone(company, { ...owner, ...user }, phone.database);
    expect(await owner.ok.get(day.path)).toMatchObject({ status: 'completed', driverName: name, weightLbs: 4260 });
  });
});

describe('from the truck', () => {
  test.each(['admin', 'office'])("the %s role's phone holds what a driver's does", async (role) => {
    await using day = await startOwnersDay(role, {
      jobPrice: '777',
      paymentMethod: 'bill-account',
      officeNotes: 'Slow',
    });
    const { company, admin, owner, phone, job } = day;
    const stored = (await readDay(phone.database, owner)).jobs;
    const times = await phone.doJob(job);
    await phone.sync();
    const { startTime, completionTime } = times;
    expect(await day.show()).toMatchObject({ startTime, completionTime, weightLbs: 4260 });

    const driver = await company.signIn('driver');
    await bookJob(admin, { assignedDriverId: driver.id, paymentMethod: 'bill-account' });
    const fields = Object.keys((await driver.ok.get('/api/jobs/driver'))[0]);
    expect(stored.map(Object.keys)).toEqual([fields]);
    expect(JSON.stringify(await owner.ok.get('/api/jobs/driver'))).not.toMatch(/Slow|777\.00/);
    expect(await owner.ok.get(day.path)).toMatchObject({ officeNotes: 'Slow', jobPrice: '777.00' });
    expect((await owner.get('/api/customers', fromTruck)).status).toBe(403);
  });

  const meanwhile = {
    reassigned: ({ admin, path }) => admin.ok.put(path, { assignedDriverId: null }),
    cancelled: ({ admin, path }) => admin.ok.patch(`${path}/status`, { status: 'cancelled' }),
    completed: ({ admin, path }) => admin.ok.post(`${path}/complete`, { weightLbs: 3000 }),
    changed: ({ admin, path }) => admin.ok.put(path, { serviceAddress: '9 Flint Rd' }),
  };
  test.each(Object.keys(meanwhile))('work waits for the office once their own desk has %s the job', async (cause) => {
    await using day = await startOwnersDay();
    await day.phone.doJob(day.job);
    await meanwhile[cause](day);
    const before = await day.show();

    await day.phone.sync();
    expect([await day.phone.unsent(), await day.show()]).toEqual([[], before]);
    const conflicts = await day.conflicts();
    expect(conflicts).toMatchObject([{ cause, driver: { id: day.owner.id }, weightLbs: 4260, photos: [{}] }]);
    await day.admin.ok.post(`/api/conflicts/${conflicts[0].id}/accept`, {});
    expect(await day.show()).toMatchObject({ status: 'completed', weightLbs: 4260, assignedDriverId: day.owner.id });
  });

  test('a ticket for a billed job is kept, where the desk is refused', async () => {
    await using office = await startCashOffice();
    const owner = await marked(office);
    const job = await office.book('pickup', TODAY, { assignedDriverId: owner.id });
    const path = `/api/jobs/${job.id}`;
    await owner.post(`${path}/complete`, { weightLbs: 3000 }, fromTruck);
    await office.approve(job);

    expect((await owner.post(`${path}/scale-ticket`, { weightLbs: 4260 })).status).toBe(409);
    expect((await owner.post(`${path}/scale-ticket`, { weightLbs: 4260 }, fromTruck)).status).toBe(202);
    expect(await owner.ok.get('/api/conflicts')).toMatchObject([{ cause: 'billed' }]);
  });

  test("a 1.0.0 app's work is known by who recorded it", async () => {
    await using day = await startOwnersDay();
    await meanwhile.cancelled(day);
    expect((await day.owner.post(`${day.path}/complete`, { recordedBy: day.owner.id })).status).toBe(202);
    expect(await day.owner.ok.post(`${day.path}/complete`, {})).toMatchObject({ status: 'completed' });
  });

  test.each(['dispatcher', 'office'])('work still arrives from the %s role after the mark is gone', async (role) => {
    await using day = await startOwnersDay(role);
    await day.phone.doJob(day.job);
    await change(day.company, day.owner, { alsoDrives: false });

    await day.phone.sync();
    expect(await day.show()).toMatchObject({ status: 'scheduled', assignedDriverId: null });
    expect(await day.conflicts()).toMatchObject([{ cause: 'reassigned', weightLbs: 4260 }]);
  });

  test('work outlasts a restore to before the mark', async () => {
    await using company = await startTestCompany();
    const { admin } = company;
    const job = await bookJob(admin);
    const backup = await admin.ok.post('/api/backups');
    await marked(company);
    await admin.ok.put(`/api/jobs/${job.id}`, { assignedDriverId: admin.id });
    const phone = await loadedPhone(company, admin);
    await phone.doJob(job);
    await phone.sync();

    expect((await restore(admin, { path: backup.path })).status).toBeLessThan(300);
    await admin.ok.post('/api/login', { username: admin.username, password: PASSWORD });
    await phone.sync();
    expect(await admin.ok.get('/api/conflicts')).toMatchObject([{ jobId: job.id, cause: 'reassigned', photos: [{}] }]);
  });

  test("a dispatcher loads an admin's rescue file once, and gains none of their rights", async () => {
    await using day = await startOwnersDay();
    const { company, owner, phone, job } = day;
    const dispatcher = await company.signIn('dispatcher');
    await phone.doJob(job);
    const report = await sendRescueFile(networkOf(company, dispatcher), await makeRescueFile(phone.database));
    await phone.sync();
    expect([report.loadedCount, fieldEvents(company, job), await phone.unsent()]).toEqual([3, wholeJob, []]);

    const forOwner = { [ON_BEHALF_HEADER]: String(owner.id) };
    expect((await dispatcher.post(`${day.path}/complete`, {}, forOwner)).body).not.toHaveProperty('billedAmount');
    expect((await dispatcher.post(`/api/jobs/${(await bookJob(owner)).id}/complete`, {}, forOwner)).status).toBe(404);
    expect((await dispatcher.get('/api/users', forOwner)).status).toBe(403);
  });

  test('they take back only what a driver could, whatever they have done at the desk', async () => {
    await using day = await startOwnersDay();
    const { company, owner, phone, job, path } = day;
    const takenAt = await phone.photo(job, 'arrival');
    await phone.start(job);
    await phone.sync();
    await owner.ok.put(path, { assignedDriverId: (await company.signIn('driver')).id, status: 'in-progress' });
    await phone.report(job, 'undo-start', {});
    await phone.sync();
    expect(await day.show()).toMatchObject({ status: 'in-progress' });

    await owner.ok.put(path, { assignedDriverId: owner.id });
    const anothers = await addPhoto(await company.signIn('staff'), job, { step: 'dump-site' });
    await owner.ok.patch(`${path}/status`, { status: 'completed' });
    await phone.report(job, 'remove-photo', { step: 'arrival', takenAt });
    await phone.sync();
    expect(idsOf((await day.show()).photos)).toEqual([anothers.id]);
    expect((await owner.delete(`/api/photos/${anothers.id}`, fromTruck)).status).toBe(403);
  });

  test("an extra is a driver's, and one sold at the desk is not the phone's to change", async () => {
    await using day = await startOwnersDay();
    const { owner, path } = day;
    const { id: feeId } = await owner.ok.post('/api/fees', { name: 'Mattress', amount: 35 });
    const [sold, found] = [randomUUID(), randomUUID()];
    await owner.post(`${path}/extras`, { feeId, uuid: sold });
    await owner.post(`${path}/extras`, { feeId, uuid: found }, fromTruck);
    for (const uuid of [sold, found]) await owner.post(`${path}/change-extra`, { uuid, quantity: 3 }, fromTruck);

    expect((await owner.ok.get('/api/jobs/driver'))[0].extras).toMatchObject([
      { isBooked: true, quantity: 1, addedById: null },
      { isBooked: false, quantity: 3, addedById: owner.id },
    ]);
  });
});

describe('money', () => {
  test('cash from the road is with them until a cash-up, and cash from the counter is not', async () => {
    await using office = await startCashOffice();
    const owner = await marked(office);
    const stop = () => office.stop({ assignedDriverId: owner.id });
    const [onRoad, atCounter] = [await stop(), await stop()];
    await owner.post(`/api/jobs/${onRoad.id}/complete`, { collectedAmount: '450' }, fromTruck);
    const { id: jobId, customerId } = atCounter;
    await owner.ok.post('/api/payments', { customerId, jobId, amount: '450', method: 'cash' });
    await owner.post(`/api/jobs/${jobId}/complete`, {}, fromTruck);

    expect(await office.lines(owner)).toMatchObject([{ jobId: onRoad.id, reported: '450.00' }]);
    expect((await office.waiting()).entries).toMatchObject([{ amount: '450.00' }]);
  });

  test("they are paid and reported for their own stops, and not for others' that they complete at the desk", async () => {
    await using company = await startTestCompany({ now: '2027-03-20T15:00:00Z' });
    const owner = await marked(company);
    const pay = await payOffice(company);
    expect((await owner.ok.get(PAY)).drivers).toContainEqual(
      expect.objectContaining({ id: owner.id, isDriving: true }),
    );
    await pay.setRates('2027-03-01', { pickup: '40' });
    for (const driver of [owner, pay.dan, pay.dan, undefined]) await pay.done(driver, '2027-03-02');

    expect([(await pay.sheet(owner)).lines.length, (await pay.sheet(pay.dan)).lines.length]).toEqual([1, 2]);
    expect(await pay.period()).toMatchObject({ total: '120.00', jobsWithoutDriver: [expect.any(Number)] });
    const report = await owner.ok.get('/api/reports/by-driver?from=2027-03-01&to=2027-03-31');
    expect(report).toContainEqual(expect.objectContaining({ name: owner.name, jobs: 1 }));
  });
});

test.each(modelSeeds(2))('no change of role or mark loses or forces waiting work (seed %i)', async (seed) => {
  await using day = await startOwnersDay('dispatcher');
  const { company, admin, owner, phone } = day;
  const dice = createDice(seed);
  let [role, alsoDrives] = ['dispatcher', true];

  for (let round = 0; round < 6; round++) {
    const job = await bookJob(admin, { assignedDriverId: owner.id });
    await phone.sync();
    await phone.complete(job);

    let isKept = true;
    for (let count = dice.between(1, 2); count > 0; count--) {
      const sent = { role: dice.pick(roles), alsoDrives: dice.pick([true, false]) };
      delete sent[dice.pick(['role', 'alsoDrives', 'neither'])];
      role = sent.role ?? role;
      alsoDrives = role !== 'driver' && (sent.alsoDrives ?? alsoDrives);
      isKept &&= role === 'driver' || alsoDrives;
      expect(await change(company, owner, sent)).toMatchObject({ role, alsoDrives });
    }

    await phone.sync();
    const { status } = await admin.ok.get(`/api/jobs/${job.id}`);
    const waits = (await day.conflicts()).some(({ jobId }) => jobId === job.id);
    expect([status, waits, await phone.unsent()]).toEqual([isKept ? 'completed' : 'scheduled', !isKept, []]);
    ({ alsoDrives } = await change(company, owner, { alsoDrives: true }));
  }
});
