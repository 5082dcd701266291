import { expect, test } from 'vitest';
import { planDayMoves, planMoves, reverseMoves, routeOf } from '#shared/rules/dispatch/route-order.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { bookJob } from '#tests/support/records.ts';
import { giveDump } from '#tests/support/yard-dumps.ts';

const MONDAY = '2027-03-15';
const TUESDAY = '2027-03-16';
const onMonday = { now: `${MONDAY}T15:00:00Z` };
const idsOf = (jobs) => jobs.map(({ id }) => id);

async function planDrop(desk, drop) {
  return planMoves((await desk.ok.get('/api/board')).stops, drop, MONDAY);
}

test("the board holds the day's jobs, late ones from earlier days, and the week's load", async () => {
  await using company = await startTestCompany(onMonday);
  const { admin } = company;
  const driver = await company.signIn('driver');
  const today = await bookJob(admin);
  const late = await bookJob(admin, { scheduledDate: '2027-03-10' });
  const tomorrow = await bookJob(admin, { scheduledDate: '2027-03-16', assignedDriverId: driver.id });
  await bookJob(admin, { scheduledDate: '2027-03-10', status: 'completed' });
  await bookJob(admin, { status: 'cancelled' });

  const board = await admin.ok.get('/api/board');
  expect(idsOf(board.stops)).toEqual([today.id, late.id]);
  expect(board.week.slice(0, 3)).toEqual([
    { date: MONDAY, jobs: 1, unassigned: 1 },
    { date: '2027-03-16', jobs: 1, unassigned: 0 },
    { date: '2027-03-17', jobs: 0, unassigned: 0 },
  ]);
  expect(idsOf((await admin.ok.get('/api/board?date=2027-03-16')).stops)).toEqual([tomorrow.id, late.id]);
});

test("the board's order is the phone's and the route sheet's, and a reassigned job loses its place", async () => {
  await using company = await startTestCompany(onMonday);
  const { admin } = company;
  const driver = await company.signIn('driver');
  const early = await bookJob(admin, { scheduledDate: `${MONDAY}T07:00`, assignedDriverId: driver.id });
  const afternoon = await bookJob(admin, { scheduledDate: `${MONDAY}T15:00` });

  const moves = await planDrop(admin, { jobIds: [afternoon.id], driverId: driver.id, index: 0 });
  await admin.ok.post('/api/board/moves', { moves });

  expect(idsOf(await driver.ok.get('/api/jobs/driver'))).toEqual([afternoon.id, early.id]);
  expect(idsOf(await admin.ok.get('/api/board/route-sheets'))).toEqual([afternoon.id, early.id]);
  expect((await admin.ok.put(`/api/jobs/${early.id}`, { assignedDriverId: null })).routePosition).toBeNull();
});

test('an undo that would overwrite what another desk or a driver did is refused whole', async () => {
  await using company = await startTestCompany(onMonday);
  const { admin } = company;
  const [driver, other] = [await company.signIn('driver'), await company.signIn('driver', 'Other Driver')];
  const [first, second] = [await bookJob(admin), await bookJob(admin)];
  const moves = await planDrop(admin, { jobIds: [first.id, second.id], driverId: driver.id });
  await admin.ok.post('/api/board/moves', { moves });

  for (const meanwhile of [{ status: 'completed' }, { status: 'scheduled', assignedDriverId: other.id }]) {
    await admin.ok.put(`/api/jobs/${second.id}`, meanwhile);
    const undo = await admin.post('/api/board/moves', { moves: reverseMoves(moves) });
    expect(undo).toMatchObject({ status: 409, body: { message: expect.stringContaining(`#${second.id}`) } });
    expect((await admin.ok.get(`/api/jobs/${first.id}`)).assignedDriverId).toBe(driver.id);
  }
});

test('a stop cannot be moved to someone who is no driver', async () => {
  await using company = await startTestCompany(onMonday);
  const job = await bookJob(company.admin);
  const moves = await planDrop(company.admin, { jobIds: [job.id], driverId: company.admin.id });
  expect((await company.admin.post('/api/board/moves', { moves })).status).toBe(400);
});

test("the board, its week and the dashboard count a day's jobs alike: with dry runs, without cancelled ones", async () => {
  await using company = await startTestCompany(onMonday);
  const { admin } = company;
  await bookJob(admin);
  await bookJob(admin, { status: 'cancelled' });
  await bookJob(admin, { status: 'cancelled' });
  const blocked = await bookJob(admin);
  await admin.ok.post(`/api/jobs/${blocked.id}/dry-run`, { reason: 'blocked' });

  const { stops, week } = await admin.ok.get('/api/board');
  expect(stops).toHaveLength(2);
  expect(week[0]).toEqual({ date: MONDAY, jobs: 2, unassigned: 1 });
  expect(await admin.ok.get('/api/stats')).toMatchObject({ todayJobs: 2 });
});

async function leaveLoadInYard(admin, driver) {
  const hauled = await bookJob(admin, { assignedDriverId: driver.id });
  await driver.ok.post(`/api/jobs/${hauled.id}/complete`, { loadedInYard: true });
  return hauled;
}

test("a series' visit, a yard dump and a job go to another day in their order, and one undo brings them back", async () => {
  await using company = await startTestCompany(onMonday);
  const { admin } = company;
  const driver = await company.signIn('driver');
  const book = (fields) => bookJob(admin, { assignedDriverId: driver.id, ...fields });
  const weekly = { isRecurring: true, recurringFrequency: 'weekly', recurringEndDate: '2027-03-22' };
  const visit = await book({ ...weekly, scheduledDate: `${MONDAY}T07:00` });
  const [job, tuesdays] = [await book(), await book({ scheduledDate: `${TUESDAY}T15:00` })];
  const [load, loose] = [await leaveLoadInYard(admin, driver), await leaveLoadInYard(admin, driver)];
  await giveDump(admin, load, driver, { index: 0 });
  const boardOf = (date) => admin.ok.get(`/api/board?date=${date}`);
  const toDo = ({ stops, yardDumps }) => [...stops.filter(isOpen), ...yardDumps];
  const before = [await boardOf(MONDAY), await boardOf(TUESDAY)];

  const jobIds = idsOf([job, visit, load, loose]);
  const moves = planDayMoves(toDo(before[0]), { jobIds, day: TUESDAY, there: toDo(before[1]) });
  await admin.ok.post('/api/board/moves', { moves });
  await company.restart();

  expect(idsOf(toDo(await boardOf(MONDAY)))).toEqual([loose.id]);
  expect(idsOf(routeOf(toDo(await boardOf(TUESDAY)), driver.id))).toEqual(idsOf([tuesdays, load, visit, job]));
  expect(await admin.ok.get(`/api/jobs/${visit.id}`)).toMatchObject({
    scheduledDate: `${TUESDAY}T07:00`,
    readyDate: MONDAY,
  });
  expect((await boardOf('2027-03-22')).week[0].jobs).toBe(1);

  await admin.ok.post('/api/board/moves', { moves: reverseMoves(moves) });
  expect([await boardOf(MONDAY), await boardOf(TUESDAY)]).toEqual(before);
});

test('a day off is for one driver and one day, and refuses no booking or move', async () => {
  await using company = await startTestCompany(onMonday);
  const { admin } = company;
  const [driver, other] = [await company.signIn('driver', 'Al Away'), await company.signIn('driver', 'Wes Working')];
  const setOff = (isOff, driverId = driver.id) => admin.post('/api/board/days-off', { date: MONDAY, driverId, isOff });
  const working = [driver, other].map(({ id, name }) => ({ id, name }));

  expect([(await setOff(true)).status, (await setOff(true)).status]).toEqual([200, 200]);
  expect((await admin.ok.get('/api/board')).drivers).toEqual([{ ...working[0], isOff: true }, working[1]]);
  expect(await admin.ok.get('/api/board/days-off')).toEqual([driver.id]);
  expect((await admin.ok.get(`/api/board?date=${TUESDAY}`)).drivers).toEqual(working);

  const [booked, moved] = [await bookJob(admin, { assignedDriverId: driver.id }), await bookJob(admin)];
  await admin.ok.post('/api/board/moves', {
    moves: await planDrop(admin, { jobIds: [moved.id], driverId: driver.id }),
  });
  expect(idsOf(await driver.ok.get('/api/jobs/driver'))).toEqual([booked.id, moved.id]);

  await setOff(false);
  expect((await admin.ok.get('/api/board')).drivers).toEqual(working);
  expect(await setOff(true, admin.id)).toMatchObject({
    status: 400,
    body: { fields: { driverId: expect.anything() } },
  });
});

test('stops are pinned all or none, a yard dump apart from its job, and the job is not changed by it', async () => {
  await using company = await startTestCompany(onMonday);
  const { admin } = company;
  const [driver, other] = [await company.signIn('driver'), await company.signIn('driver', 'Other Driver')];
  const job = await bookJob(admin, { assignedDriverId: driver.id });
  const load = await leaveLoadInYard(admin, driver);
  await giveDump(admin, load, driver);
  const before = await admin.ok.get(`/api/jobs/${job.id}`);
  const [ofJob, ofLoad] = [job, load].map(({ id }) => ({ jobId: id, driverId: driver.id }));
  const pin = (...stops) => admin.post('/api/board/pins', { stops, isPinned: true });

  expect((await pin(ofJob, ofLoad)).status, 'the job that hauled the load is finished').toBe(409);
  expect((await pin({ ...ofJob, driverId: other.id })).status).toBe(409);
  expect(JSON.stringify(await admin.ok.get('/api/board'))).not.toContain('isPinned');

  await pin(ofJob, { ...ofLoad, isYardDump: true });
  const { stops, yardDumps } = await admin.ok.get('/api/board');
  expect(idsOf(stops.filter(({ isPinned }) => isPinned))).toEqual([job.id]);
  expect(yardDumps).toMatchObject([{ isPinned: true }]);
  expect(await admin.ok.get(`/api/jobs/${job.id}`)).toEqual(before);
});
