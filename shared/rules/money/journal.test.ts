import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { entryKinds, itemKinds, moneyMethods } from '../../values/book-kinds.ts';
import { cashMoveKinds } from '../../values/cash-kinds.ts';
import { chargeKinds } from '../../values/charge-kinds.ts';
import { totalCents } from '../../values/money.ts';
import { journalOf } from './journal.ts';

const cents = fc.integer({ min: -50_000, max: 50_000 });
const date = fc.constantFrom('2027-03-01', '2027-03-02');
const line = fc.record({ kind: fc.constantFrom(...chargeKinds), cents });
const item = fc.record({
  kind: fc.constantFrom(...itemKinds),
  lines: fc.array(line, { minLength: 1, maxLength: 3 }),
  takesBackAnother: fc.boolean(),
});

const document = fc
  .record({
    kind: fc.constantFrom(...entryKinds),
    voided: fc.constantFrom('invoice', 'credit', 'write-off', 'rebate', 'refund'),
    date,
    cents,
    customerName: fc.constantFrom('Sample A', 'Sample B'),
    number: fc.constant(null),
    method: fc.constantFrom(...moneyMethods),
    isImported: fc.boolean(),
    isCorrection: fc.boolean(),
    items: fc.array(item, { maxLength: 2 }),
  })
  .map(({ voided, ...each }) => ({
    ...each,
    isImported: each.isImported && (each.kind === 'invoice' || each.kind === 'credit'),
    cancelledKind: { void: voided, reversal: 'payment' }[each.kind] ?? null,
    cents: each.items.length > 0 ? totalCents(each.items.flatMap(({ lines }) => lines)) : each.cents,
  }));

const move = fc.record({
  kind: fc.constantFrom(...cashMoveKinds),
  date,
  cents,
  cashUpId: fc.integer({ min: 1, max: 2 }),
  depositId: fc.integer({ min: 1, max: 2 }),
  entryId: fc.option(fc.integer({ min: 1, max: 6 })),
});

const numbered = (rows) => rows.map((row, index) => ({ ...row, id: index + 1 }));
const books = [fc.array(document).map(numbered), fc.array(move).map(numbered), fc.constantFrom(null, 'Everyone')];
const posted = (entries, account) =>
  totalCents(entries.flatMap(({ postings }) => postings).filter((posting) => posting.account === account));

test('every entry balances, has a number of its own, and has one receivables line at most', async () => {
  await fc.assert(
    fc.property(...books, (documents, moves, oneName) => {
      const entries = journalOf(documents, moves, oneName);
      expect(new Set(entries.map(({ number }) => number)).size).toBe(entries.length);
      for (const { postings } of entries) {
        expect(totalCents(postings)).toBe(0);
        expect(postings.filter(({ account }) => account === 'receivable').length).toBeLessThan(2);
        expect(postings.map((posting) => posting.cents)).not.toContain(0);
      }
    }),
    { seed: 1 },
  );
});

test("each day's receivables are its own documents', and no cash move is lost or doubled", async () => {
  await fc.assert(
    fc.property(...books, date, (documents, moves, oneName, day) => {
      const ofDay = (rows) => rows.filter((row) => row.date === day);
      const entries = ofDay(journalOf(documents, moves, oneName));
      const moved = (kind) => totalCents(ofDay(moves).filter((each) => each.kind === kind));
      expect(posted(entries, 'receivable')).toBe(totalCents(ofDay(documents).filter(({ isImported }) => !isImported)));
      expect(posted(entries, 'bank') - posted(ofDay(journalOf(documents, [])), 'bank')).toBe(
        moved('deposit') - moved('fee'),
      );
      expect(posted(entries, 'over-short') + moved('over-short')).toBe(0);
    }),
    { seed: 2 },
  );
});
