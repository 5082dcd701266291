import { randomUUID } from 'node:crypto';
import { Worker } from 'node:worker_threads';
import { describe, expect, test, vi } from 'vitest';
import { limits } from '#shared/limits.ts';
import { importFile, manyJobs } from '#tests/support/imports.ts';
import { loadedPhone, networkOf } from '#tests/support/outbox.ts';
import { DAY, idsOf, leaveInYard, mile, minute, startRoadCompany, weekdays } from '#tests/support/road-company.ts';

/** A delivery of 24 miles and a pickup of 40. On one truck, the pickup's box is delivered on the way home. */
async function startTwoStops() {
  const road = await startRoadCompany();
  const drop = await road.book('drop-off', 12, road.eve);
  const pickup = await road.book('pickup', 5, road.dan);
  return Object.assign(road, { drop, pickup, both: [road.dan, road.eve] });
}

const reasonsOf = ({ unplanned }) => Object.fromEntries(unplanned.map(({ jobId, reason }) => [jobId, reason]));
const placements = async (road) =>
  (await road.openStops())
    .map((stop) => [stop.id, stop.assignedDriverId, stop.routePosition, stop.scheduledDate])
    .toSorted(([one], [other]) => one - other);

describe('a proposal', () => {
  test("makes a pickup's box the next delivery, and writes nothing", async () => {
    await using road = await startRoadCompany();
    const { dan, admin } = road;
    const [drop, pickup] = [await road.book('drop-off', 2), await road.book('pickup', 1)];
    await road.edit(drop, { assignedDriverId: dan.id });
    const far = await road.book('pickup', -6);
    const changes = () => road.server.services.db.$client.prepare('select total_changes()').pluck().get();
    const before = changes();

    const plan = await admin.ok.post('/api/board/plan', { date: DAY, driverIds: [dan.id] });
    expect(plan).toMatchObject({
      routes: [{ driverId: dan.id, jobIds: { length: 3 }, miles: 90 }],
      miles: 90,
      unplanned: [],
      current: { miles: 4 },
    });
    expect(plan.routes[0].jobIds).toEqual(idsOf(far, drop, pickup));
    expect(changes()).toBe(before);
  });

  test('lists what it could not place, and whom that is left with', async () => {
    await using road = await startRoadCompany();
    const { dan, eve } = road;
    const off = await road.signIn('driver', 'Otto Off');
    const closed = await road.addDump('Closed', 4, { openingHours: weekdays(null) });
    const pit = await road.addDump('Pit', null);
    const started = await road.book('drop-off', 1, off);
    await road.start(off, started);
    await road.setOff(off);
    const expected = [
      [await road.book('drop-off', null, dan), 'no-location', dan.id],
      [await road.book('drop-off', null, off), 'no-location', null],
      [await road.book('relocate', 2, null, { dropOffAddress: '9 Unknown Ln' }), 'no-destination', null],
      [await road.book('pickup', 2, dan, { dropOffSiteId: pit.id }), 'no-dump', dan.id],
      [await road.book('pickup', 2, eve), 'other-driver', eve.id],
      [started, 'started', off.id],
      [await road.book('drop-off', 60, dan, { timeWindow: '7 to 8' }), 'window', null],
      [await road.book('pickup', 2, dan, { dropOffSiteId: closed.id }), 'dump-closed', null],
      [await road.book('drop-off', 200, dan), 'shift', null],
    ];
    const taken = await road.book('drop-off', 3, off);

    const plan = await road.plan([dan]);
    expect(plan.unplanned.toSorted((one, other) => one.jobId - other.jobId)).toEqual(
      expected
        .map(([{ id }, reason, driverId]) => ({ jobId: id, reason, driverId }))
        .toSorted((one, other) => one.jobId - other.jobId),
    );
    expect(plan.routes[0].jobIds).toEqual([taken.id]);
    await road.apply(plan);
    for (const [job, , driverId] of expected) expect((await road.job(job)).assignedDriverId).toBe(driverId);
    await road.undo(plan);
    expect((await road.job(taken)).assignedDriverId).toBe(off.id);
  });

  test('keeps to the shift that is asked for, and shares the work when asked to', async () => {
    await using road = await startTwoStops();
    const counts = ({ routes }) => routes.map(({ jobIds }) => jobIds.length).toSorted((one, other) => one - other);
    expect(await road.plan(road.both)).toMatchObject({ miles: 40, current: { miles: 64, minutes: 188 }, minutes: 130 });
    expect(await road.plan(road.both, { shiftMinutes: 120 })).toMatchObject({ miles: 64, moves: [] });
    expect(Object.values(reasonsOf(await road.plan([road.dan], { shiftMinutes: 60 })))).toContain('shift');

    for (const job of [road.drop, road.pickup]) await road.edit(job, { status: 'cancelled' });
    for (let count = 0; count < 8; count++) await road.book('inspection', 0.1);
    expect(counts(await road.plan(road.both))).toEqual([0, 8]);
    expect(counts(await road.plan(road.both, { shareEvenly: true }))).toEqual([4, 4]);
  });

  test('keeps booked times only when asked to', async () => {
    await using road = await startRoadCompany();
    const pickup = await road.book('pickup', 5, null, { scheduledDate: `${DAY}T14:00` });
    const drop = await road.book('drop-off', -12, null, { scheduledDate: `${DAY}T08:00` });
    expect((await road.plan([road.dan])).routes[0].ends).toBeLessThan(minute('11:00'));
    expect((await road.plan([road.dan], { keepBookedTimes: true })).routes[0].visits).toMatchObject([
      { jobId: drop.id, arrives: minute('8:00') },
      { jobId: pickup.id, arrives: minute('14:00') },
    ]);
  });

  test('leaves pinned stops and those with no place their numbers, and puts a first stop first', async () => {
    await using road = await startRoadCompany();
    const { dan } = road;
    const jobs = [
      await road.book('pickup', 5, dan),
      await road.book('inspection', null, dan),
      await road.book('drop-off', -9, dan),
    ];
    await road.pin(jobs[2], dan);
    const first = await road.book('inspection', 19, null, { timeWindow: 'first stop' });
    await road.book('drop-off', 12);

    await road.apply(await road.plan([dan]));
    expect((await road.column(dan)).slice(0, 3)).toEqual(idsOf(first, jobs[1], jobs[2]));
  });

  test('in the afternoon, is for what is left, from where each truck is', async () => {
    await using road = await startRoadCompany();
    const { dan, eve } = road;
    road.setTime('13:00');
    await road.complete(eve, await road.book('pickup', 5, eve));
    const waiting = await road.book('inspection', -3, dan);
    const started = await road.book('inspection', -4, dan);
    await road.start(dan, started);
    const drop = await road.book('drop-off', 12, dan);

    const plan = await road.plan([dan, eve]);
    expect(plan.routes).toMatchObject([
      { jobIds: idsOf(started, waiting), miles: 8 },
      { jobIds: [drop.id], miles: 20, visits: [{ yard: null, arrives: minute('13:16') }] },
    ]);
    await road.apply(plan);
    expect(await road.column(dan)).toEqual(idsOf(started, waiting));

    road.setTime('16:50');
    const tooLate = await road.book('pickup', 5);
    expect(reasonsOf(await road.plan([dan, eve]))[tooLate.id]).toBe('shift');
  });

  test('leaves a stop on the routes when its window or booked time has passed, with a warning', async () => {
    await using road = await startRoadCompany();
    const { dan } = road;
    road.setTime('12:10');
    await road.book('drop-off', 3, dan, { timeWindow: 'AM' });
    await road.book('drop-off', 4, dan, { scheduledDate: `${DAY}T08:00` });
    const unpromised = await road.book('drop-off', 5, null, { timeWindow: 'AM' });

    const plan = await road.plan([dan], { keepBookedTimes: true });
    expect(plan.routes[0].visits).toMatchObject([{ warnings: ['window'] }, { warnings: ['window'] }]);
    expect(reasonsOf(plan)).toEqual({ [unpromised.id]: 'window' });
  });

  test('fetches no box before it is brought, or before it has been emptied', async () => {
    await using road = await startRoadCompany();
    const { admin, dan, eve } = road;
    const at = ({ siteId, serviceAddress }) => ({ siteId, serviceAddress });
    const drop = await road.book('drop-off', 19);
    const pickup = await road.book('pickup', null, null, at(drop));
    expect(reasonsOf(await road.plan([dan, eve]))).toEqual({ [pickup.id]: 'box-order' });
    expect((await admin.ok.get(`/api/board/places?date=${DAY}&jobId=${pickup.id}`)).reason).toBe('box-order');

    await road.drag(drop, dan);
    await road.drag(pickup, eve);
    expect(await road.plan([dan, eve])).toMatchObject({ moves: [], unplanned: [] });

    await road.edit(drop, { timeWindow: 'AM' });
    await road.edit(pickup, { timeWindow: 'PM' });
    expect((await road.plan([dan, eve])).routes.map(({ jobIds }) => jobIds)).toContainEqual(idsOf(drop, pickup));

    await road.complete(dan, drop);
    await road.edit(pickup, { assignedDriverId: null, timeWindow: null });
    expect(reasonsOf(await road.plan([dan, eve]))).toEqual({});
    await road.book('dump-and-return', null, null, { ...at(drop), scheduledDate: `${DAY}T07:00` });
    expect(reasonsOf(await road.plan([dan, eve]))).toEqual({ [pickup.id]: 'box-order' });

    await road.edit(pickup, { type: 'exchange' });
    await road.book('exchange', null, null, at(drop));
    expect(reasonsOf(await road.plan([dan, eve]))).toEqual({});
  });

  test("for tomorrow takes no late stop off a driver's day today, and adds none to it", async () => {
    await using road = await startRoadCompany();
    const { dan, eve } = road;
    const [friday, tomorrow] = [{ scheduledDate: '2027-03-12' }, '2027-03-16'];
    const dans = await road.book('pickup', 5, dan, friday);
    const nobodys = await road.book('pickup', 6, null, friday);
    await road.pin(await road.book('drop-off', 12, eve, { scheduledDate: tomorrow }), eve);

    await road.apply(await road.plan([dan, eve], { date: tomorrow }));
    expect([await road.column(dan), await road.column(eve)]).toEqual([[dans.id], []]);
    await road.edit(nobodys, { ...friday, assignedDriverId: null });
    await road.setOff(dan, true, '2027-03-17');
    await road.apply(await road.plan([eve], { date: '2027-03-17' }));
    expect(await road.column(eve)).toEqual([]);
  });

  test('is the same for the same day, and for the same seed', async () => {
    await using road = await startRoadCompany();
    for (let count = 0; count < 14; count++)
      await road.book(['pickup', 'drop-off', 'exchange'][count % 3], ((count * 7) % 23) - 8);
    const both = [road.dan, road.eve];
    expect(await road.plan(both)).toEqual(await road.plan(both));
    const seeded = await road.plan(both, { seed: 7 });
    await road.restart();
    expect(await road.plan(both, { seed: 7 })).toEqual(seeded);
    await road.apply(seeded);
  });

  test('is refused with the reason', async () => {
    await using road = await startRoadCompany();
    const { admin, dan, eve } = road;
    const refusal = async (drivers, fields?) =>
      (await admin.post('/api/board/plan', road.planBody(drivers, fields))).body;
    await road.setOff(eve);
    expect((await refusal([dan, eve])).fields).toEqual({ driverIds: 'Eve Early is off that day.' });
    expect((await refusal([dan, dan])).fields).toEqual({ driverIds: 'Dan Driver is chosen twice.' });
    expect((await refusal([admin])).fields).toEqual({ driverIds: expect.stringContaining('driver') });
    expect((await refusal([dan], { date: '2027-03-14' })).fields).toEqual({ date: expect.stringContaining('is over') });

    await importFile(admin, 'jobs', manyJobs(limits.planStops + 1, { Date: '3/15/2027', Status: 'Scheduled' }));
    expect((await refusal([dan])).message).toContain(`up to ${limits.planStops} stops`);

    await admin.ok.patch('/api/settings', { yard: null });
    expect(await refusal([dan])).toMatchObject({ code: 'not_configured', message: expect.stringContaining('yard') });
  });

  test('tells its progress, and ends when its caller hangs up or the server stops', async () => {
    await using road = await startRoadCompany();
    const { admin, dan, eve } = road;
    for (let count = 0; count < 40; count++) await road.book(count % 2 ? 'pickup' : 'drop-off', count / 3);
    const progressOf = async (runId) => (await admin.ok.get(`/api/board/plan/${runId}`)).fraction;
    async function startLongPlan() {
      const [runId, caller] = [randomUUID(), new AbortController()];
      const body = JSON.stringify(road.planBody([dan, eve], { effort: 10, runId }));
      const request = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body, signal: caller.signal };
      const status = networkOf(road, admin)('/api/board/plan', request).then(
        (reply) => reply.status,
        () => 'cut off',
      );
      await expect.poll(() => progressOf(runId), { interval: 10, timeout: 20_000 }).toBeGreaterThan(0);
      return { runId, caller, status };
    }

    using terminate = vi.spyOn(Worker.prototype, 'terminate');
    const first = await startLongPlan();
    const endedBeforeNext = road.plan([dan], { effort: 0.01 }).then(() => terminate.mock.calls.length);
    first.caller.abort();
    expect(await endedBeforeNext).toBeGreaterThan(0);
    expect(await progressOf(first.runId)).toBe(0);

    const last = await startLongPlan();
    await road.stop();
    expect(await last.status).not.toBe(200);
  });
});

describe('applying a plan', () => {
  test('gives the board, the routes and the phones its order, and one Undo takes it back', async () => {
    await using road = await startTwoStops();
    const { dan, eve, drop, pickup } = road;
    await road.pin(pickup, dan);
    const [dansPhone, evesPhone] = [await loadedPhone(road, dan), await loadedPhone(road, eve)];
    for (const phone of [dansPhone, evesPhone]) await phone.see();
    const before = await placements(road);

    const plan = await road.plan([dan, eve]);
    await road.apply(plan);
    for (const phone of [dansPhone, evesPhone]) await phone.sync();
    expect(await road.column(dan)).toEqual(idsOf(pickup, drop));
    expect((await road.routes()).routes).toEqual([plan.routes[0]]);
    expect(idsOf(...(await dansPhone.stops()))).toEqual(idsOf(pickup, drop));
    expect(await dansPhone.news()).toMatchObject([{ kind: 'new', stop: { id: drop.id } }]);
    expect(await evesPhone.news()).toMatchObject([{ kind: 'taken' }]);
    expect((await road.plan([dan, eve])).moves).toEqual([]);
    expect((await road.tryApply(plan)).status).toBe(409);

    await road.undo(plan);
    expect(await placements(road)).toEqual(before);
  });

  test('is refused once anything that it rested on has changed', async () => {
    await using road = await startTwoStops();
    const { admin, dan, eve, drop, pickup, landfill, customerId } = road;
    const third = await road.signIn('driver', 'Tom Third');
    const [spare, other] = [await road.book('inspection', 2, eve), await road.book('inspection', 3, third)];
    const changes = {
      booked: () => road.book('inspection', 4),
      moved: () => road.drag(spare, dan),
      resized: () => road.edit(drop, { dumpsterSize: '30-yard' }),
      window: () => road.edit(drop, { timeWindow: 'AM' }),
      pinned: () => road.pin(spare, dan),
      point: () =>
        admin.ok.put(`/api/customers/${customerId}/sites/${drop.siteId}`, {
          address: drop.serviceAddress,
          ...mile(13),
        }),
      hours: () =>
        admin.ok.put(`/api/dump-sites/${landfill.id}`, { ...landfill, openingHours: weekdays('06:00', '18:00') }),
      dump: () => road.addDump('Quarry', 9),
      speed: () => admin.ok.patch('/api/settings', { planning: { milesPerHour: 35 } }),
      shift: () => admin.ok.patch('/api/settings', { planning: { shiftStart: '06:30' } }),
      yard: () => admin.ok.patch('/api/settings', { yard: mile(1) }),
      started: () => road.start(dan, spare),
      finished: () => road.complete(dan, spare),
      otherOff: () => road.setOff(third),
      cancelled: () => road.edit(other, { status: 'cancelled' }),
      anotherDay: () => road.edit(pickup, { scheduledDate: '2027-03-16' }),
      off: () => road.setOff(eve),
    };
    for (const [name, change] of Object.entries(changes)) {
      const plan = await road.plan([dan, eve], { effort: 0.01 });
      await change();
      const before = await placements(road);
      const reply = await road.tryApply(plan);
      expect([reply.status, reply.body.message], name).toEqual([409, expect.stringContaining('The day has changed')]);
      expect(await placements(road), name).toEqual(before);
    }
  });

  test("is not refused for the clock, a note, another day or another driver's work", async () => {
    await using road = await startTwoStops();
    const third = await road.signIn('driver', 'Tom Third');
    const other = await road.book('inspection', 3, third);
    road.setTime('9:00');
    const plan = await road.plan(road.both);

    road.setTime('9:20');
    await road.edit(road.drop, { notes: 'Gate code 12', jobPrice: 300 });
    await road.book('pickup', 4, road.dan, { scheduledDate: '2027-03-16' });
    await road.setOff(road.dan, true, '2027-03-16');
    await road.complete(third, other);
    await road.admin.ok.patch('/api/settings', { company: { name: 'Other Hauling' } });
    expect((await road.tryApply(plan)).status).toBe(200);

    await road.undo(plan);
    road.setTime('0:05', '2027-03-16');
    expect((await road.tryApply(plan)).body.message).toContain('is over');
  });

  test('cannot be undone once a driver has started a stop that it gave them', async () => {
    await using road = await startTwoStops();
    const { dan, drop, pickup } = road;
    await road.pin(pickup, dan);
    const plan = await road.plan(road.both);
    await road.apply(plan);
    await road.start(dan, pickup);
    await road.start(dan, drop);
    expect((await road.tryUndo(plan)).body.message).toBe(
      `Job #${drop.id} has been started since, so nothing was moved.`,
    );
    expect(await road.column(dan)).toEqual(idsOf(pickup, drop));

    await road.edit(drop, { status: 'scheduled' });
    await road.undo(plan);
    expect(await road.column(dan)).toEqual([pickup.id]);
  });

  test("brings a late stop behind a newer one to the board's day, at no charge and still in its series", async () => {
    await using road = await startRoadCompany();
    const { dan } = road;
    road.setTime('9:00', '2027-03-12');
    const series = { scheduledDate: '2027-03-12', isRecurring: true, recurringFrequency: 'weekly', jobPrice: 250 };
    const late = await road.book('pickup', 5, dan, series);
    road.setTime('5:00');
    const first = await road.book('drop-off', 2, dan, { timeWindow: 'first stop' });

    const plan = await road.plan([dan]);
    await road.apply(plan);
    expect(await road.column(dan)).toEqual(idsOf(first, late));
    const { readyDate, seriesId, jobPrice } = late;
    expect(await road.job(late)).toMatchObject({ scheduledDate: `${DAY}T09:00`, readyDate, seriesId, jobPrice });
    await road.undo(plan);
    expect((await road.job(late)).scheduledDate).toBe(late.scheduledDate);
  });
});

describe('the dump', () => {
  async function planned(road, job) {
    const plan = await road.plan([road.dan]);
    if (plan.moves.length > 0) await road.apply(plan);
    const visit = (await road.routeOf(road.dan)).visits.find(({ jobId }) => jobId === job.id);
    return { plan, visited: visit.dump.name, told: (await road.job(job)).dropOffSiteId };
  }

  test('that a plan chose is put on the job, chosen afresh by the next plan, and taken off by Undo', async () => {
    await using road = await startRoadCompany();
    const pickup = await road.book('pickup', 5);
    expect(await planned(road, pickup)).toMatchObject({ visited: 'Landfill', told: null });

    const quarry = await road.addDump('Quarry', 9);
    const first = await planned(road, pickup);
    expect(first).toMatchObject({ visited: 'Quarry', told: quarry.id });
    await road.edit(pickup, { dropOffSiteId: quarry.id, notes: 'The form sends every field back' });

    const pit = await road.addDump('Pit', 6);
    expect((await road.routeOf(road.dan)).visits[0].dump.name).toBe('Quarry');
    const second = await planned(road, pickup);
    expect(second).toMatchObject({ visited: 'Pit', told: pit.id });

    await road.undo(second.plan);
    expect(await road.job(pickup)).toMatchObject({ dropOffSiteId: quarry.id, dropOffAddress: quarry.address });
    await road.undo(first.plan);
    expect(await road.job(pickup)).toMatchObject({ dropOffSiteId: null, dropOffAddress: null });
  });

  test('that a plan chose is replaced once it has been deleted, even by the only one left', async () => {
    await using road = await startRoadCompany();
    const quarry = await road.addDump('Quarry', 9);
    const pickup = await road.book('pickup', 5);
    await planned(road, pickup);
    await road.admin.ok.delete(`/api/dump-sites/${quarry.id}`);
    const { plan, ...replaced } = await planned(road, pickup);
    expect(replaced).toEqual({ visited: 'Landfill', told: road.landfill.id });
    await road.undo(plan);
    expect((await road.job(pickup)).dropOffSiteId).toBeNull();
  });

  test('that a person named stands through plans and Undo', async () => {
    await using road = await startRoadCompany();
    const { landfill } = road;
    const quarry = await road.addDump('Quarry', 9);
    const pickup = await road.book('pickup', 5);
    const { plan } = await planned(road, pickup);
    await road.edit(pickup, { dropOffSiteId: landfill.id });
    expect(await planned(road, pickup)).toMatchObject({ visited: 'Landfill', told: landfill.id });

    await road.edit(pickup, { dropOffSiteId: quarry.id });
    await road.undo(plan);
    await road.addDump('Pit', 6);
    expect(await planned(road, pickup)).toMatchObject({ visited: 'Quarry', told: quarry.id });
  });

  test('that a plan chose gives way to a typed address, and goes when the job hauls no load any more', async () => {
    await using road = await startRoadCompany();
    const quarry = await road.addDump('Quarry', 9);
    const jobs = [await road.book('pickup', 5), await road.book('pickup', 5), await road.book('pickup', 5)];
    await planned(road, jobs[0]);
    await road.admin.ok.put(`/api/dump-sites/${quarry.id}`, { ...quarry, address: '2 Quarry Rd' });

    const none = { dropOffSiteId: null, dropOffAddress: null };
    expect(await road.edit(jobs[0], { type: 'drop-off' })).toMatchObject(none);
    expect(await road.edit(jobs[1], { type: 'relocate' })).toMatchObject(none);
    const typed = { dropOffAddress: '7 Farm Ln' };
    expect(await road.edit(jobs[2], typed)).toMatchObject({ ...none, ...typed });
  });

  test("takes the load's material, and is its usual one while that is open", async () => {
    await using road = await startRoadCompany();
    const { admin, landfill } = road;
    const concrete = await admin.ok.post('/api/materials', { name: 'Concrete' });
    await admin.ok.post('/api/materials', { name: 'Roofing' });
    const quarry = await road.addDump('Quarry', 9, { materialIds: [concrete.id] });
    const pickup = await road.book('pickup', 5, null, { material: 'Concrete' });
    expect(await planned(road, pickup)).toMatchObject({ visited: 'Quarry', told: quarry.id });

    expect((await road.edit(pickup, { material: 'Roofing' })).dropOffSiteId).toBeNull();
    expect(await planned(road, pickup)).toMatchObject({ visited: 'Landfill', told: landfill.id });

    await road.edit(pickup, { material: 'Concrete' });
    await admin.ok.put(`/api/materials/${concrete.id}`, { name: 'Concrete', dumpSiteId: landfill.id });
    expect(await planned(road, pickup)).toMatchObject({ visited: 'Landfill', told: null });

    await admin.ok.put(`/api/dump-sites/${landfill.id}`, { ...landfill, openingHours: weekdays(null) });
    expect((await road.routeOf(road.dan)).visits[0].warnings).toEqual(['dump-closed']);
    expect(await planned(road, pickup)).toMatchObject({ visited: 'Quarry', told: quarry.id });
  });

  test("that a plan chose is not handed on to a dry run's follow-up or to a series", async () => {
    await using road = await startRoadCompany();
    await road.addDump('Quarry', 9);
    const [blocked, repeated] = [await road.book('pickup', 5), await road.book('pickup', 6)];
    await planned(road, blocked);
    await road.dryRun(road.dan, blocked);
    await road.edit(repeated, { isRecurring: true, recurringFrequency: 'weekly' });
    for (const date of ['2027-03-16', '2027-03-22']) {
      const [next] = await road.openStops(date);
      expect(await road.job(next), date).toMatchObject({ dropOffSiteId: null, dropOffAddress: null });
    }
  });

  test('of a load in the yard is told to its driver, and its finished job is left alone', async () => {
    await using road = await startRoadCompany();
    await road.addDump('Quarry', 9, { costPerTon: 40 });
    const load = await leaveInYard(road, road.eve);
    const job = await road.job(load);
    const { plan } = await planned(road, load);
    expect(await road.openStops()).toMatchObject([{ assignedDriverId: road.dan.id, dumpName: 'Quarry' }]);
    expect(await road.job(load)).toEqual(job);
    await road.undo(plan);
    expect(await road.openStops()).toMatchObject([{ assignedDriverId: null, dumpName: null }]);
  });
});
