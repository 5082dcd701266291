// Whatever the network and the office do, the phone shows the extras that its driver entered, and the office gets them once.
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromAmount } from '#shared/values/money.ts';
import { readDay } from '#driver/outbox/day.ts';
import { dueAt } from '#driver/outbox/due.ts';
import { amendUnsentExtra, extraChange, newExtra } from '#driver/outbox/extras.ts';
import { makeRescueFile } from '#driver/outbox/rescue-file.ts';
import { sendRescueFile } from '#office/features/dispatch/phones/send-rescue-file.ts';
import { dataEpoch } from '#server/db/stored-values.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { loadedPhone, networkOf } from '#tests/support/outbox.ts';
import { bookJob } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const feeCents = { Mattress: 3500, Tire: 1250 };
const weights = {
  add: 5,
  change: 5,
  takeBack: 2,
  sync: 4,
  loseReply: 3,
  rescue: 2,
  finish: 2,
  bill: 2,
  reopen: 1,
};
// Apart, because a restore forgets that a fee ever had the price that the customer was told.
const troubles = [
  { backUp: 1, restore: 1 },
  { raiseFee: 2, removeFee: 1, takeAway: 2 },
];

const stepAmong = (choices: Record<string, number>) =>
  fc.record({
    name: fc.oneof(...Object.entries(choices).map(([name, weight]) => ({ weight, arbitrary: fc.constant(name) }))),
    pick: fc.nat(100),
    quantity: fc.integer({ min: 1, max: 12 }),
  });

const quantities = (extras = []) => Object.fromEntries(extras.map(({ uuid, quantity }) => [uuid, quantity]));

test.each(modelSeeds(12))('extras are neither lost nor doubled, with seed %i', { timeout: 120_000 }, async (seed) => {
  await using company = await startTestCompany();
  const { admin } = company;
  const driver = await company.signIn('driver');
  for (const [name, cents] of Object.entries(feeCents)) await admin.ok.post('/api/fees', { name, amount: cents / 100 });
  await admin.ok.post('/api/taxes', { name: 'State', percent: 8.25 });
  const cashJob = { assignedDriverId: driver.id, jobPrice: 450, paymentMethod: 'cash' };
  const job = await bookJob(admin, cashJob);
  // With nothing left to collect once the first is taken away, the phone would be sent no prices.
  await bookJob(admin, { ...cashJob, customerId: job.customerId });
  const phone = await loadedPhone(company, driver);
  const stop = async () => (await phone.stops()).find(({ uuid }) => uuid === job.uuid);
  const onServer = () => admin.ok.get(`/api/jobs/${job.id}`);
  const [database, backup] = ['hauldesk.db', 'last-night.db'].map((name) => join(company.dataDir, name));

  /** By uuid. */
  const entered = new Map();
  let isTakenAway = false;

  async function correct(pick, quantity) {
    const extra = [...entered.values()][pick % entered.size];
    if (!extra) return;
    if (!(await amendUnsentExtra(phone.database, extra.uuid, quantity)))
      await phone.report(await stop(), 'change-extra', extraChange(extra.uuid, quantity).fields);
    if (quantity === 0) entered.delete(extra.uuid);
    else extra.quantity = quantity;
  }

  const actions = {
    async add({ pick, quantity }) {
      const { fees } = await readDay(phone.database, driver);
      const fee = fees[pick % fees.length];
      const { fields } = newExtra(await stop(), fee, quantity);
      await phone.report(await stop(), 'extra', fields);
      entered.set(fields.uuid, { uuid: fields.uuid, quantity, cents: fromAmount(fee.amount) });
    },
    change: ({ pick, quantity }) => correct(pick, quantity),
    takeBack: ({ pick }) => correct(pick, 0),
    sync: () => phone.sync(),
    loseReply({ pick }) {
      let writesLeft = pick % 3;
      return phone.sync(async (path, request) => {
        const reply = await networkOf(company, driver)(path, request);
        if (request.method !== 'GET' && writesLeft-- === 0) throw new TypeError('Failed to fetch');
        return reply;
      });
    },
    async rescue() {
      const report = await sendRescueFile(networkOf(company, admin), await makeRescueFile(phone.database));
      expect(report).toMatchObject({ refusals: [], loadedCount: report.total });
    },
    finish: async () => !isTakenAway && (await stop()).status === 'scheduled' && phone.complete(await stop()),
    async bill() {
      const { status, isReconciled } = await onServer();
      if (status === 'completed' && !isReconciled)
        await admin.ok.post(`/api/reconciliation/${job.id}`, { billingMethod: 'paid' });
    },
    async reopen() {
      if ((await onServer()).isReconciled)
        await admin.ok.post(`/api/reconciliation/${job.id}/reopen`, { reason: 'A late extra' });
    },
    raiseFee: ({ pick }) => admin.ok.put('/api/fees/1', { amount: 36 + pick }),
    removeFee: () => admin.delete('/api/fees/2'),
    async takeAway({ pick }) {
      if ((await stop()).status !== 'scheduled') return;
      isTakenAway = true;
      await admin.ok.put(`/api/jobs/${job.id}`, pick % 2 ? { assignedDriverId: null } : { status: 'cancelled' });
    },
    backUp: () => company.server.services.db.$client.backup(backup),
    async restore(_step, number) {
      await company.stop();
      await copyFile(backup, database);
      await company.restart();
      dataEpoch.write(company.server.services.db, `restore-${number}`);
    },
  };

  await actions.backUp();
  const step = stepAmong({ ...weights, ...troubles[seed % troubles.length] });
  const steps = await fc.sample(step, { seed, numRuns: 40, unbiased: true });
  for (const [number, each] of [...steps, { name: 'sync' }].entries()) {
    await actions[each.name](each, number);
    const shown = await stop();
    const salesCents = [...entered.values()].reduce((sum, { cents, quantity }) => sum + cents * quantity, 45_000);
    expect([quantities(shown.extras), dueAt(shown, company.today()).cents], `${number}: ${each.name}`).toEqual([
      quantities([...entered.values()]),
      salesCents + Math.floor((salesCents * 825 + 5000) / 10_000),
    ]);
  }

  expect(await phone.unsent()).toEqual([]);
  const { extras = [], lateExtras } = await onServer();
  const withOffice = Object.entries({ ...quantities(extras), ...quantities(lateExtras) });
  expect(Object.fromEntries(withOffice.filter(([, quantity]) => quantity > 0))).toEqual(
    quantities([...entered.values()]),
  );
  expect(new Set(extras.map(({ uuid }) => uuid)).size).toBe(extras.length);
});
