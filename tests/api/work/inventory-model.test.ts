// Random edits, dry runs, bills, reopenings, merges and imports: every box and every charge must be there once.
import * as fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { customersWithWrongLedger } from '#server/features/work/inventory/check-ledger.ts';
import { systemContext } from '#server/services.ts';
import { startBillingOffice } from '#tests/support/billing.ts';
import { usualTerms } from '#tests/support/boxes.ts';
import { fillDiskAt, importFile, sendFile } from '#tests/support/imports.ts';
import { addCustomer } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';
import { bookPrices, YardModel } from '#tests/support/yard-model.ts';

/** The checks read every record, so a long run takes a fresh company now and then. */
const SEEDS_PER_COMPANY = 40;
/** Comparing costs more than a step. One seed that is run alone shows the very step that goes wrong. */
const COMPARE_EVERY = process.env.MODEL_SEED ? 1 : 8;
/** Each upload starts a worker, which costs more than a whole story. */
const IMPORT_EVERY = 12;
const addresses = ['12 Oak St', '7 Elm St'];

const anyWork = fc.record({
  type: fc.constantFrom('drop-off', 'drop-off', 'pickup', 'exchange', 'exchange', 'dump-and-return'),
  size: fc.constantFrom('20-yard', '20-yard', '40-yard'),
  address: fc.constantFrom(addresses[0], addresses[0], ...addresses),
  day: fc.integer({ min: 1, max: 19 }).map((day) => `2027-03-${String(day).padStart(2, '0')}`),
  tons: fc.constantFrom(1, 2.5, 4),
});
const jobSteps = ['book', 'book', 'enterDone', 'enterDone', 'complete', 'complete', 'resize', 'retype', 'move'];
const secondThoughts = ['dryRun', 'dryRun', 'setBack', 'setBack', 'bill', 'bill', 'reopenBill', 'reopenBill', 'merge'];
const anyStep = fc.record({
  kind: fc.constantFrom(...jobSteps, ...secondThoughts),
  work: anyWork,
  pick: fc.nat(59),
  isOdd: fc.boolean(),
});
const anyStory = fc.record({
  steps: fc.array(anyStep, { minLength: 16, maxLength: 16 }),
  fileRows: fc.array(anyWork, { minLength: 3, maxLength: 3 }),
});

let office;
let seedsRun = 0;
/** What the company's earlier seeds rightly left for the check to find. */
let knownDamage;
afterAll(() => office.close());

const sqlite = () => office.server.services.db.$client;

async function nextOffice() {
  if (seedsRun++ % SEEDS_PER_COMPANY > 0) return;
  await office?.close();
  knownDamage = [];
  office = await startBillingOffice();
  sqlite().pragma('synchronous = off');
  await office.admin.ok.put('/api/prices/40-yard', { ...usualTerms, price: bookPrices['40-yard'] });
}

const newestJobId = () => sqlite().prepare('select max(id) from jobs').pluck().get();

/** The disk fills after some rows. An import saves whenever 30 ms have passed, which is here after every row. */
async function failImport(file, savedRows) {
  const freeSpace = fillDiskAt(office, sqlite().prepare('select count(*) from jobs').pluck().get() + savedRows);
  let now = performance.now();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 31));
  const reply = await sendFile(office.admin, 'jobs', file).finally(() => clock.mockRestore());
  freeSpace();
  expect(reply.body.code).toBe('disk_full');
}

/** Each step is done to the server and to the model. One that has no job to act on does nothing. */
function stepsOn(model, customers, fileRows) {
  const { admin, clerk } = office;
  const importIds = [];
  let minutes = 0;
  /** No two are alike, so that the order of the work is never in doubt. */
  const timeOn = (day) => `${day}T${new Date(Date.UTC(2027, 0, 1, 13, ++minutes)).toISOString().slice(11, 16)}`;
  const oneOf = (list, pick) => list[pick % list.length];
  const edit = (job, changes) => admin.ok.put(`/api/jobs/${job.id}`, changes);
  const onJob = (fits, act) => async (step) => {
    const job = oneOf(model.jobs.filter(fits), step.pick);
    if (job) await act(job, step);
  };
  const isUnbilled = (job) => !job.bill;
  const isOpen = (job) => job.status === 'scheduled';

  async function book({ work: { day, tons, ...work }, pick }, isDone = false) {
    const job = { ...work, customerId: oneOf(customers, pick).id, bookedFor: timeOn(day) };
    const price = pick % 5 === 0 ? 400 : undefined;
    const { id } = await office.book(job.type, job.bookedFor, {
      customerId: job.customerId,
      serviceAddress: job.address,
      dumpsterSize: job.size,
      jobPrice: price,
      ...(isDone && { status: 'completed', completionTime: job.bookedFor, weight: tons }),
    });
    model.add({ ...job, id, price, ...(isDone && { doneAt: job.bookedFor, tons }) });
  }

  return {
    book,
    enterDone: (step) => book(step, true),
    complete: onJob(
      (job) => isUnbilled(job) && job.status !== 'completed',
      async (job, { work: { day, tons } }) => {
        const doneAt = timeOn(day);
        await edit(job, { status: 'completed', completionTime: doneAt, weight: tons });
        model.complete(job, { doneAt, tons });
      },
    ),
    setBack: onJob(
      (job) => isUnbilled(job) && !isOpen(job),
      async (job) => {
        await edit(job, { status: 'scheduled' });
        model.setStatus(job, 'scheduled');
      },
    ),
    resize: onJob(isUnbilled, async (job, { work: { size } }) => {
      await edit(job, { dumpsterSize: size });
      model.changeWork(job, { size });
    }),
    retype: onJob(isUnbilled, async (job, { work: { type } }) => {
      await edit(job, { type });
      model.changeWork(job, { type });
    }),
    move: onJob(isUnbilled, async (job, { work, isOdd }) => {
      const [scheduledDate, movedBy] = [timeOn(work.day), isOdd ? 'company' : 'customer'];
      await edit(job, { scheduledDate, movedBy });
      model.move(job, scheduledDate, movedBy);
    }),
    dryRun: onJob(isOpen, async (job, { work, pick }) => {
      const reason = pick % 4 === 0 ? 'truck-trouble' : 'blocked';
      await admin.ok.post(`/api/jobs/${job.id}/dry-run`, { reason, occurredAt: `${work.day}T18:00:00Z` });
      model.recordDryRun(job, reason, newestJobId());
    }),
    bill: onJob(
      (job) => isUnbilled(job) && model.isBillable(job),
      async (job, { isOdd }) => {
        const drafted = (await office.charges(job)).lines;
        const fee = isOdd ? [{ kind: 'fee', amount: 35, description: 'Mattress' }] : [];
        expect((await office.reconcile(job, { lines: [...drafted, ...fee] })).status).toBe(200);
        model.bill(job, isOdd ? 35 : 0);
      },
    ),
    reopenBill: onJob(
      (job) => job.bill,
      async (job) => {
        await clerk.ok.post(`/api/reconciliation/${job.id}/reopen`, { reason: 'A second look' });
        model.reopenBill(job);
      },
    ),

    async merge({ isOdd }) {
      if (customers.length < 2) return;
      const [duplicate] = customers.splice(Number(isOdd), 1);
      await admin.ok.post(`/api/customers/${customers[0].id}/merge`, { duplicateId: duplicate.id });
      model.merge(duplicate.id, customers[0].id);
    },
    async import({ pick, isOdd }) {
      const rows = fileRows.map(({ day, ...row }, index) => {
        const time = timeOn(day);
        return { ...row, customer: oneOf(customers, pick + index), bookedFor: time, doneAt: time, price: 425 };
      });
      const lines = rows.map(({ doneAt, customer, type, size, address, price, tons }) =>
        [...doneAt.split('T'), customer.name, type, size, address, price, tons, 'Completed'].join(),
      );
      const file = ['Date,Time,Customer,Service,Size,Address,Price,Tons,Status', ...lines].join('\n');
      if (isOdd) await failImport(file, pick % rows.length);

      const { importId, created } = await importFile(admin, 'jobs', file);
      expect(created).toBe(rows.length);
      if (pick % 6 === 0) expect((await importFile(admin, 'jobs', file)).created).toBe(0);
      importIds.push(importId);
      const idAt = sqlite().prepare('select id from jobs where import_id = ? and scheduled_at = ?').pluck();
      for (const row of rows.toSorted((first, second) => first.doneAt.localeCompare(second.doneAt))) {
        model.add({ ...row, id: idAt.get(importId, row.bookedFor), customerId: row.customer.id, importId });
      }
    },
    async undoImport({ pick }) {
      const importId = oneOf(importIds, pick);
      if (!importId) return;
      const isUndone = model.undoImport(importId);
      expect((await admin.post(`/api/imports/${importId}/undo`)).status).toBe(isUndone ? 200 : 409);
      if (isUndone) importIds.splice(importIds.indexOf(importId), 1);
    },
  };
}

async function expectAgreement(model, customers, story) {
  const ofEach = async (path) =>
    (await Promise.all(customers.map(({ id }) => office.admin.ok.get(`${path}?customerId=${id}`)))).flat();
  const expectSame = (actual, wanted) =>
    expect(actual.map((row) => row.join(' ')).toSorted(), story).toEqual(wanted.map((row) => row.join(' ')).toSorted());

  const [jobs, deployed, queue] = await Promise.all([
    ofEach('/api/jobs'),
    ofEach('/api/inventory/deployments'),
    office.clerk.ok.get(`/api/reconciliation?search=${customers[0].name.split(' ')[0]}`),
  ]);
  expectSame(
    jobs.map((job) => [job.id, job.customerId, job.type, job.status, Number(job.jobPrice), job.billedAmount]),
    model.jobs.map((job) => [
      job.id,
      job.customerId,
      job.type,
      job.status,
      job.price,
      job.bill && model.total(job).toFixed(2),
    ]),
  );
  expectSame(
    deployed
      .filter(({ status }) => status === 'completed')
      .map((box) => [box.boxId, box.customerId, box.address, box.size, box.deployedDate]),
    model.boxes().map((box) => [box.id, box.customerId, box.address, box.size, box.since]),
  );
  expectSame(
    queue.map((job) => [job.id, Number(job.charges.total)]),
    model.jobs.filter((job) => !job.bill && model.isBillable(job)).map((job) => [job.id, model.total(job)]),
  );
}

/** What `hauldesk check` finds in the ledger and the records. */
function damageFound() {
  const context = systemContext(office.server.services);
  const inRecords = context.hooks.checks.flatMap(({ id, damage }) =>
    (damage?.find(context) ?? []).map(({ label }) => `${id} ${label}`),
  );
  return [...customersWithWrongLedger(context.db), ...inRecords];
}

test.each(modelSeeds(24))('every box and charge is there once, and the check agrees: seed %i', async (seed) => {
  const [{ steps, fileRows }] = await fc.sample(anyStory, { seed, numRuns: 1, unbiased: true });
  await nextOffice();
  const sites = addresses.map((address) => ({ address }));
  const customers = [];
  for (const trade of ['Roofing', 'Paving']) {
    customers.push(await addCustomer(office.admin, { name: `Seed${seed}x ${trade}`, sites }));
  }
  const model = new YardModel();
  const take = stepsOn(model, customers, fileRows);
  const importSteps = { 3: 'import', [4 + (steps[0].pick % 5)]: 'undoImport', 10: 'import', 15: 'undoImport' };
  const planned = { 0: 'enterDone', 1: 'book', 2: 'enterDone', ...(seed % IMPORT_EVERY === 1 && importSteps) };

  const taken = [];
  for (const [index, drawn] of steps.entries()) {
    const step = { ...drawn, kind: planned[index] ?? drawn.kind };
    const story = `${taken.push(JSON.stringify(step))} steps:\n${taken.join('\n')}\nfile: ${JSON.stringify(fileRows)}`;
    await take[step.kind](step).catch((cause) => {
      throw new Error(story, { cause });
    });
    if (taken.length % COMPARE_EVERY === 0) await expectAgreement(model, customers, story);
  }
  const wanted = [...knownDamage, ...model.extraFollowUps().map((id) => `extraFollowUps #${id}`)];
  knownDamage = damageFound();
  expect(new Set(knownDamage), taken.join('\n')).toEqual(new Set(wanted));
});
