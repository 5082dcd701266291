// Random extras, resends, corrections, bills, reopenings, dry runs and undos: each extra is on one bill, waived or waiting.
import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { LateExtraRecord } from '#shared/schemas/money/extras.ts';
import { createDice } from '#server/seed/dice.ts';
import { startBillingOffice } from '#tests/support/billing.ts';
import { addCustomer } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const STEPS = 30;

let office;
let driver;
beforeAll(async () => {
  office = await startBillingOffice();
  office.server.services.db.$client.pragma('synchronous = off');
  driver = await office.signIn('driver');
});
afterAll(() => office.close());

const isOpen = (job) => job.status === 'scheduled' || job.status === 'in-progress';
const isUnbilled = (job) => !job.isLocked;
const isOwed = (job) => job.status === 'completed' || job.dryRunReason === 'blocked';

/** One customer's order, with what each of its extras should come to. Each has a fee of its own, to be told apart by. */
async function startStory(dice) {
  const { admin, clerk } = office;
  const customerId = (await addCustomer(admin, { name: randomUUID() })).id;
  const extras = [];
  const bills = new Map();
  const story = { jobs: [], waiting: [] as LateExtraRecord[], extras, bills, read };

  async function newExtra(fields) {
    const fee = await admin.ok.post('/api/fees', { name: randomUUID(), amount: 35 });
    extras.push({ feeId: fee.id, quantity: dice.pick([1, 2, 3]), ...fields });
    return extras.at(-1);
  }
  const extraOf = ({ feeId }) => extras.find((extra) => extra.feeId === feeId);
  const billedQuantity = ({ feeId }) =>
    [...bills.values()].flatMap(({ lines }) => lines).find((line) => line.feeId === feeId)?.quantity ?? 0;

  async function read() {
    story.jobs = await admin.ok.get(`/api/jobs?customerId=${customerId}&sort=id-asc`);
    story.waiting = (await clerk.ok.get('/api/late-extras')).filter(extraOf);
  }

  const { feeId, quantity } = await newExtra({ isBooked: true });
  await office.book('drop-off', '2027-03-20', {
    customerId,
    assignedDriverId: driver.id,
    extras: [{ feeId, quantity }],
  });
  // The driver's phone keeps every job that it ever had, deleted ones too.
  const onPhone = new Set();
  const jobsThat = (holds) => () => story.jobs.filter(holds);
  const setStatus = (status) => (job) => admin.ok.put(`/api/jobs/${job.id}`, { status });
  const sentByDriver = () => extras.filter((extra) => extra.request);

  /** Each step: what it can act on, and what it does. */
  story.steps = {
    driverAdds: [
      () => [...story.jobs.filter((job) => job.assignedDriverId).reduce((all, { id }) => all.add(id), onPhone)],
      async (jobId) => {
        const extra = await newExtra({ jobId });
        extra.request = { feeId: extra.feeId, quantity: extra.quantity, uuid: randomUUID() };
        await driver.ok.post(`/api/jobs/${jobId}/extras`, extra.request);
      },
    ],
    deskAdds: [
      jobsThat(() => true),
      async (job) => {
        const extra = await newExtra({ isBooked: job.status === 'scheduled' });
        await clerk.ok.post(`/api/jobs/${job.id}/extras`, { feeId: extra.feeId, quantity: extra.quantity });
      },
    ],
    resend: [sentByDriver, ({ jobId, request }) => driver.ok.post(`/api/jobs/${jobId}/extras`, request)],
    driverCorrects: [
      sentByDriver,
      async (extra) => {
        const correction = { uuid: extra.request.uuid, quantity: dice.pick([0, 1, 4]) };
        await driver.ok.post(`/api/jobs/${extra.jobId}/change-extra`, correction);
        if (extra.quantity > 0 || billedQuantity(extra) > 0) extra.quantity = correction.quantity;
      },
    ],
    deskTakesBack: [
      jobsThat((job) => isUnbilled(job) && job.extras),
      async (job) => {
        const extra = dice.pick(job.extras);
        await clerk.ok.delete(`/api/jobs/${job.id}/extras/${extra.id}`);
        extraOf(extra).quantity = 0;
      },
    ],
    start: [
      jobsThat(isOpen),
      (job) => admin.ok.put(`/api/jobs/${job.id}`, { status: 'in-progress', assignedDriverId: driver.id }),
    ],
    complete: [jobsThat(isOpen), setStatus('completed')],
    cancel: [jobsThat(isOpen), setStatus('cancelled')],
    dryRun: [
      jobsThat(isOpen),
      (job) =>
        admin.ok.post(`/api/jobs/${job.id}/dry-run`, { reason: dice.pick(['blocked', 'blocked', 'truck-trouble']) }),
    ],
    undo: [jobsThat((job) => isUnbilled(job) && !isOpen(job)), setStatus('scheduled')],
    remove: [
      jobsThat((job) => isUnbilled(job) && story.jobs.length > 1),
      (job) => admin.ok.post('/api/jobs/bulk-delete', { jobIds: [job.id] }),
    ],
    bill: [
      jobsThat((job) => isUnbilled(job) && isOwed(job)),
      async (job) => {
        bills.set(job.id, await office.charges(job));
        expect((await office.reconcile(job)).status).toBe(200);
      },
    ],
    reopen: [
      jobsThat((job) => job.isLocked),
      async (job) => {
        await clerk.ok.post(`/api/reconciliation/${job.id}/reopen`, { reason: 'A second look' });
        bills.delete(job.id);
      },
    ],
    waive: [
      () => story.waiting,
      async (late) => {
        await clerk.ok.post(`/api/late-extras/${late.id}/waive`, {});
        extraOf(late).quantity = billedQuantity(late);
      },
    ],
    move: [
      () => story.waiting.filter((late) => !late.billedQuantity && story.jobs.some(isOpen)),
      (late) => clerk.ok.post(`/api/late-extras/${late.id}/accept`, { jobId: story.jobs.find(isOpen).id }),
    ],
  };
  return story;
}

async function expectEachOnce({ jobs, waiting, extras, bills }, told) {
  const charges = await Promise.all(jobs.map((job) => office.charges(job)));
  for (const [jobId, bill] of bills) expect(charges[jobs.findIndex(({ id }) => id === jobId)], told).toEqual(bill);
  // Nothing waits for a job that could take it.
  const couldTakeIt = ({ job, cause }) => cause !== 'deleted' && isUnbilled(job) && (isOpen(job) || isOwed(job));
  expect(waiting.filter(couldTakeIt), told).toEqual([]);

  const isCalledOff = jobs.every(({ status }) => status === 'cancelled');
  for (const { feeId, quantity, isBooked } of extras) {
    const onBills = charges.flatMap(({ lines }) => lines).filter((line) => line.feeId === feeId);
    const late = waiting.filter((each) => each.feeId === feeId);
    expect(Math.max(onBills.length, late.length), told).toBeLessThanOrEqual(1);
    if (late[0]) expect(late[0].billedQuantity, told).toBe(onBills[0]?.quantity ?? null);
    // What was sold with a service is not owed while there is to be none.
    const right = isBooked && isCalledOff ? [0, quantity] : [quantity];
    expect(right, told).toContain((late[0] ?? onBills[0])?.quantity ?? 0);
  }
}

/** These come up more often, so that most stories get as far as a bill. */
const common = ['driverAdds', 'driverCorrects', 'complete', 'dryRun', 'bill', 'bill'];

test.each(modelSeeds(12))('seed %i', async (seed) => {
  const dice = createDice(seed);
  const story = await startStory(dice);
  const told = [];
  await story.read();

  while (told.length < STEPS) {
    const name = dice.pick([...Object.keys(story.steps), ...common]);
    const [subjects, act] = story.steps[name];
    if (subjects().length === 0) continue;
    told.push(name);
    await act(dice.pick(subjects()));
    await story.read();
    await expectEachOnce(story, told.join(', '));
  }
  // The list is the company's, and the next story reads only its first page.
  for (const { id } of story.waiting) await office.clerk.ok.post(`/api/late-extras/${id}/waive`, {});
});
