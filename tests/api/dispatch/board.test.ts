import { expect, test } from 'vitest';
import { planMoves, reverseMoves } from '#shared/rules/dispatch/route-order.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { bookJob } from '#tests/support/records.ts';

const MONDAY = '2027-03-15';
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
