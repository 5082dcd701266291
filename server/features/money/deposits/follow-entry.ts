// What an entry of the books means for money that was counted or deposited before it.
import { eq, sql } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import type { EntryRow } from '#server/db/schema/books.ts';
import { depositEntries } from '#server/db/schema/cash-ups.ts';
import { requireEntry } from '#server/features/money/books/index.ts';
import { followCountedPayment, paymentsOfPiece, settleDeposit } from '#server/features/money/cash-ups/index.ts';

const statements = prepared((db) => ({
  ofEntry: db
    .select()
    .from(depositEntries)
    .where(eq(depositEntries.entryId, sql.placeholder('id')))
    .prepare(),
  // What a deposit lists of a job's own money, less what is still taken. A bounced check frees nothing: it is gone.
  freed: db.$client.prepare<[number], { depositId: number; cents: number }>(`
    select deposit_id as depositId, sum(part.cents * (not is_heir) - part.cents * not exists (
      select 1 from book_entries where corrects_id = payment.id and cause in ('corrected', 'billed-elsewhere')
    )) as cents
    from book_entries as payment cross join deposit_entries as part on part.entry_id = payment.id
    where payment.job_id = ? and payment.cause is not null
    group by deposit_id`),
}));

/** Of a corrected collection, what was not in the bank before is not there now. */
function mostToInherit(db: Db, { collectionId, cents }: EntryRow) {
  const earlier = collectionId ? paymentsOfPiece(db, collectionId)[1] : undefined;
  if (!earlier) return -cents;
  return Math.min(-cents, earlier.bankedCents + Math.max(0, -cents - earlier.cents));
}

/**
 * A payment that takes the place of a deposited one, as a driver's report does of a bill marked Paid, is the same
 * money. It joins that deposit, so that it is neither asked of the driver nor banked again.
 */
function inherit(db: Db, payment: EntryRow, jobId: number) {
  const freed = statements(db).freed.all(jobId);
  let rest = freed.length > 0 ? mostToInherit(db, payment) : 0;
  for (const { depositId, ...free } of freed) {
    const cents = Math.min(rest, free.cents);
    if (cents <= 0) continue;
    rest -= cents;
    db.insert(depositEntries).values({ entryId: payment.id, depositId, cents, isHeir: true }).run();
  }
}

export function followEntry({ db }: Context, entry: EntryRow) {
  const isCancellation = entry.kind === 'reversal' || entry.kind === 'void';
  const money = isCancellation && entry.correctsId ? requireEntry(db, entry.correctsId) : entry;
  if (money.kind !== 'payment' && money.kind !== 'refund') return;

  if (!isCancellation && entry.cause && entry.jobId) inherit(db, entry, entry.jobId);
  const cause = { date: entry.date, trueDate: entry.trueDate ?? undefined, entryId: entry.id };
  for (const { depositId } of statements(db).ofEntry.all({ id: money.id })) settleDeposit(db, depositId, cause);
  if (money.collectionId) followCountedPayment(db, money.collectionId, cause);
}
