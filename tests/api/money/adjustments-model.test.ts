// Weights and extras at any moment, among invoices, payments, voids and reopenings, against a bill worked out by hand.
import { expect, test } from 'vitest';
import { fromAmount } from '#shared/values/money.ts';
import { createDice } from '#server/seed/dice.ts';
import { startBooks } from '#tests/support/books.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const STEPS = 45;
const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);

/** $80.00 a ton beyond two, $35.00 a mattress, and 8.25% unless the customer was exempt when it was approved. */
function billOf({ priceCents, pounds, mattresses, isExempt }) {
  const sales = priceCents + Math.max(0, pounds - 4000) * 4 + mattresses * 3500;
  const tax = isExempt ? 0 : Math.floor((sales * 825 + 5000) / 10_000);
  return { cents: sales + tax, tax, taxedSales: sales, exempt: isExempt ? sales : 0 };
}

const standingItems = `
  select total(cents) as cents, total(tax_cents) as tax, total(exempt_cents) as exempt,
    total((select total(value ->> 'salesCents') from json_each(taxes))) as taxedSales
  from book_items where job_id = ? and credited_by_id is null and credits_item_id is null
    and kind in ('job', 'adjustment')`;

test.each(modelSeeds(3))("a job's standing items always add up to its bill (seed %i)", async (seed) => {
  await using books = await startBooks();
  const { admin, clerk, customer } = books;
  const dice = createDice(seed);
  const db = books.server.services.db.$client;
  db.pragma('synchronous = off');
  await admin.ok.post('/api/taxes', { name: 'State', percent: 8.25 });
  const fee = await admin.ok.post('/api/fees', { name: 'Mattress', amount: 35 });
  const jobs = [];
  for (const priceCents of [0, 0, 12_345]) {
    await books.done('drop-off', '2027-03-01');
    const { id } = await books.done('pickup', '2027-03-02', { jobPrice: priceCents / 100 });
    jobs.push({ id, priceCents, pounds: 0, mattresses: 0, isBilled: false });
  }
  let isExempt = false;

  const adjust = (job, source) =>
    clerk.ok.post(`/api/jobs/${job.id}/adjustments`, { ...source, invoiceNow: dice.chance(0.3) });
  async function weigh(job) {
    job.pounds = dice.between(3000, 7000);
    await adjust(job, { weight: `${job.pounds} lb` });
  }
  const steps = [
    weigh,
    weigh,
    weigh,
    async (job) => {
      await admin.ok.post(`/api/jobs/${job.id}/extras`, { feeId: fee.id, quantity: 2 });
      job.mattresses += 2;
      await adjust(job, { lateExtraId: (await clerk.ok.get('/api/late-extras'))[0].id });
    },
    async (job) => {
      await books.reopen(job);
      job.isBilled = false;
    },
    () => clerk.post('/api/invoices', { customerId: customer.id }),
    () => books.pay(dice.between(1, 150)),
    async () => {
      const standing = (await books.invoices()).filter(({ status }) => status !== 'void');
      if (standing.length > 0) await clerk.ok.post(`/api/invoices/${dice.pick(standing).id}/void`, { reason: 'Wrong' });
    },
    async () => {
      isExempt = !isExempt;
      await admin.ok.put(`/api/customers/${customer.id}`, { taxExempt: isExempt });
    },
  ];

  for (let step = 0; step < STEPS; step++) {
    const job = dice.pick(jobs);
    if (job.isBilled) await dice.pick(steps)(job);
    else {
      await books.approve(job, dice.pick(['account', 'paid']));
      Object.assign(job, { isBilled: true, isExempt });
    }

    for (const each of jobs) {
      const bill = each.isBilled ? billOf(each) : { cents: 0, tax: 0, taxedSales: 0, exempt: 0 };
      expect(db.prepare(standingItems).get(each.id), `step ${step}`).toEqual(bill);
      const billed = 'select total(billed_cents) as cents, total(tax_cents) as tax from jobs where id = ?';
      expect(db.prepare(billed).get(each.id)).toEqual({ cents: bill.cents, tax: bill.tax });
      const taxes =
        'select total(sales_cents) as taxedSales, total(tax_cents) as tax from billed_taxes where job_id = ?';
      expect(db.prepare(taxes).get(each.id)).toEqual({ taxedSales: bill.taxedSales, tax: bill.tax });
    }
  }

  await clerk.post('/api/invoices', { customerId: customer.id });
  const billed = sum(jobs, (job) => (job.isBilled ? billOf(job).cents : 0));
  const paid = sum(await books.payments(), ({ amount, cancellation }) => (cancellation ? 0 : fromAmount(amount)));
  expect(fromAmount(await books.balance())).toBe(billed - paid);
});
