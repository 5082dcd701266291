import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { addDays } from '#shared/values/dates.ts';
import { bookDay, planIn } from '#tests/support/planning/booked-day.ts';
import { planFaults } from '#tests/support/planning/check-plan.ts';
import { makeWorkingDay } from '#tests/support/planning/days.ts';
import { bestWay, scoreOf } from '#tests/support/planning/driving.ts';
import { nearestStopFirst } from '#tests/support/planning/nearest-first.ts';
import { modelSeeds } from '#tests/support/seeds.ts';
import { desksDuring, idleDesks } from './desks.ts';
import { msUntilIdle } from './processes.ts';
import { mediansOf, timed } from './timing.ts';

const BUSY_MS = 15_000;
const USUAL_SHIFT = 10 * 60;
/** The usual shift is nearly full, which leaves little to share out. */
const ROOMY_SHIFT = 14 * 60;

const withShift = (day, minutes) => ({
  ...day,
  routes: day.routes.map(({ truck, tasks }) => ({
    truck: { ...truck, shiftEnd: truck.start.minute + minutes },
    tasks,
  })),
});

/** A day beyond the company's own bookings, with none of its dumps or waiting loads in the way. */
async function clearDay(admin) {
  const date = addDays((await admin.json('GET', '/api/board')).date, 400);
  const { stops, yardDumps = [] } = await admin.json('GET', `/api/board?date=${date}`);
  for (const { id } of [...stops, ...yardDumps]) await admin.send('DELETE', `/api/jobs/${id}`);
  for (const { id } of await admin.json('GET', '/api/dump-sites')) await admin.send('DELETE', `/api/dump-sites/${id}`);
  return date;
}

/** By the checker's reckoning. `hours` has each truck's, shortest first. */
function judge({ ground }, { routes }) {
  const hours = routes.map((route) => (bestWay(ground, route).ends - route.truck.start.minute) / 60);
  return { ...scoreOf(ground, routes), hours: hours.toSorted((one, other) => one - other) };
}

/** Hangs up on a long search once it has shown progress. */
async function measureCancel({ admin, server }, question) {
  const [runId, caller] = [randomUUID(), new AbortController()];
  const asking = admin.send('POST', '/api/board/plan', { ...question, runId, effort: 10 }, {}, caller.signal);
  const ended = asking.then(
    () => Promise.reject(new Error('The search ended before it showed progress')),
    (error) => caller.signal.aborted || Promise.reject(error),
  );
  const progress = () => admin.json('GET', `/api/board/plan/${runId}`);
  while ((await Promise.race([ended, progress()])).fraction === 0) await sleep(50);
  caller.abort();
  return (await Promise.all([msUntilIdle(server.pid), ended]))[0];
}

/** Books a usual day for a fleet, plans it in several ways, and applies the plan. */
export async function measureFleet(clients, shape) {
  const { admin } = clients;
  const [seed] = modelSeeds(1);
  const date = await clearDay(admin);
  const day = await bookDay(admin.json, makeWorkingDay(seed, shape), date);
  const question = { date, seed, driverIds: day.routes.map(({ truck }) => truck.driverId) };

  async function plan(shiftMinutes, options = {}) {
    let answer;
    const asked = { ...question, shiftMinutes, ...options };
    const ms = await timed(async () => (answer = await admin.json('POST', '/api/board/plan', asked)));
    const planned = withShift(day, shiftMinutes);
    const faults = planFaults(planned, planIn(planned, answer));
    if (faults.length > 0) throw new Error(`The plan for ${JSON.stringify(asked)}: ${faults.join('. ')}`);
    return { ms, answer, ...judge(day, planIn(planned, answer)) };
  }

  const compare = async (shiftMinutes) => ({
    least: await plan(shiftMinutes),
    even: await plan(shiftMinutes, { shareEvenly: true }),
    nearest: judge(day, nearestStopFirst(withShift(day, shiftMinutes))),
  });

  const usual = await compare(USUAL_SHIFT);
  const long = await plan(USUAL_SHIFT, { effort: 10 });
  const roomy = await compare(ROOMY_SHIFT);
  const cancelMs = await measureCancel(clients, question);

  const idleP95 = await idleDesks(admin);
  const busyP95 = await desksDuring(admin, async () => {
    for (const until = performance.now() + BUSY_MS; performance.now() < until;)
      await admin.send('POST', '/api/board/plan', question);
  });

  const { basis, moves } = usual.least.answer;
  const applyMs = await timed(() => admin.send('POST', '/api/board/plan/apply', { date, basis, moves }));
  const stops = usual.least.answer.routes.flatMap((route) => route.visits).filter((visit) => !visit.isYardDump);
  const readings = await mediansOf(
    {
      boardMs: () => admin.get(`/api/board?date=${date}`),
      routesMs: () => admin.get(`/api/board/routes?date=${date}`),
      placesMs: (round) => admin.get(`/api/board/places?date=${date}&jobId=${stops[round].jobId}`),
    },
    30,
  );
  return { usual, long, roomy, cancelMs, idleP95, busyP95, applyMs, ...readings };
}
