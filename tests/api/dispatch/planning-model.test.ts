// A day is planned, applied and undone while the desk edits it and the drivers work.
import { expect, test } from 'vitest';
import { routeOf } from '#shared/rules/dispatch/route-order.ts';
import { createDice } from '#server/seed/dice.ts';
import { idsOf, startRoadCompany } from '#tests/support/road-company.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const STEPS = 50;
/** A day goes on until this many plans are applied, so that no seed passes without one. */
const FEWEST_APPLIED = 3;
const types = ['drop-off', 'pickup', 'exchange', 'dump-and-return', 'live-load', 'inspection'];

test.each(modelSeeds(2))('the board is what was proposed, or the plan is refused whole (seed %i)', async (seed) => {
  await using road = await startRoadCompany();
  const dice = createDice(seed);
  const drivers = [road.dan, road.eve, await road.signIn('driver', 'Tom Third')];
  const dumps = [road.landfill, await road.addDump('Quarry', -10)];
  const namedDumps = new Map();
  const offIds = new Set();
  const chance = (percent) => dice.between(1, 100) <= percent;
  let [minutes, appliedCount] = [8 * 60, 0];

  /** All that a plan may change, and all that it must not. */
  async function snapshot() {
    const stops = (await road.openStops()).toSorted((one, other) => one.id - other.id);
    const jobs = await Promise.all(stops.map(road.job));
    return stops.map((stop, index) => {
      const { dropOffSiteId, dropOffAddress, readyDate, jobPrice } = jobs[index];
      return { ...stop, dropOffSiteId, dropOffAddress, readyDate, jobPrice };
    });
  }

  function book() {
    const late = chance(20) && { scheduledDate: '2027-03-12' };
    const window = chance(15) && { timeWindow: dice.pick(['AM', 'PM', 'first stop']) };
    const miles = chance(10) ? null : dice.between(-12, 18);
    return road.book(dice.pick(types), miles, (chance(50) && dice.pick(drivers)) || null, { ...late, ...window });
  }

  async function work(stop) {
    const driver = drivers.find(({ id }) => id === stop.assignedDriverId);
    if (!driver) return road.drag(stop, dice.pick(drivers));
    if (stop.isYardDump) return driver.ok.post(`/api/yard-dumps/${stop.id}/dump`, {});
    if (stop.status === 'scheduled') return road.start(driver, stop);
    if (chance(20)) return road.dryRun(driver, stop);
    return road.complete(driver, stop, stop.type === 'pickup' && chance(60) ? { loadedInYard: true } : {});
  }

  async function change() {
    const stops = await road.openStops();
    if (stops.length < 6) return book();
    const stop = dice.pick(stops);
    const driver = drivers.find(({ id }) => id === stop.assignedDriverId);
    const roll = dice.between(1, 10);
    if (roll <= 2) return book();
    if (roll === 3) return road.drag(stop, chance(80) ? dice.pick(drivers) : null, dice.between(0, 2));
    if (roll === 4 && driver) return road.pin(stop, driver, !stop.isPinned);
    if (roll === 5 && stop.type === 'pickup') {
      namedDumps.set(stop.id, dice.pick(dumps).id);
      // By way of none, since a form that sends back a plan's dump has not chosen it.
      await road.edit(stop, { dropOffSiteId: null, dropOffAddress: null });
      return road.edit(stop, { dropOffSiteId: namedDumps.get(stop.id) });
    }
    if (roll === 6) {
      const { id } = dice.pick(drivers.slice(1));
      if (!offIds.delete(id)) offIds.add(id);
      return road.setOff({ id }, offIds.has(id));
    }
    return work(stops.find(({ status }) => status === 'in-progress' && chance(60)) ?? stop);
  }

  function tick() {
    minutes += 2;
    road.setTime(`${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`);
  }

  async function expectApplied(plan, before) {
    const after = await snapshot();
    const { routes } = await road.routes();
    for (const route of plan.routes) {
      const uncounted = new Set(route.uncounted.map(({ jobId }) => jobId));
      const column = idsOf(...routeOf(after, route.driverId));
      expect(column.filter((id) => !uncounted.has(id))).toEqual(route.jobIds);
      if (column.length > 0) expect(routes).toContainEqual(route);
    }
    const told = [...plan.routes.flatMap(({ jobIds }) => jobIds), ...plan.unplanned.map(({ jobId }) => jobId)];
    expect(told.toSorted((one, other) => one - other)).toEqual(idsOf(...before));

    for (const [index, was] of before.entries()) {
      const stop = after[index];
      const unplanned = plan.unplanned.find(({ jobId }) => jobId === was.id);
      const isHeld = was.status === 'in-progress' || (was.isPinned && !offIds.has(was.assignedDriverId));
      expect(stop).toMatchObject({ readyDate: was.readyDate, jobPrice: was.jobPrice });
      if (unplanned) expect(stop.assignedDriverId).toBe(unplanned.driverId);
      if (isHeld) expect(stop.assignedDriverId).toBe(was.assignedDriverId);
      if (namedDumps.has(was.id)) expect(stop.dropOffSiteId).toBe(namedDumps.get(was.id));
    }
  }

  async function planRound() {
    const chosen = drivers.filter(({ id }, index) => !offIds.has(id) && (index === 0 || chance(80)));
    const plan = await road.plan(chosen, { seed, effort: 0.01, shareEvenly: chance(50) });
    if (plan.moves.length === 0) return;
    const isDisturbed = chance(35);
    if (isDisturbed) await change();

    const before = await snapshot();
    const { status } = await road.tryApply(plan);
    if (status !== 200) {
      expect([status, isDisturbed]).toEqual([409, true]);
      return expect(await snapshot()).toEqual(before);
    }
    appliedCount++;
    // The change may have been to a driver who was not chosen, which the plan's list of the others cannot know.
    if (!isDisturbed) await expectApplied(plan, before);
    await undoRound(plan, before);
  }

  async function undoRound(plan, before) {
    if (chance(40)) return;
    if (chance(50)) {
      await road.undo(plan);
      return expect(await snapshot()).toEqual(before);
    }
    await change();
    const changed = await snapshot();
    const { status } = await road.tryUndo(plan);
    const undone = await snapshot();
    if (status !== 200) return expect([status, undone]).toEqual([409, changed]);
    const underWay = (stops) =>
      stops.flatMap((stop) =>
        stop.status === 'in-progress' ? [stop.id, stop.assignedDriverId, stop.dropOffSiteId] : [],
      );
    expect(underWay(undone)).toEqual(underWay(changed));
  }

  for (let step = 0; step < STEPS || appliedCount < FEWEST_APPLIED; step++) {
    tick();
    await (step > 8 && chance(25) ? planRound() : change());
  }
});
