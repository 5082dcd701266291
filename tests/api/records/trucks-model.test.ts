import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { HOUR_MS } from '#shared/values/durations.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { modelSeeds } from '#tests/support/seeds.ts';
import { addTruck, reportOn } from '#tests/support/trucks.ts';

const START = '2027-03-15T17:00:00.000Z';
const pick = fc.nat(2);
const stepsOf = (seed, kinds, numRuns) => {
  const step = fc.record({
    kind: fc.constantFrom(...kinds),
    first: pick,
    second: pick,
    third: pick,
    flag: fc.boolean(),
  });
  return fc.sample(fc.noBias(step), { seed, numRuns });
};
const without = (pairs, test) => new Map([...pairs].filter(([driverId, truckId]) => !test(driverId, truckId)));

test.each(modelSeeds(3))('who drives what, whatever is changed (seed %i)', async (seed) => {
  await using company = await startTestCompany({ now: START });
  const { admin } = company;
  const drivers = await Promise.all(['Ann', 'Bo', 'Cy'].map((name) => company.signIn('driver', name)));
  const trucks = [await addTruck(admin, '1'), await addTruck(admin, '2'), await addTruck(admin, '3')];
  const [retired, atDesk, touchedDays, past] = [new Set(), new Set(), new Set(), new Map()];
  let usual = new Map();

  async function pairsOn(day) {
    const { pairs } = await admin.ok.get(`/api/truck-days/${day}`);
    expect(new Set(pairs.map(({ truckId }) => truckId)).size).toBe(pairs.length);
    expect(new Set(pairs.map(({ driverId }) => driverId)).size).toBe(pairs.length);
    return new Map(pairs.map(({ driverId, truckId }) => [driverId, truckId]));
  }
  const toggle = (set, id) => set.delete(id) || set.add(id);

  const kinds = ['usual', 'usual', 'give', 'give', 'give', 'report', 'retire', 'role', 'night'];
  for (const { kind, first, second, third, flag } of await stepsOf(seed, kinds, 60)) {
    const [driverId, truckId, today] = [drivers[first].id, trucks[second].id, company.today()];
    const isPossible = !retired.has(truckId) && !atDesk.has(driverId);

    if (kind === 'usual') {
      const { status } = await admin.patch(`/api/trucks/${truckId}`, { usualDriverId: driverId });
      expect(status).toBe(isPossible ? 200 : 400);
      if (isPossible) usual = without(usual, (_, id) => id === truckId).set(driverId, truckId);
    } else if (kind === 'give' || kind === 'report') {
      const day = kind === 'give' ? addDays(today, third) : today;
      const before = await pairsOn(day);
      const holderId = [...before].find(([id, held]) => held === truckId && id !== driverId)?.[0];
      if (kind === 'give') await admin.patch(`/api/truck-days/${day}`, { driverId, truckId, swap: flag });
      else if (!atDesk.has(driverId)) await reportOn(drivers[first], trucks[second]);

      const expected = without(before, (id) => id === holderId).set(driverId, truckId);
      if (kind === 'give' && flag && holderId && before.has(driverId)) expected.set(holderId, before.get(driverId));
      const after = await pairsOn(day);
      // The truck that they gave up may go back to its usual driver.
      const isGivenBack = (id, held) => !expected.has(id) && held === before.get(driverId) && usual.get(id) === held;
      const isHandedOver = kind === 'report' && usual.get(driverId) === truckId && holderId && before.has(driverId);
      expect(without(after, isGivenBack)).toEqual(isPossible && !isHandedOver ? expected : before);
      if (isPossible) touchedDays.add(day);
    } else if (kind === 'retire' && (flag || retired.has(truckId))) {
      toggle(retired, truckId);
      await admin.ok.patch(`/api/trucks/${truckId}`, { isRetired: retired.has(truckId) });
      usual = without(usual, (_, id) => id === truckId);
    } else if (kind === 'role' && (flag || atDesk.has(driverId))) {
      toggle(atDesk, driverId);
      await admin.ok.patch(`/api/users/${driverId}`, { role: atDesk.has(driverId) ? 'office' : 'driver' });
      usual = without(usual, (id) => id === driverId);
    } else if (kind === 'night') {
      past.set(today, await pairsOn(today));
      company.setClock(`${addDays(today, 1)}T17:00:00Z`);
    }

    for (const day of [0, 1, 2].map((days) => addDays(company.today(), days))) {
      const pairs = await pairsOn(day);
      const possible = without(pairs, (id, held) => atDesk.has(id) || retired.has(held));
      expect(pairs).toEqual(touchedDays.has(day) ? possible : usual);
    }
  }
  await company.restart();
  for (const [day, pairs] of past) expect(await pairsOn(day)).toEqual(pairs);
});

test.each(modelSeeds(3))('readings in any order, with slips, and what falls due (seed %i)', async (seed) => {
  await using company = await startTestCompany({ now: START });
  const { admin } = company;
  const driver = await company.signIn('driver');
  const { id, number } = await addTruck(admin, '4');
  const read = () => admin.ok.get(`/api/trucks/${id}`);
  await admin.ok.post(`/api/trucks/${id}/readings`, { miles: 120_000 });
  await admin.ok.post(`/api/trucks/${id}/dues`, { name: 'Oil', dueMiles: 120_800, everyMiles: 900, warnMiles: 200 });

  // What the dashboard truly showed, and what was typed.
  const [onPhones, arrived] = [[], [{ at: START, truth: 120_000, miles: 120_000 }]];
  const chain = [120_800];
  let [truth, nowMs] = [120_000, Date.parse(START)];
  const lastOf = (readings) => readings.toSorted((first, second) => first.at.localeCompare(second.at)).at(-1);
  const odometer = () => lastOf(arrived.filter((reading) => reading.miles === reading.truth)).miles;

  const kinds = ['drive', 'drive', 'drive', 'arrive', 'arrive', 'arrive', 'repeat', 'correct', 'done', 'undo'];
  for (const { kind, first, second, flag } of await stepsOf(seed, kinds, 80)) {
    const send = ({ miles, at, uuid }) => reportOn(driver, { number }, { odometer: miles, occurredAt: at, uuid });
    if (kind === 'drive') {
      [truth, nowMs] = [truth + 100 * first + 7, nowMs + 12 * HOUR_MS];
      const miles = flag ? truth : [truth * 10, Math.floor(truth / 10), truth][second];
      onPhones.push({ at: new Date(nowMs).toISOString(), truth, miles, uuid: randomUUID() });
      company.setClock(nowMs + HOUR_MS);
    } else if (kind === 'arrive' && onPhones.length > 0) {
      arrived.push(...onPhones.splice(-1 - (first % onPhones.length), 1));
      await send(arrived.at(-1));
    } else if (kind === 'repeat' && arrived.length > 1) {
      await send(arrived.at(-1));
    } else if (kind === 'correct') {
      for (const row of await admin.ok.get(`/api/trucks/${id}/readings`)) {
        const slip = arrived.find(({ at }) => at === row.at && row.isDoubted);
        if (!slip) continue;
        await admin.ok.put(`/api/odometer-readings/${row.id}`, { miles: slip.truth });
        slip.miles = slip.truth;
      }
    } else if (kind === 'done') {
      await admin.ok.post(`/api/truck-dues/${(await read()).dues[0].id}/done`, {});
      chain.push(odometer() + 900);
    } else if (kind === 'undo' && chain.length > 1) {
      const [latest] = await admin.ok.get(`/api/trucks/${id}/done`);
      await admin.ok.post(`/api/truck-dues/${latest.id}/undo`);
      chain.pop();
    }

    const [last, milesLeft] = [lastOf(arrived), chain.at(-1) - odometer()];
    expect(await read()).toMatchObject({
      odometer: { miles: odometer() },
      doubtedReading: last.miles === last.truth ? null : { miles: last.miles },
      dues: [{ dueMiles: chain.at(-1), state: milesLeft < 0 ? 'overdue' : milesLeft <= 200 ? 'soon' : 'later' }],
    });
  }
  expect(await admin.ok.get(`/api/trucks/${id}/readings`)).toHaveLength(arrived.length);
});
