// Loads are left, given out and dumped while phones sync when they please. No ticket may be lost, and no load forgotten.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOpen } from '#shared/values/job-kinds.ts';
import { backUpInPlace } from '#tests/support/backups.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { networkOf, rescue } from '#tests/support/outbox.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';
import { giveDump, loadsInYard, yardPhone } from '#tests/support/yard-dumps.ts';

const STEPS = 80;
/** A day goes on until it has this many, so that no seed passes without a ticket to lose. */
const FEWEST_TICKETS = 3;

const idsOf = (records) => records.map(({ id }) => id).toSorted((one, other) => one - other);

async function startYardDay(company, jobCount) {
  const { admin } = company;
  const customerId = (await addCustomer(admin)).id;
  const people = [];
  for (const name of ['Hal Hauler', 'Dora Dumper', 'Tom Third']) people.push(await company.signIn('driver', name));
  await admin.ok.post('/api/containers/range', { from: 'B1', to: `B${jobCount + 1}`, size: '20-yard' });
  const jobs = [];
  while (jobs.length < jobCount) {
    const booking = { customerId, scheduledDate: company.today(), assignedDriverId: people[jobs.length % 2].id };
    jobs.push(await bookJob(admin, booking));
  }
  const phones = [];
  for (const person of people) phones.push(await yardPhone(company, person));
  return { jobs, phones };
}

test.for(modelSeeds(4))('every ticket is kept, and the yard holds what nobody dumped: seed %i', async (seed) => {
  await using company = await startTestCompany();
  const { admin } = company;
  const { jobs, phones } = await startYardDay(company, 6);
  const dice = await fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: STEPS * 100 });
  const pick = (choices) => choices[dice.pop() % (choices.length || 1)];

  const leftAt = new Map();
  const dumped = new Set();
  const tickets = [];
  const deleted = new Set();
  let weightLbs = 4000;
  /** Done on the server, as opposed to on a phone that has yet to sync. */
  const isCompleted = async ({ id }) => (await admin.get(`/api/jobs/${id}`)).body.status === 'completed';

  const weakSignal = (person) => async (path, request) => {
    const reply = await networkOf(company, person)(path, request);
    return pick([0, 1, 2, 3, 4, 5]) === 0 ? Response.error() : reply;
  };
  const sync = (phone = pick(phones)) => phone.sync(weakSignal(phone.person));

  async function leave(phone = pick(phones)) {
    const job = pick((await phone.stops()).filter((stop) => isOpen(stop) && !leftAt.has(stop.id)));
    if (job) leftAt.set(job.id, await phone.leave(job, { containerTaken: `B${job.id}` }));
  }
  async function dump(phone = pick(phones)) {
    const load = pick(await phone.loads());
    if (!load) return;
    const isTicketLater = load.status === 'waiting' && pick([true, false, false]);
    if (!isTicketLater) tickets.push({ id: load.id, weightLbs: (weightLbs += 20) });
    if (!isTicketLater) await phone.ticketPhoto(load, tickets.length);
    await phone.dump(load, isTicketLater ? {} : { weightLbs: String(weightLbs) });
    dumped.add(load.id);
  }
  async function give() {
    const load = pick(await loadsInYard(admin));
    if (load) await giveDump(admin, load, pick([...phones, {}]).person, { index: pick([0, undefined]) });
  }
  async function reopenAndMend(job = pick(jobs)) {
    if (!(await isCompleted(job))) return;
    await admin.ok.patch(`/api/jobs/${job.id}/status`, { status: pick(['scheduled', 'cancelled']) });
    expect(idsOf(await loadsInYard(admin))).not.toContain(job.id);
    await sync();
    await admin.ok.patch(`/api/jobs/${job.id}/status`, { status: 'completed', completionTime: leftAt.get(job.id) });
  }
  async function remove(job = pick(jobs)) {
    if (deleted.size > 0 || !(await isCompleted(job))) return;
    await admin.ok.post('/api/jobs/bulk-delete', { jobIds: [job.id] });
    deleted.add(job.id);
  }

  const steps = [leave, leave, give, give, give, sync, sync, sync, sync, sync, dump, reopenAndMend, remove];
  for (let step = 0; step < STEPS || tickets.length < FEWEST_TICKETS; step++) {
    await pick(steps)();
    const loadedBoxes = await admin.ok.get('/api/containers?status=loaded');
    const inYard = await loadsInYard(admin);
    expect(loadedBoxes.map(({ number }) => number)).toEqual(idsOf(inYard).map((id) => `B${id}`));
  }
  for (const phone of [...phones, ...phones]) await phone.sync();

  const inYard = await loadsInYard(admin);
  const waiting = [...leftAt.keys()].filter((id) => !dumped.has(id) && !deleted.has(id));
  expect(idsOf(inYard)).toEqual(waiting.toSorted((one, other) => one - other));
  for (const phone of phones) {
    const isTheirs = ({ assignedDriverId }) => assignedDriverId === phone.person.id;
    const shown = (await phone.loads()).filter((load) => load.status === 'waiting' && !load.loadedInEpoch);
    expect([await phone.unsent(), idsOf(shown.filter(isTheirs))]).toEqual([[], idsOf(inYard.filter(isTheirs))]);
  }

  const conflicts = await admin.ok.get('/api/conflicts');
  for (const ticket of tickets) {
    const withOffice = conflicts.filter(({ jobId }) => jobId === ticket.id).flatMap(({ reports }) => reports);
    const onJob = company.server.services.db.$client.prepare('select weight_lbs from jobs where id = ?').pluck();
    expect([onJob.get(ticket.id), ...withOffice.map((report) => report.weightLbs)]).toContain(ticket.weightLbs);
  }
  for (const job of jobs.filter(({ id }) => leftAt.has(id) && !deleted.has(id))) {
    const kept = { assignedDriverId: job.assignedDriverId, completionTime: leftAt.get(job.id) };
    expect(await admin.ok.get(`/api/jobs/${job.id}`)).toMatchObject(kept);
  }
});

test('one phone leaves and dumps a load without a signal in between', async () => {
  await using company = await startTestCompany();
  const { jobs, phones } = await startYardDay(company, 1);
  const [hal] = phones;
  await hal.leave(jobs[0], { containerTaken: 'B1' });
  const [load] = await hal.loads();
  expect(load).toMatchObject({ containerNumber: 'B1', size: '20-yard', status: 'waiting' });
  await hal.ticketPhoto(load);
  const dumpedAt = await hal.dump(load, { weightLbs: '6000' });
  expect(await hal.loads()).toEqual([]);

  await hal.sync();
  expect(await company.admin.ok.get(`/api/jobs/${load.id}`)).toMatchObject({ weight: 3, photoCount: 1 });
  expect([await company.admin.ok.get(`/api/yard-dumps/${load.id}`), await hal.loads()]).toMatchObject([
    { dumpedAt },
    [],
  ]);
});

test('a load that is taken away stays on the phone, and can still be dumped', async () => {
  await using company = await startTestCompany();
  const { jobs, phones } = await startYardDay(company, 1);
  const [hal, dora, tom] = phones;
  await hal.leave(jobs[0]).then(() => hal.sync());
  for (const phone of [dora, tom]) await giveDump(company.admin, jobs[0], phone.person).then(() => phone.sync());
  await dora.sync();
  const [load] = await dora.loads();
  expect(load.loadedInEpoch).toBeDefined();

  await dora.dump(load, { weightLbs: '6000' }).then(() => dora.sync());
  expect(await company.admin.ok.get(`/api/yard-dumps/${load.id}`)).toMatchObject({ driverName: 'Dora Dumper' });
  expect([await dora.loads(), await company.admin.ok.get('/api/conflicts')]).toEqual([[], []]);
});

/** Hal leaves a load in the yard and Dora is given its dump, both since the backup that `restore` goes back to. */
async function handOverAfterBackup(company) {
  const { jobs, phones } = await startYardDay(company, 1);
  const [[job], [hal, dora]] = [jobs, phones];
  const restore = await backUpInPlace(company);
  await hal.leave(job).then(() => hal.sync());
  await giveDump(company.admin, job, dora.person).then(() => dora.sync());
  return { job, hal, dora, restore };
}

test.for(['hauler', 'dumper'])('after a restore the ticket comes again, if the %s syncs first', async (first) => {
  await using company = await startTestCompany();
  const { admin } = company;
  const { job, hal, dora, restore } = await handOverAfterBackup(company);
  await dora.ticketPhoto(job);
  await dora.dump(job, { weightLbs: '6000' }).then(() => dora.sync());

  await restore();
  for (const phone of first === 'hauler' ? [hal, dora] : [dora, hal]) await phone.sync();
  const conflicts = await admin.ok.get('/api/conflicts');
  expect(conflicts).toHaveLength(first === 'hauler' ? 0 : 1);
  for (const { id } of conflicts) await admin.ok.post(`/api/conflicts/${id}/accept`, {});
  const restored = { weight: 3, photoCount: 1, assignedDriverId: hal.person.id };
  expect([await admin.ok.get(`/api/jobs/${job.id}`), await loadsInYard(admin)]).toMatchObject([restored, []]);
});

test('a dump with no ticket outlives a restore that lost the haul, and its ticket is still asked for', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const { job, hal, dora, restore } = await handOverAfterBackup(company);
  await dora.dump(job).then(() => dora.sync());

  await restore();
  for (const phone of [dora, hal, dora]) await phone.sync();
  expect([await loadsInYard(admin), await dora.loads()]).toMatchObject([[], [{ status: 'needs-ticket' }]]);
  await dora.dump(job, { weightLbs: '6000' }).then(() => dora.sync());
  expect([await dora.unsent(), await admin.ok.get('/api/conflicts')]).toMatchObject([[], [{ weight: 3 }]]);
});

test.for([
  ['before', 'cancelled'],
  ['before', 'given to another'],
  ['after', 'cancelled'],
])('a load dumped %s its late haul is accepted stays dumped, and its ticket is owed: %s', async ([when, fate]) => {
  await using company = await startTestCompany();
  const { admin } = company;
  const { jobs, phones } = await startYardDay(company, 1);
  const [[job], [hal, dora]] = [jobs, phones];
  const change = fate === 'cancelled' ? { status: 'cancelled' } : { assignedDriverId: dora.person.id };
  await admin.ok.put(`/api/jobs/${job.id}`, change);
  await hal.leave(job);
  if (when === 'before') await hal.dump(job);
  await hal.sync();
  const [{ id }] = await admin.ok.get('/api/conflicts');
  await admin.ok.post(`/api/conflicts/${id}/accept`, {});
  if (when === 'after') await hal.dump(job);
  await hal.sync();
  expect([await loadsInYard(admin), await hal.loads()]).toMatchObject([[], [{ status: 'needs-ticket' }]]);
});

test("a rescue file says that a ticket waits for the office, and the ticket's photo does not ask again", async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const { jobs, phones } = await startYardDay(company, 1);
  const [[job], [hal, dora]] = [jobs, phones];
  await hal.leave(job).then(() => hal.sync());
  await giveDump(admin, job, dora.person).then(() => dora.sync());
  await admin.ok.patch(`/api/jobs/${job.id}/status`, { status: 'cancelled' });
  await dora.ticketPhoto(job);
  await dora.dump(job, { weightLbs: '6000' });
  const losingPhotos = (person) => (path, request) =>
    path.endsWith('/photo') ? Promise.resolve(Response.error()) : networkOf(company, person)(path, request);
  await dora.sync(losingPhotos(dora.person));
  const [{ id }] = await admin.ok.get('/api/conflicts');
  await admin.ok.post(`/api/conflicts/${id}/dismiss`, {});
  await dora.sync();
  expect([await dora.unsent(), await admin.ok.get('/api/conflicts')]).toEqual([[], []]);

  await hal.dump(job, { weightLbs: '7000' });
  expect(await rescue(company, hal)).toMatchObject({ loadedCount: 1, conflictCount: 1 });
});
