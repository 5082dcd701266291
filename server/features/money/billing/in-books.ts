import type { Charged, JobInBooks } from '#shared/schemas/money/billing/in-books.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import type { ItemRow } from '#server/db/schema/books.ts';
import { itemsOfJob, openCentsOf, requireEntry, settledAs } from '#server/features/money/books/index.ts';

function showCharged(db: Db, { cents, isWaiting, entryId }: ItemRow): Charged {
  const entry = entryId ? requireEntry(db, entryId) : null;
  const open = entry ? openCentsOf(db, entry) : 0;
  return {
    amount: toAmount(cents),
    isWaiting,
    entry: entry && {
      id: entry.id,
      kind: entry.kind,
      number: entry.number,
      open: toAmount(open),
      settledAs: entry.kind === 'invoice' && open === 0 ? settledAs(db, entry.id) : null,
    },
  };
}

/** Jobs outside the books are left out. */
export function jobsInBooks(db: Db, jobIds: number[]): JobInBooks[] {
  return jobIds.flatMap((jobId) => {
    const items = itemsOfJob(db, jobId);
    const own = items.find(({ kind }) => kind === 'job');
    const adjustments = items.filter((item) => item !== own).map((item) => showCharged(db, item));
    return own ? { jobId, ...showCharged(db, own), adjustments } : [];
  });
}
