import { and, eq, gt, gte, isNull, sql } from 'drizzle-orm';
import { isAboutPresentDebt, promiseOn, worstFirst } from '#shared/rules/money/call-list.ts';
import type { CallNote, CallRecord } from '#shared/schemas/money/receivables.ts';
import { dayAt } from '#shared/values/dates.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import { prepared } from '#server/db/connection.ts';
import { bookEntries } from '#server/db/schema/books.ts';
import { todayIn } from '#server/features/money/books/index.ts';
import { contactsOf } from '#server/features/records/customers/index.ts';
import type { List } from '#server/http/paging.ts';
import { accountFilter, openAccounts, type OpenAccount, type Reading } from './aging.ts';
import { callNotesOf } from './call-notes.ts';

// Money for a job keeps no promise, and neither does a check that bounced.
const selectPaymentsSince = prepared((db) =>
  db
    .select({ cents: sql<number>`-book_entries.cents` })
    .from(bookEntries)
    .where(
      and(
        eq(bookEntries.customerId, sql.placeholder('customerId')),
        gte(bookEntries.date, sql.placeholder('day')),
        gt(bookEntries.createdAt, sql.placeholder('createdAt')),
        sql`+book_entries.kind = 'payment'`,
        isNull(bookEntries.jobId),
        sql`not exists (select 1 from book_entries as reversal where reversal.corrects_id = book_entries.id)`,
      ),
    )
    .prepare(),
);

const paidSince = ({ db, timeZone }: Reading, { customerId, createdAt }: CallNote) =>
  totalCents(selectPaymentsSince(db).all({ customerId, createdAt, day: dayAt(createdAt, timeZone) }));

/** Where the calls to a customer stand. A later note without a date leaves the promise as it was. */
function followUp(context: Reading, { standing }: OpenAccount, latestFirst: CallNote[], today: string) {
  const [lastNote = null] = latestFirst;
  const promised = latestFirst.find(({ promisedDate }) => promisedDate);
  if (!promised?.promisedDate || !isAboutPresentDebt(promised.promisedDate, standing, today)) {
    return { lastNote, promise: null, paidCents: lastNote ? paidSince(context, lastNote) : 0 };
  }
  const paidCents = paidSince(context, promised);
  return { lastNote, promise: promiseOn(today, promised.promisedDate, paidCents), paidCents };
}

/** Everyone who is overdue, worst first. */
export function listCalls(context: Reading, search?: string | null): List<CallRecord> {
  const { db } = context;
  const today = todayIn(context);
  const overdue = openAccounts(context).filter(({ standing }) => standing.overdueCents > 0);
  const accounts = search ? overdue.filter(accountFilter(search)) : overdue;

  function inOrder() {
    const ids = accounts.map(({ id }) => id);
    const notes = Map.groupBy(callNotesOf(db, ids), ({ customerId }) => customerId);
    const calls = accounts.map((account) => ({
      ...account,
      ...followUp(context, account, notes.get(account.id) ?? [], today),
    }));
    return worstFirst(calls, today);
  }

  return {
    count: () => accounts.length,
    rows: ({ limit, offset }) =>
      inOrder()
        .slice(offset, offset + limit)
        .map(({ id, name, phone, standing, lastNote, promise, paidCents }) => ({
          customerId: id,
          customerName: name,
          phone,
          contacts: contactsOf(db, id),
          balance: toAmount(standing.balanceCents),
          overdue: toAmount(standing.overdueCents),
          daysOverdue: standing.daysOverdue,
          lastNote,
          promise,
          paidSince: paidCents > 0 ? toAmount(paidCents) : null,
        })),
  };
}
