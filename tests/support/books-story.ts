// A random story of the books. Each step does one thing through the API, and tells the model what that should move.
import { expect } from 'vitest';
import { addDays, daysBetween } from '#shared/values/dates.ts';
import { fromAmount, toAmount } from '#shared/values/money.ts';
import { killMidRun } from './bill-run-kill.ts';
import { BooksModel, FIRST_DAY, latest } from './books-model.ts';
import { importFile } from './imports.ts';
import { addCustomer, bookJob } from './records.ts';

export const STORY_STEPS = 100;
const KILL_AT = 70;

const withTax = (cents) => cents + Math.floor((cents * 825 + 5000) / 10_000);

/** How often it comes, what it can act on, and what it does. */
const step = (weight, targets, act) => ({ weight, targets, act });

function toolsFor(books, dice, model) {
  const dayFrom = (earliest) => addDays(earliest, dice.between(0, daysBetween(earliest, books.today())));
  return {
    post: (path, body) => books.clerk.ok.post(`/api${path}`, body),
    anyDay: () => dayFrom(FIRST_DAY),
    openDay: (earliest?) => dayFrom(latest(earliest, model.firstOpenDay)),
    openOf: async ({ id }) => fromAmount((await books.clerk.ok.get(`/api/books/entries/${id}`)).open),
    anyCustomer: () => model.customers,
  };
}

function jobSteps(books, dice, model, driver) {
  const { post, anyDay, openDay, openOf, anyCustomer } = toolsFor(books, dice, model);
  const jobsThatAre =
    (...statuses) =>
    () =>
      model.jobs.filter((job) => statuses.includes(job.status));
  const collected = () => model.jobs.filter((job) => job.status === 'done' && job.collection);
  const report = ({ id, day, collection }) =>
    driver.ok.post(`/api/jobs/${id}/complete`, {
      completionTime: `${day}T09:00`,
      collectedAmount: toAmount(collection?.reported ?? null),
    });

  return {
    book: step(6, anyCustomer, async (customer) => {
      const [day, price] = [anyDay(), dice.between(5000, 90_000)];
      const place = { customerId: customer.id, serviceAddress: customer.address, scheduledDate: day };
      const work = {
        type: 'drop-off',
        dumpsterSize: '40-yard',
        jobPrice: toAmount(price),
        assignedDriverId: driver.id,
      };
      const { id } = await bookJob(books.admin, { ...place, ...work });
      model.jobs.push({ id, customer, day, total: withTax(price), status: 'open' });
    }),
    prepay: step(2, jobsThatAre('open', 'done', 'approved'), async (job) => {
      const [date, cents] = [openDay(), dice.pick([job.total, 10_000, job.total + 500])];
      await books.pay(toAmount(cents), date, { customerId: job.customer.id, jobId: job.id });
      model.pay(job.customer, date, cents, { job });
    }),
    cancel: step(1, jobsThatAre('open'), async (job) => {
      await books.admin.ok.put(`/api/jobs/${job.id}`, { status: 'cancelled' });
      job.status = 'cancelled';
    }),
    finish: step(8, jobsThatAre('open'), async (job) => {
      const cents = dice.pick([null, null, job.total, 2000]);
      Object.assign(job, { status: 'done', collection: cents && { cents, reported: cents } });
      await report(job);
    }),
    'report late, or again': step(3, jobsThatAre('approved'), async (job) => {
      const cents = dice.pick([job.total, 2000]);
      job.collection ||= { cents, reported: cents };
      await report(job);
      if (job.isInBooks) model.postCollection(job, books.today());
    }),
    'correct a collection': step(2, collected, async (job) => {
      const { collection } = job;
      const lastRow = books.server.services.db.$client.prepare('select max(id) from collections where job_id = ?');
      collection.cents += 700;
      const correction = { amount: toAmount(collection.cents), replacesId: lastRow.pluck().get(job.id) };
      await post(`/jobs/${job.id}/collections`, correction);
      if (model.withdrawCollection(job, books.today())) model.postCollection(job, books.today(), 700);
    }),
    approve: step(10, jobsThatAre('done'), async (job) => {
      const method = dice.pick(['account', 'account', 'account', 'paid', 'paid', 'invoice', 'no-charge']);
      // The model knows nothing of which check had paid a job's earlier invoice.
      const wasPaid = job.releasedOn && (await books.clerk.ok.get(`/api/jobs/${job.id}/money`)).hasPayment;
      await books.approve(job, method, { invoiceNumber: `QB-${job.id}` });
      Object.assign(job, { status: 'approved', isInBooks: method === 'account' || method === 'paid' });
      if (method === 'invoice') model.withdrawCollection(job, books.today());
      if (!job.isInBooks) return;

      const { customer, total } = job;
      const day = latest(job.day, job.releasedOn);
      model.postCollection(job, books.today());
      if (method === 'paid' && model.paymentsOf(job).length === 0 && !job.hasBounced && !wasPaid)
        model.pay(customer, day, total, { job, isAssumed: true });
      if (method === 'paid' || customer.billingCycle === 'per-job') model.invoice(customer, day, total, [job]);
    }),
    reopen: step(3, jobsThatAre('approved'), async (job) => {
      const { invoice } = job;
      const open = invoice && (await openOf(invoice));
      await books.reopen(job);
      Object.assign(job, { status: 'done', isInBooks: false, invoice: undefined });
      if (!invoice) return;
      job.releasedOn = books.today();
      model.credit(invoice, books.today(), Math.min(job.total, invoice.uncredited), open);
    }),
  };
}

function invoiceSteps(books, dice, model) {
  const { post, anyDay, openDay, openOf, anyCustomer } = toolsFor(books, dice, model);
  const standing = () => model.invoices.filter((invoice) => !invoice.isVoid);
  const uncredited = () => standing().filter((invoice) => invoice.uncredited > 0);
  const credit = (kind, customer, cents, fields) =>
    post('/credits', { kind, customerId: customer.id, amount: toAmount(cents), reason: 'Because', ...fields });

  async function addRent(customer) {
    const cents = dice.between(10_000, 40_000);
    const terms = { size: '10-yard', period: 'month', timing: 'arrears', from: FIRST_DAY, until: '2027-03-31' };
    await post('/rents', { ...terms, siteId: customer.siteId, amount: toAmount(cents) });
    for (const day of ['2027-02-28', '2027-03-31']) model.rentMonths.push({ customer, day, total: withTax(cents) });
  }

  return {
    'invoice by hand': step(2, anyCustomer, async (customer) => {
      const [date, cents, isTaxed] = [openDay(), dice.between(100, 50_000), dice.chance(0.5)];
      const lines = [{ description: 'Cleanup', amount: toAmount(cents), siteId: isTaxed ? customer.siteId : null }];
      await post('/invoices', { customerId: customer.id, date, dueDate: addDays(date, dice.between(0, 20)), lines });
      model.invoice(customer, date, isTaxed ? withTax(cents) : cents);
    }),
    rent: step(1, anyCustomer, addRent),
    run: step(3, anyCustomer, async () => {
      const through = anyDay();
      const run = { through, date: openDay(through) };
      const clerks = dice.chance(0.3) ? [books.clerk, books.admin] : [books.clerk];
      await Promise.all(clerks.map((clerk) => clerk.post('/api/bill-runs', run)));
      model.run(run);
    }),
    'kill a run': step(0, anyCustomer, async () => {
      const run = { through: books.today(), date: books.today() };
      // So that the run has two invoices at least.
      for (const customer of model.customers.slice(0, 2)) await addRent(customer);
      await killMidRun(books, run, 1001 + model.invoices.length + dice.between(0, 1));
      await post('/bill-runs', run);
      model.run(run);
    }),
    rebate: step(1, anyCustomer, async (customer) => {
      const [date, cents] = [openDay(), dice.between(100, 20_000)];
      await credit('rebate', customer, cents, { date });
      model.move(customer, date, -cents);
    }),
    credit: step(2, uncredited, async (invoice) => {
      const [date, cents, open] = [
        openDay(invoice.correctedOn),
        dice.between(1, invoice.uncredited),
        await openOf(invoice),
      ];
      await credit('credit', invoice.customer, cents, { date, invoiceId: invoice.id });
      model.credit(invoice, date, cents, open);
    }),
    'write off': step(2, uncredited, async (invoice) => {
      const [date, cents] = [openDay(invoice.correctedOn), Math.ceil((await openOf(invoice)) / dice.between(1, 2))];
      if (cents === 0) return;
      await credit('write-off', invoice.customer, cents, { date, invoiceId: invoice.id });
      invoice.writtenOff += cents;
      invoice.correctedOn = model.move(invoice.customer, date, -cents);
    }),
    void: step(2, standing, async (invoice) => {
      const date = openDay(invoice.correctedOn);
      await post(`/invoices/${invoice.id}/void`, { reason: 'A mistake', date });
      model.credit(invoice, date, invoice.uncredited, 0);
      invoice.isVoid = true;
      for (const charge of invoice.charges.filter((each) => each.invoice === invoice)) {
        Object.assign(charge, { invoice: undefined, releasedOn: latest(date, charge.releasedOn) });
      }
    }),
  };
}

function accountSteps(books, dice, model) {
  const { post, openDay, openOf, anyCustomer } = toolsFor(books, dice, model);
  const standing = () => model.payments.filter((payment) => !payment.isReversed);
  const refundable = () => standing().filter((payment) => !payment.job);
  const duplicates = () => model.customers.slice(2);

  return {
    pay: step(4, anyCustomer, async (customer) => {
      const [date, cents] = [openDay(), dice.between(100, 120_000)];
      const fields = { customerId: customer.id, method: dice.pick(['check', 'check', 'cash', 'credit-card']) };
      await books.pay(toAmount(cents), date, { ...fields, ...(dice.chance(0.2) && { allocations: [] }) });
      model.pay(customer, date, cents);
    }),
    bounce: step(2, standing, async (payment) => {
      const [date, fee] = [openDay(payment.date), dice.pick([0, 3000])];
      await post(`/payments/${payment.id}/reverse`, { reason: 'NSF', date, fee: toAmount(fee) });
      model.reverse(payment, date);
      if (fee && payment.job) payment.job.hasBounced = true;
      if (fee) model.invoice(payment.customer, date, fee);
    }),
    refund: step(1, refundable, async ({ id, customer }) => {
      const [date, cents] = [openDay(), await openOf({ id })];
      if (cents === 0) return;
      await post('/refunds', {
        customerId: customer.id,
        paymentId: id,
        amount: toAmount(cents),
        method: dice.pick(['check', 'cash', 'credit-card']),
        date,
      });
      model.move(customer, date, cents);
    }),
    'import an open amount': step(0.5, anyCustomer, async (customer) => {
      const [date, cents] = [openDay(), dice.pick([1, 1, -1]) * dice.between(100, 50_000)];
      const row = [customer.name, `OLD-${model.moves.length}`, date, toAmount(cents)];
      await importFile(books.admin, 'invoices', `Customer,Invoice #,Date,Open Balance\n${row.join()}`);
      model.imported.push({ date: model.move(customer, date, cents), cents });
    }),
    merge: step(0.5, duplicates, async (duplicate) => {
      const kept = dice.pick(model.customers.slice(0, 2));
      const merged = await books.admin.ok.post(`/api/customers/${kept.id}/merge`, { duplicateId: duplicate.id });
      kept.billingCycle = merged.billingCycle;
      model.merge(kept, duplicate);
    }),
    lock: step(0.5, anyCustomer, async () => {
      model.firstOpenDay = latest(model.firstOpenDay, addDays(openDay(), -10));
      await books.lock(addDays(model.firstOpenDay, -1));
    }),
    'a day passes': step(2, anyCustomer, () => books.setClock(`${addDays(books.today(), 1)}T18:00:00Z`)),
  };
}

/** None of these moves a balance. */
function cashSteps(books, dice, model, driver) {
  const { post, anyCustomer } = toolsFor(books, dice, model);
  const get = (path) => books.clerk.ok.get(`/api${path}`);
  return {
    'cash up': step(2, anyCustomer, async () => {
      const reported = (await get(`/cash-ups/drivers/${driver.id}`)).lines.filter((line) => line.collectionId);
      if (reported.length === 0) return;
      const cents = reported.reduce((sum, line) => sum + fromAmount(line.reported), dice.pick([0, -500, 300]));
      const collections = reported.map((line) => ({ id: line.collectionId, amount: line.reported }));
      await post('/cash-ups', { driverId: driver.id, collections, cash: toAmount(Math.max(0, cents)) });
    }),
    deposit: step(2, anyCustomer, async () => {
      const kind = dice.pick(['cash', 'cash', 'credit-card']);
      const { cashUps, entries } = await get(`/deposits/waiting?kind=${kind}`);
      const [cashUpIds, entryIds] = [cashUps, entries].map((rows) => rows.map(({ id }) => id));
      // It is refused when nothing waits, or when refunds outweigh the rest.
      const made = await books.clerk.post('/api/deposits', { kind, cashUpIds, entryIds, fee: dice.pick([null, 0.5]) });
      expect([201, 400]).toContain(made.status);
    }),
  };
}

export async function startBooksStory(books, dice) {
  const { admin } = books;
  const model = new BooksModel();
  await admin.ok.post('/api/taxes', { name: 'Sales tax', percent: 8.25 });
  for (const billingCycle of ['monthly', 'per-job', 'monthly', 'weekly']) {
    const { id, name } = await addCustomer(admin, { name: `Sample ${model.customers.length}`, billingCycle });
    const address = `${id} Elm St, Sampleton, TX 78001`;
    const site = await admin.ok.post(`/api/customers/${id}/sites`, { address });
    model.customers.push({ id, name, billingCycle, address, siteId: site.id });
  }

  for (const path of ['cash-ups', 'deposits']) await admin.ok.post(`/api/${path}/start`, { from: FIRST_DAY });
  const driver = await books.signIn('driver');
  const steps = {
    ...jobSteps(books, dice, model, driver),
    ...invoiceSteps(books, dice, model),
    ...accountSteps(books, dice, model),
    ...cashSteps(books, dice, model, driver),
  };
  function pickStep() {
    const possible = Object.entries(steps).filter(([, { targets }]) => targets().length > 0);
    return dice.pick(possible.flatMap(([name, { weight }]) => Array.from({ length: weight * 2 }, () => name)));
  }

  let stepsTaken = 0;
  return {
    model,
    /** Gives the step's name, and the first day that it may have changed. */
    async takeStep(name = stepsTaken === KILL_AT ? 'kill a run' : pickStep()) {
      stepsTaken++;
      const [before, today] = [model.moves.length, books.today()];
      await steps[name].act(dice.pick(steps[name].targets()));
      await model.compareDocuments(books.clerk);
      return {
        name,
        from: model.moves.slice(before).reduce((first, { date }) => (date < first ? date : first), today),
      };
    },
  };
}
