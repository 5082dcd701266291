import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { reverseMoves } from '#shared/rules/dispatch/route-order.ts';
import { dayChanges } from '#server/features/dispatch/stop-news/index.ts';
import { startBooks } from '#tests/support/books.ts';
import { form } from '#tests/support/client.ts';
import { piles, startLandfill, statementOf } from '#tests/support/landfill.ts';
import { moneyLeft, rowsOf } from '#tests/support/money-left.ts';
import { issueOf } from '#tests/support/monitoring.ts';
import { planSteps } from '#tests/support/query-plans.ts';
import { photoFile } from '#tests/support/records.ts';
import { giveDump, loadsInYard } from '#tests/support/yard-dumps.ts';

const TODAY = '2027-03-20';
const LEFT_AT = '2027-03-12T22:30:00.000Z';
const DUMPED_AT = '2027-03-19T13:00:00.000Z';

/** Hal left box 20-07 in the yard on March 12. Its price includes 2 tons, and each more costs $80.00. */
async function startWithLoad() {
  const books = await startBooks();
  const { admin } = books;
  const [hal, dora] = [await books.signIn('driver', 'Hal Hauler'), await books.signIn('driver', 'Dora Dumper')];
  const landfill = await admin.ok.post('/api/dump-sites', { name: 'Landfill', address: '1 Dump Rd', costPerTon: 50 });
  const box = await admin.ok.post('/api/containers', { number: '20-07', size: '20-yard' });
  await books.done('drop-off', '2027-03-08');
  const booking = { assignedDriverId: hal.id, dropOffSiteId: landfill.id, paymentMethod: 'bill-account' };
  const job = await books.book('pickup', '2027-03-12', booking);
  const path = `/api/jobs/${job.id}`;
  await hal.ok.post(`${path}/complete`, { completionTime: LEFT_AT, containerTaken: '2007', loadedInYard: true });

  return Object.assign(books, {
    hal,
    dora,
    landfill,
    job,
    path,
    record: () => admin.ok.get(path),
    load: () => admin.ok.get(`/api/yard-dumps/${job.id}`),
    boxStatus: async () => (await admin.ok.get(`/api/containers/${box.id}`)).status,
    dump: (person, fields = {}) =>
      person.post(`/api/yard-dumps/${job.uuid}/dump`, { occurredAt: DUMPED_AT, ...fields }),
    onPhoneOf: async (person) => (await person.ok.get('/api/phones/day')).yardDumps,
  });
}

test('a company that never leaves a load has nothing of it on its board or phones', async () => {
  await using books = await startBooks();
  const driver = await books.signIn('driver');
  await books.done('pickup', TODAY, { assignedDriverId: driver.id });
  expect(await books.admin.ok.get('/api/board')).not.toHaveProperty('yardDumps');
  expect(await driver.ok.get('/api/phones/day')).not.toHaveProperty('yardDumps');
});

test("another driver dumps the load, and only the ticket reaches the hauler's job", async () => {
  await using yard = await startWithLoad();
  const { admin, dora, job } = yard;
  const before = await yard.record();
  const board = await admin.ok.get('/api/board');
  expect(board).toMatchObject({ stops: [], yardDumps: [{ id: job.id, assignedDriverId: null, loadedAt: LEFT_AT }] });
  expect(board.yardDumps[0]).toMatchObject({ containerNumber: '20-07', size: '20-yard', dumpName: 'Landfill' });
  expect(board.week.map(({ jobs }) => jobs)).toEqual([0, 0, 0, 0, 0, 0, 0]);
  expect(await yard.boxStatus()).toBe('loaded');
  expect((await yard.dump(dora, { weight: 3 })).status).toBe(404);

  const woken = once(dayChanges(yard.server.services.db), String(dora.id));
  await giveDump(admin, job, dora);
  await woken;
  expect(await yard.onPhoneOf(dora)).toMatchObject([{ uuid: job.uuid, scheduledDate: `${TODAY}T00:00` }]);
  const reply = await yard.dump(dora, {
    weight: 3,
    scaleTicketNumber: 'T-1',
    dumpSiteId: yard.landfill.id,
    notes: 'Hi',
  });
  expect(reply.body).toEqual({ success: true });
  await dora.ok.post(`/api/yard-dumps/${job.uuid}/photo`, form({ photo: photoFile() }));

  const { assignedDriverId, completionTime, serviceDate, completionNotes } = before;
  const after = await yard.record();
  expect(after).toMatchObject({ assignedDriverId, completionTime, serviceDate, completionNotes });
  expect(after).toMatchObject({ weight: 3, totalDumpCost: '150.00', photos: [{ step: 'scale-ticket' }] });
  expect((await yard.charges(job)).lines).toMatchObject([{ kind: 'base' }, { kind: 'extra-tons', amount: '80.00' }]);
  expect(await yard.load()).toMatchObject({ status: 'dumped', dumpedAt: DUMPED_AT, driverName: dora.name });
  expect([await yard.boxStatus(), await loadsInYard(admin), await yard.onPhoneOf(dora)]).toEqual(['yard', [], []]);

  const tries = [dora.get(yard.path), dora.get(after.photos[0].url), dora.post(`${yard.path}/complete`, { weight: 1 })];
  expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([404, 404, 404]);
  expect(await dora.ok.get('/api/jobs/driver')).toEqual([]);
});

describe('on the board', () => {
  test('it takes a place among the stops, and an undo is refused once it is dumped', async () => {
    await using yard = await startWithLoad();
    const { admin, dora, job } = yard;
    const stops = [];
    for (const time of ['08:00', '10:00'])
      stops.push(await yard.book('drop-off', `${TODAY}T${time}`, { assignedDriverId: dora.id }));
    const move = (moves) => admin.post('/api/board/moves', { moves });

    const moves = await giveDump(admin, job, dora, { index: 1 });
    const day = await dora.ok.get('/api/phones/day');
    expect([day.jobs[0], ...day.yardDumps, day.jobs[1]].map(({ routePosition }) => routePosition)).toEqual([1, 2, 3]);
    expect((await admin.ok.get('/api/board/route-sheets')).map(({ id }) => id)).toEqual(stops.map(({ id }) => id));

    await move(reverseMoves(moves));
    expect(await yard.onPhoneOf(dora)).toEqual([]);
    await move(moves);
    await yard.dump(dora);
    expect((await move(reverseMoves(moves))).status).toBe(409);
  });

  test("it waits on every day's board, then on its driver's day, and comes back when the driver is deleted", async () => {
    await using yard = await startWithLoad();
    const { admin, dora, job } = yard;
    const days = ['2027-03-11', '2027-03-12', TODAY, '2027-03-22', '2027-03-23'];
    const counts = () =>
      Promise.all(days.map(async (day) => (await admin.ok.get(`/api/yard-dumps?date=${day}`)).length));
    expect(await counts()).toEqual([0, 1, 1, 1, 1]);
    await giveDump(admin, job, dora, { date: '2027-03-22' });
    expect(await counts()).toEqual([0, 0, 0, 1, 0]);
    yard.setClock('2027-03-23T15:00:00Z');
    expect(await counts()).toEqual([0, 0, 0, 1, 1]);

    await admin.ok.delete(`/api/users/${dora.id}`);
    expect(await counts()).toEqual([0, 1, 1, 1, 1]);
    await expect(giveDump(admin, job, dora)).rejects.toThrow(/driver/i);
  });

  test('neither it nor a phone reads the history of jobs', async () => {
    await using yard = await startWithLoad();
    const steps = await planSteps(yard, () => Promise.all([yard.admin.ok.get('/api/board'), yard.onPhoneOf(yard.hal)]));
    expect(steps).toContain('SCAN yard_dumps USING INDEX yard_dumps_waiting');
    expect(steps.filter((step) => /^SCAN (jobs|conflicts|box_stays|container_moves)/.test(step))).toEqual([]);
  });
});

describe('a second step', () => {
  test('with the ticket later, whoever dumped it is asked for that, and the time of the dump stands', async () => {
    await using yard = await startWithLoad();
    const { admin, hal, dora, job } = yard;
    await giveDump(admin, job, dora);
    await yard.dump(dora);
    expect([await yard.onPhoneOf(hal), await yard.onPhoneOf(dora)]).toMatchObject([[], [{ status: 'needs-ticket' }]]);
    expect(await yard.boxStatus()).toBe('yard');
    await yard.dump(dora, { weight: 3, occurredAt: null });
    expect(await yard.load()).toMatchObject({ status: 'dumped', dumpedAt: DUMPED_AT });
  });

  test('a clock that runs ahead dates no dump in the future', async () => {
    await using yard = await startWithLoad();
    await yard.dump(yard.hal, { occurredAt: '2028-03-20T12:00:00Z' });
    expect((await yard.load()).dumpedAt).toContain(TODAY);
  });

  test('of two drivers, the first ticket is on the job and the second waits for the office', async () => {
    await using yard = await startWithLoad();
    const { admin, hal, dora, job } = yard;
    await giveDump(admin, job, dora);
    await giveDump(admin, job, null);
    expect((await yard.dump(dora, { weight: 3, scaleTicketNumber: 'D' })).status).toBe(200);
    const { conflictId } = (await yard.dump(hal, { weight: 4 })).body;
    expect(await admin.ok.get('/api/conflicts')).toMatchObject([{ id: conflictId, cause: 'weighed', weight: 4 }]);
    await admin.ok.post(`/api/conflicts/${conflictId}/accept`, {});
    expect(await yard.record()).toMatchObject({ weight: 4, scaleTicketNumber: null, assignedDriverId: hal.id });
  });

  test.for([
    ['reopened', ({ admin, path }) => admin.ok.patch(`${path}/status`, { status: 'scheduled' }), undefined],
    ['cancelled', ({ admin, path }) => admin.ok.patch(`${path}/status`, { status: 'cancelled' }), 'cancelled'],
    ['deleted', ({ admin, job }) => admin.ok.post('/api/jobs/bulk-delete', { jobIds: [job.id] }), 'deleted'],
    ['not in the yard', ({ admin, path }) => admin.ok.put(path, { loadedInYard: false }), undefined],
  ])(
    'a job that is %s has no yard dump, and still gets the ticket of a phone that was offline',
    async ([, undo, cause]) => {
      await using yard = await startWithLoad();
      const { admin, hal, dora, job } = yard;
      await giveDump(admin, job, dora);
      await undo(yard);
      expect([await loadsInYard(admin), await yard.onPhoneOf(dora)]).toEqual([[], []]);

      await yard.dump(dora, { weight: 3 });
      const conflicts = await admin.ok.get('/api/conflicts');
      expect(conflicts.map((each) => each.cause)).toEqual(cause ? [cause] : []);
      for (const { id } of conflicts) await admin.ok.post(`/api/conflicts/${id}/accept`, {});
      await admin.ok.patch(`${yard.path}/status`, { status: 'completed' });
      expect(await yard.record()).toMatchObject({ weight: 3, assignedDriverId: hal.id });
      expect(await loadsInYard(admin)).toEqual([]);
    },
  );

  test('a dump may arrive before its completion, and a later trip leaves a new load', async () => {
    await using yard = await startWithLoad();
    const { admin, hal } = yard;
    const job = await yard.book('live-load', '2027-03-18', { assignedDriverId: hal.id });
    const leave = (completionTime) =>
      hal.ok.post(`/api/jobs/${job.id}/complete`, { completionTime, loadedInYard: true });
    const load = () => admin.ok.get(`/api/yard-dumps/${job.id}`);
    await hal.ok.post(`/api/yard-dumps/${job.uuid}/dump`, { occurredAt: DUMPED_AT });
    await leave('2027-03-18T22:00:00Z');
    expect(await load()).toMatchObject({ status: 'needs-ticket', dumpedAt: DUMPED_AT, size: null });

    await admin.ok.patch(`/api/jobs/${job.id}/status`, { status: 'scheduled' });
    await leave('2027-03-19T22:00:00Z');
    expect(await load()).toMatchObject({ status: 'waiting', dumpedAt: null });
  });

  test('a weight typed on the job counts as the dump, until it is taken off again', async () => {
    await using yard = await startWithLoad();
    const { admin, dora, job } = yard;
    await giveDump(admin, job, dora);
    await admin.ok.put(yard.path, { weight: 3 });
    expect([await yard.load(), await yard.boxStatus()]).toMatchObject([{ status: 'dumped', dumpedAt: null }, 'yard']);
    await admin.ok.put(yard.path, { weight: null });
    expect([await yard.onPhoneOf(dora), await yard.boxStatus()]).toMatchObject([[{ status: 'waiting' }], 'loaded']);
  });

  test('a desk records a dump and undoes it, and the wrong ticket is kept beside the job', async () => {
    await using yard = await startWithLoad();
    const { admin, job } = yard;
    const undo = () => admin.post(`/api/yard-dumps/${job.id}/undo-dump`);
    expect((await undo()).status).toBe(409);
    await yard.dump(admin, { weight: 3, scaleTicketNumber: 'WRONG' });
    expect((await undo()).status).toBe(200);
    expect(await yard.record()).toMatchObject({ weight: null, scaleTicketNumber: null, totalDumpCost: null });
    expect(JSON.stringify(await admin.ok.get(`${yard.path}/reports`))).toContain('WRONG');
    expect([(await yard.load()).status, await yard.boxStatus()]).toEqual(['waiting', 'loaded']);

    const straight = await yard.done('pickup', TODAY);
    expect((await admin.post(`/api/yard-dumps/${straight.id}/dump`, { weight: 1 })).status).toBe(409);
  });
});

describe('the billing office', () => {
  test('is told that the load is in the yard, and not that its ticket is lost', async () => {
    await using yard = await startWithLoad();
    const { clerk, job } = yard;
    const { reasons } = await clerk.ok.get('/api/reconciliation/bulk/preview');
    expect(reasons).toContainEqual({ reason: 'in-yard', jobs: 1, jobIds: [job.id] });
    expect(reasons.map(({ reason }) => reason)).not.toContain('no-weight');
    const { heldBack } = await clerk.ok.post('/api/bill-runs?preview=true', { through: TODAY, extraDays: false });
    expect(heldBack[0].message).toContain(`The load of job #${job.id} is still in the yard.`);
    const row = rowsOf(await moneyLeft(clerk)).find(({ kind }) => kind === 'no-weight');
    expect(row.notes[0]).toEqual({ kind: 'stillInYard' });
    expect(await issueOf(yard, 'missingTickets')).toBeUndefined();

    await yard.dump(yard.hal, { occurredAt: '2027-03-13T15:00:00Z' });
    expect(await issueOf(yard, 'missingTickets')).toBeDefined();
  });

  test.for(['dora', 'admin'])('gets a weight from %s after billing as a late weight', async (who) => {
    await using yard = await startWithLoad();
    const { admin, clerk, dora, job } = yard;
    await giveDump(admin, job, dora);
    await yard.approve(job);
    expect((await yard.dump(yard[who], { weight: 3 })).status).toBe(202);
    expect([await yard.boxStatus(), await yard.onPhoneOf(dora)]).toEqual(['yard', []]);

    const [{ conflictId }] = await clerk.ok.get('/api/adjustments/late-weights');
    expect(await clerk.ok.post(`${yard.path}/adjustments`, { conflictId })).toMatchObject({ difference: '80.00' });
    expect(await yard.load()).toMatchObject({ status: 'dumped', dumpedAt: DUMPED_AT });
  });

  test("is not left with another load's weight to bill, and the right ticket is asked for", async () => {
    await using yard = await startWithLoad();
    const { admin, hal, job } = yard;
    const undo = () => admin.post(`/api/yard-dumps/${job.id}/undo-dump`);
    await yard.approve(job);
    const { conflictId } = (await yard.dump(hal, { weight: 9 })).body;
    expect((await undo()).status).toBe(409);
    await admin.ok.post(`/api/conflicts/${conflictId}/dismiss`, {});
    expect(await yard.onPhoneOf(hal)).toEqual([]);
    expect((await undo()).status).toBe(200);

    yard.setClock('2027-03-21T15:00:00Z');
    await yard.dump(hal, { occurredAt: null });
    expect(await yard.onPhoneOf(hal)).toMatchObject([{ status: 'needs-ticket' }]);
  });

  test("finds the load on the landfill's statement for the day of its dump", async () => {
    await using office = await startLandfill();
    const leave = async (day) => office.edit(await office.haul(day, null, null), { loadedInYard: true });
    const dump = (job, occurredAt, weight) =>
      office.admin.ok.post(`/api/yard-dumps/${job.id}/dump`, { occurredAt, weight });
    await dump(await leave(5), '2027-03-15T08:00', 3);
    await dump(await leave(30), '2027-04-01T08:00', 2);
    await leave(31);
    const statement = await office.load(statementOf('901,03/15/2027,3,150.00'));
    expect(await office.counts(statement)).toEqual(piles({ matched: 1 }));
  });

  test("is offered a load that nobody recorded as dumped for a statement's ticket, and its weight ends the wait", async () => {
    await using office = await startLandfill();
    const leave = async (day) => office.edit(await office.haul(day, null, null), { loadedInYard: true });
    const [job, later] = [await leave(5), await leave(25)];
    const statement = await office.load(statementOf('901,03/20/2027,3,150.00'));
    const [{ ticket }] = await office.entries(statement);
    expect(await office.clerk.ok.get(`/api/landfill-tickets/${ticket.id}/likely-jobs`)).toMatchObject([
      { jobId: job.id },
    ]);
    await office.decide(statement, '901', 'linked', { jobId: job.id });
    await office.decide(statement, '901', 'taken');
    expect([await office.job(job), await loadsInYard(office.admin)]).toMatchObject([{ weight: 3 }, [{ id: later.id }]]);
  });
});
