// Random back-dated entries and corrections, against a plain list of what each did to the balance.
import { expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { fromAmount, toAmount, totalCents } from '#shared/values/money.ts';
import { statementOf } from '#server/features/money/receivables/index.ts';
import { createDice } from '#server/seed/dice.ts';
import { systemContext } from '#server/services.ts';
import { startBooks } from '#tests/support/books.ts';
import { addCustomer } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const STEPS = 40;
const sumOf = (rows, figure) => rows.reduce((sum, row) => sum + fromAmount(row[figure]), 0);

test.each(modelSeeds(4))('seed %i: the aging, the ledger and the statement agree on any days', async (seed) => {
  await using books = await startBooks();
  books.server.services.db.$client.pragma('synchronous = off');
  const { ok } = books.clerk;
  const dice = createDice(seed);
  const customerIds = [books.customer.id, (await addCustomer(books.admin, { name: 'Other' })).id];
  const dayFrom = (first = '2026-10-01') => addDays(first, dice.between(0, 150));
  const moves = [];
  const cancellable = [];

  async function post(path, sign, fields, cancel) {
    const move = { customerId: dice.pick(customerIds), date: dayFrom(), cents: sign * dice.between(1, 90_000) };
    const amount = toAmount(Math.abs(move.cents));
    const { id } = await ok.post(path, { customerId: move.customerId, date: move.date, ...fields(amount) });
    moves.push(move);
    cancellable.push({ ...move, path: `${path}/${id}/${cancel}` });
  }
  const invoice = () => post('/api/invoices', 1, (amount) => ({ lines: [{ description: 'Haul', amount }] }), 'void');
  const pay = () => post('/api/payments', -1, (amount) => ({ amount, method: 'check' }), 'reverse');
  const credit = () => post('/api/credits', -1, (amount) => ({ amount, kind: 'credit', reason: 'Goodwill' }), 'void');
  async function cancelOne() {
    if (cancellable.length === 0) return;
    const [{ path, customerId, cents, date: earliest }] = cancellable.splice(
      dice.between(0, cancellable.length - 1),
      1,
    );
    const date = dayFrom(earliest);
    await ok.post(path, { reason: 'A mistake', date });
    moves.push({ customerId, date, cents: -cents });
  }

  for (let step = 0; step < STEPS; step++) {
    await dice.pick([invoice, invoice, invoice, pay, pay, credit, cancelOne])();
    const customerId = dice.pick(customerIds);
    const from = dayFrom();
    const asOf = dayFrom(from);
    const theirs = moves
      .filter((move) => move.customerId === customerId)
      .toSorted((a, b) => a.date.localeCompare(b.date));
    const lines = theirs.map(({ date }, index) => ({ date, balanceCents: totalCents(theirs.slice(0, index + 1)) }));

    const statement = statementOf(systemContext(books.server.services), customerId, { from, asOf });
    expect(statement).toMatchObject({
      openingCents: totalCents(theirs.filter(({ date }) => date < from)),
      entries: lines.filter(({ date }) => from <= date && date <= asOf),
      closingCents: totalCents(theirs.filter(({ date }) => date <= asOf)),
    });
    expect(statement.openingCents + totalCents(statement.entries)).toBe(statement.aging.total);

    const offset = dice.between(0, theirs.length);
    const page = lines.toReversed().slice(offset, offset + 3);
    expect(await ok.get(`/api/customers/${customerId}/ledger?limit=3&offset=${offset}`)).toMatchObject(
      page.map(({ date, balanceCents }) => ({ date, balance: toAmount(balanceCents) })),
    );

    const summary = await ok.get(`/api/reports/aging/summary?asOf=${asOf}`);
    const byCustomer = await ok.get(`/api/reports/aging?asOf=${asOf}`);
    const byEntry = await ok.get(`/api/reports/aging/entries?asOf=${asOf}`);
    expect(summary.total).toBe(toAmount(totalCents(moves.filter(({ date }) => date <= asOf))));
    for (const [column, amount] of Object.entries(summary)) {
      const entries = byEntry.filter((entry) => column === 'total' || entry.column === column);
      expect(toAmount(sumOf(byCustomer, column))).toBe(amount);
      expect(toAmount(sumOf(entries, 'balance') * (column === 'credit' ? -1 : 1))).toBe(amount);
    }
  }
});
