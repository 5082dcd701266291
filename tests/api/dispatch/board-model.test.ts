// A desk moves stops between drivers and days, pins them, gives days off and undoes. The model is a list for each route.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { planDayMoves, planMoves, reverseMoves, routeOf } from '#shared/rules/dispatch/route-order.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';
import { giveDump } from '#tests/support/yard-dumps.ts';

const DAYS = ['2027-03-15', '2027-03-16', '2027-03-17'];
const STEPS = 60;

const idsOf = (records) => records.map(({ id }) => id);
const ascending = (ids) => ids.toSorted((first, second) => first - second);
const setMember = (set, key, isIn) => (isIn ? set.add(key) : set.delete(key));

test.for(modelSeeds(3))('every board shows what the desk did and undid: seed %i', async (seed) => {
  await using company = await startTestCompany({ now: `${DAYS[0]}T15:00:00Z` });
  const { admin } = company;
  const dice = await fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: STEPS * 20 });
  const pick = (choices) => choices[dice.pop() % choices.length];
  const some = (ids) => ids.filter(() => pick([true, false]));

  const drivers = [await company.signIn('driver'), await company.signIn('driver', 'Beto Backup')];
  const driverIds = idsOf(drivers);
  const columns = [null, ...driverIds];
  const customerId = (await addCustomer(admin)).id;
  const load = await bookJob(admin, { customerId, assignedDriverId: driverIds[0] });
  await drivers[0].ok.post(`/api/jobs/${load.id}/complete`, { loadedInYard: true });
  await giveDump(admin, load, drivers[0]);

  /** By day, then by driver. Unassigned has no order. */
  let routes = new Map(DAYS.map((day) => [day, new Map(columns.map((driverId) => [driverId, [] as number[]]))]));
  routes.get(DAYS[0]).get(driverIds[0]).push(load.id);
  for (const day of [...DAYS, ...DAYS, DAYS[0]]) {
    const job = await bookJob(admin, { customerId, scheduledDate: day });
    routes.get(day).get(null).push(job.id);
  }
  const [pins, daysOff] = [new Set(), new Set()];
  const history = [];

  const boardOf = (day) => admin.ok.get(`/api/board?date=${day}`);
  const toDo = ({ stops, yardDumps = [] }) => [...stops.filter(({ id }) => id !== load.id), ...yardDumps];
  const holderOf = (day, id) => columns.find((driverId) => routes.get(day).get(driverId).includes(id));

  /** Some stops of one route, or none. A load with no driver would be on every day's board, so it keeps one. */
  function choose(day, toDriverId) {
    const fromId = pick(columns);
    const route = routes.get(day).get(fromId);
    const jobIds = some(fromId === null ? ascending(route) : route);
    return { fromId, jobIds: toDriverId === null ? jobIds.filter((id) => id !== load.id) : jobIds };
  }

  async function carryOut(moves, jobIds, { from, day, driverId, index }) {
    if (moves.length === 0) return;
    await admin.ok.post('/api/board/moves', { moves });
    history.push({ moves, before: structuredClone(routes) });
    const ownId = holderOf(from, jobIds[0]);
    routes.get(from).set(
      ownId,
      routes
        .get(from)
        .get(ownId)
        .filter((id) => !jobIds.includes(id)),
    );
    const route = routes.get(day).get(driverId);
    route.splice(index ?? route.length, 0, ...jobIds);
  }

  async function drop() {
    const [day, driverId] = [pick(DAYS), pick(columns)];
    const { jobIds } = choose(day, driverId);
    const index = pick([0, 1, undefined]);
    if (jobIds.length === 0) return;
    const moves = planMoves(toDo(await boardOf(day)), { jobIds, driverId, index }, day);
    await carryOut(moves, jobIds, { from: day, day, driverId, index });
  }

  async function changeDay() {
    const from = pick(DAYS);
    const day = pick(DAYS.filter((each) => each !== from));
    const driverId = pick([undefined, undefined, ...columns]);
    const { fromId, jobIds } = choose(from, driverId);
    const moves = planDayMoves(toDo(await boardOf(from)), { jobIds, day, driverId, there: toDo(await boardOf(day)) });
    await carryOut(moves, jobIds, {
      from,
      day,
      driverId: driverId === undefined ? fromId : driverId,
      index: undefined,
    });
  }

  async function undo() {
    const last = history.pop();
    if (!last) return;
    await admin.ok.post('/api/board/moves', { moves: reverseMoves(last.moves) });
    routes = last.before;
    expect((await admin.post('/api/board/moves', { moves: reverseMoves(last.moves) })).status, 'again').toBe(409);
  }

  async function pin() {
    const [driverId, isPinned] = [pick(driverIds), pick([true, true, false])];
    const jobIds = some(routes.get(pick(DAYS)).get(driverId));
    if (jobIds.length === 0) return;
    const stops = jobIds.map((jobId) => ({ jobId, driverId, isYardDump: jobId === load.id }));
    await admin.ok.post('/api/board/pins', { stops, isPinned });
    for (const jobId of jobIds) setMember(pins, `${jobId} ${driverId}`, isPinned);
  }

  async function dayOff() {
    const [date, driverId, isOff] = [pick(DAYS), pick(driverIds), pick([true, false])];
    await admin.ok.post('/api/board/days-off', { date, driverId, isOff });
    setMember(daysOff, `${date} ${driverId}`, isOff);
  }

  for (let step = 0; step < STEPS; step++) {
    await pick([drop, drop, drop, changeDay, changeDay, undo, pin, pin, dayOff])();
    for (const day of DAYS) {
      const board = await boardOf(day);
      const stops = toDo(board);
      const expected = routes.get(day);
      expect(ascending(idsOf(routeOf(stops, null)))).toEqual(ascending(expected.get(null)));
      for (const { id, isOff = false } of board.drivers) {
        expect(idsOf(routeOf(stops, id)), `step ${step}, ${day}`).toEqual(expected.get(id));
        expect(isOff).toBe(daysOff.has(`${day} ${id}`));
      }
      const pinned = stops.filter(({ id, assignedDriverId }) => pins.has(`${id} ${assignedDriverId}`));
      expect(stops.filter(({ isPinned }) => isPinned)).toEqual(pinned);
    }
  }
});
