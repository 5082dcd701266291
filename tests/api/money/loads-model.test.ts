// Random deliveries, hauls, corrections, reclassifications and undos, out of order, at a site that may hold many boxes.
// Whatever the path, each load costs what its dump asks for its material, and every view names the same material.
import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fromAmount } from '#shared/values/money.ts';
import { createDice } from '#server/seed/dice.ts';
import { startMaterialsOffice } from '#tests/support/materials.ts';
import { addCustomer } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const STEPS = 30;
const materials = ['Concrete', 'Roofing', 'Dirt', null];
const weights = [null, 0.2, 3, 9];

let office;
beforeAll(async () => {
  office = await startMaterialsOffice();
  office.server.services.db.$client.pragma('synchronous = off');
});
afterAll(() => office.close());

const isDone = (job) => job.status === 'completed';
const isHaul = (job) => job.type !== 'drop-off';
const isLoad = (job) => isDone(job) && isHaul(job);

/** In cents, by the rates of `addMaterials`. */
function costOf({ dumpSiteId, weight }, material) {
  if (dumpSiteId === office.landfill.id && material === 'Concrete') return 12_000;
  if (weight === null) return null;
  if (dumpSiteId === office.quarry.id) return material === 'Concrete' ? Math.round(weight * 1000) : null;
  return Math.max(2500, Math.round(weight * (material === 'Roofing' ? 6000 : 4500)));
}

/** What each load was, and what the boxes that are left hold. A haul takes the box that has stood the longest. */
function replay(moves) {
  const boxes = [];
  const loads = new Map();
  for (const move of moves.filter((each) => each.isDone).toSorted((first, second) => first.day - second.day)) {
    const { id, type, named, reclassified } = move;
    const box = type === 'drop-off' ? undefined : boxes.shift();
    const booked = type === 'exchange' ? (box?.named ?? named) : (named ?? box?.named ?? null);
    if (type !== 'drop-off') loads.set(id, { booked, material: reclassified ?? booked });
    if (type === 'drop-off' || type === 'exchange') boxes.push(move);
  }
  return { loads, left: boxes.map(({ named }) => named) };
}

async function startStory(dice) {
  const { admin, clerk, landfill, quarry } = office;
  const customerId = (await addCustomer(admin, { name: randomUUID() })).id;
  const freeDays = Array.from({ length: 70 }, (_, index) => index + 1);
  const takeDay = () => freeDays.splice(freeDays.indexOf(dice.pick(freeDays)), 1)[0];
  const dateOf = (day) => new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10);
  const doneOn = (day) => ({ status: 'completed', completionTime: `${dateOf(day)}T12:00` });
  const anyDump = () => dice.pick([landfill.id, landfill.id, quarry.id]);

  const story = { customerId, jobs: [], moves: new Map() };
  const moveOf = (job) => story.moves.get(job.id);
  const jobsThat = (holds) => () => story.jobs.filter(holds);

  /** Each step: what it can act on, and what it does. */
  story.steps = {
    add: [
      () => ['drop-off', 'drop-off', 'pickup', 'exchange'],
      async (type) => {
        const [day, material] = [
          takeDay(),
          type === 'pickup' && dice.pick([true, true, false]) ? null : dice.pick(materials),
        ];
        const load = type !== 'drop-off' && { weight: dice.pick(weights), dumpSiteId: anyDump() };
        const job = await office.done(type, dateOf(day), { customerId, material, ...load });
        story.moves.set(job.id, { id: job.id, type, day, named: material, isDone: true });
      },
    ],
    rename: [
      jobsThat(() => true),
      (job) => {
        const material = dice.pick(materials);
        // The material that a job shows, sent back, is no choice: a pickup goes on following its box.
        if (material === null || material !== job.material) moveOf(job).named = material;
        return office.edit(job, { material });
      },
    ],
    weigh: [jobsThat(isLoad), (job) => office.edit(job, { weight: dice.pick(weights) })],
    redirect: [jobsThat(isLoad), (job) => office.edit(job, { dumpSiteId: anyDump() })],
    redate: [jobsThat(isDone), (job) => office.edit(job, doneOn((moveOf(job).day = takeDay())))],
    reclassify: [
      jobsThat(isLoad),
      async (job) => {
        const choice = { material: dice.pick(materials), useItsTerms: dice.pick([true, false]) };
        const { after } = await clerk.ok.post(`/api/jobs/${job.id}/load/preview`, choice);
        const { booked } = replay([...story.moves.values()]).loads.get(job.id);
        await office.reclassify(job, choice.material, choice.useItsTerms);
        moveOf(job).reclassified = choice.material === booked ? null : choice.material;
        const [{ total }, { totalDumpCost }] = [await office.charges(job), await office.show(job)];
        expect(after).toMatchObject({ total, dumpCost: totalDumpCost });
      },
    ],
    undo: [
      jobsThat(isDone),
      (job) => {
        moveOf(job).isDone = false;
        return office.edit(job, { status: 'scheduled' });
      },
    ],
    redo: [
      jobsThat((job) => !isDone(job)),
      (job) => {
        moveOf(job).isDone = true;
        return office.edit(job, { ...doneOn(moveOf(job).day), ...(isHaul(job) && { dumpSiteId: anyDump() }) });
      },
    ],
    remove: [
      jobsThat(() => story.jobs.length > 3),
      (job) => {
        story.moves.delete(job.id);
        return admin.ok.post('/api/jobs/bulk-delete', { jobIds: [job.id] });
      },
    ],
  };
  return story;
}

async function expectAsModelled({ customerId, jobs, moves }, told) {
  const { loads, left } = replay([...moves.values()]);
  const boxes = (await office.boxes(`customerId=${customerId}`)).filter(isDone);
  expect(boxes.map((box) => String(box.material ?? null)).toSorted(), told).toEqual(left.map(String).toSorted());

  const costs = new Map();
  for (const job of jobs.filter(isLoad)) {
    const { material } = loads.get(job.id);
    const cents = costOf(job, material);
    expect(job.loadMaterial ?? job.material, told).toBe(material);
    expect(job.totalDumpCost && fromAmount(job.totalDumpCost), told).toBe(cents);
    if (cents) costs.set(material, (costs.get(material) ?? 0) + cents);
  }
  const report = (await office.admin.ok.get('/api/reports/by-material')).filter((row) => row.dumpCost !== '0.00');
  expect(new Map(report.map((row) => [row.name, fromAmount(row.dumpCost)])), told).toEqual(costs);
}

test.each(modelSeeds(12))('seed %i', async (seed) => {
  const dice = createDice(seed);
  const story = await startStory(dice);
  const told = [];
  try {
    while (told.length < STEPS) {
      const name = dice.pick([...Object.keys(story.steps), 'add', 'add']);
      const [subjects, act] = story.steps[name];
      if (subjects().length === 0) continue;
      told.push(name);
      await act(dice.pick(subjects()));
      story.jobs = await office.admin.ok.get(`/api/jobs?customerId=${story.customerId}&sort=id-asc`);
      await expectAsModelled(story, told.join(', '));
    }
  } finally {
    // The report is the company's, and the next story starts from an empty one.
    await office.admin.post('/api/jobs/bulk-delete', { jobIds: [...story.moves.keys()] });
  }
});
