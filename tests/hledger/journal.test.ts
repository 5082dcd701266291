// An accounting program that is not ours reads the journals of the books' model test.
import { spawnSync } from 'node:child_process';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { depositKinds } from '#shared/values/cash-kinds.ts';
import { addDays } from '#shared/values/dates.ts';
import { fromAmount, toAmount, totalCents } from '#shared/values/money.ts';
import { daysOfMonth } from '#shared/values/periods.ts';
import { createDice } from '#server/seed/dice.ts';
import { latest } from '#tests/support/books-model.ts';
import { startBooksStory, STORY_STEPS } from '#tests/support/books-story.ts';
import { startBooks } from '#tests/support/books.ts';
import { exported } from '#tests/support/imports.ts';
import { entriesOfIif, readJournal } from '#tests/support/journal.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const STEPS_AFTER_CLOSING = 40;
const AR = 'Accounts Receivable';

/** Every amount is written out, so that hledger has none to infer. */
const asLedger = (entries) =>
  entries
    .map(({ number, date, lines }) =>
      [`${date} ${number}`, ...lines.map(({ account, cents }) => `    ${account}  $${toAmount(cents)}`), ''].join('\n'),
    )
    .join('\n');

const hledger = (entries, ...args) =>
  spawnSync('hledger', ['-f', '-', ...args], { input: asLedger(entries), encoding: 'utf8' });

/** In cents, by account. hledger refuses to report on a journal with an entry that does not balance. */
function balancesOn(entries, day) {
  const { status, stdout, stderr } = hledger(entries, 'balance', '--no-total', '-O', 'csv', '--end', addDays(day, 1));
  expect([status, stderr]).toEqual([0, '']);
  const rows = parse(stdout, { columns: true });
  const balances = Object.fromEntries(rows.map((row) => [row.account, fromAmount(row.balance.replace('$', ''))]));
  return { [AR]: 0, 'Undeposited Funds': 0, ...balances };
}

test('hledger refuses an entry that is a cent out', () => {
  const lines = [
    { account: AR, cents: 100 },
    { account: 'Income', cents: -99 },
  ];
  const { status, stderr } = hledger([{ number: 'HD-1', date: '2027-03-01', lines }], 'check');
  expect([status, stderr]).toEqual([1, expect.stringContaining('balance')]);
});

test.each(modelSeeds(4))("every entry balances, and each month's end ties to the aging (seed %i)", async (seed) => {
  await using books = await startBooks();
  const get = (path) => books.clerk.ok.get(`/api${path}`);
  const { model, takeStep } = await startBooksStory(books, createDice(seed));
  for (let count = 0; count < STORY_STEPS; count++) await takeStep();

  books.setClock(`${latest(books.today(), '2027-04-02')}T18:00:00Z`);
  await books.clerk.ok.post('/api/accounting/months/2027-03/close');
  model.firstOpenDay = '2027-04-01';
  const whenClosed = balancesOn(await readJournal(books.clerk), '2027-03-31');
  for (let count = 0; count < STEPS_AFTER_CLOSING; count++) await takeStep();

  const [online, desktop] = [await readJournal(books.clerk), entriesOfIif(await exported(books.clerk, 'journal.iif'))];
  expect(online.length).toBeGreaterThan(20);
  expect(hledger(online, 'check', 'ordereddates')).toMatchObject({ status: 0, stderr: '' });
  expect(balancesOn(online, '2027-03-31')).toEqual(whenClosed);

  for (const month of ['2027-01', '2027-02', '2027-03', '2027-04']) {
    const { to } = daysOfMonth(month);
    const balances = balancesOn(online, to);
    const imported = totalCents(model.imported.filter(({ date }) => date <= to));
    const { total } = await get(`/reports/aging/summary?asOf=${to}`);
    expect(toAmount(balances[AR] + imported), month).toBe(total);
    expect(total, month).toBe(toAmount(model.balanceOn(to)));
    expect(balancesOn(desktop, to), month).toEqual(balances);
    expect((await get(`/accounting/months/${month}`)).receivables).toMatchObject({
      closing: total,
      difference: '0.00',
    });
  }

  // With the driver's cash counted, Undeposited Funds is what the next deposits would take.
  await takeStep('cash up');
  let waitingCents = 0;
  for (const kind of depositKinds) {
    const { cashUps, entries } = await get(`/deposits/waiting?kind=${kind}`);
    const inBooks = books.server.services.db.$client.prepare('select in_books_cents from cash_ups where id = ?');
    for (const { id } of cashUps) waitingCents += inBooks.pluck().get(id);
    for (const { amount } of entries) waitingCents += fromAmount(amount);
  }
  expect(balancesOn(await readJournal(books.clerk), '2027-04-30')['Undeposited Funds']).toBe(waitingCents);
});
