// A hold by limit is never stored, so a payment lifts it at once.
import { and, sql } from 'drizzle-orm';
import type { Hold } from '#shared/schemas/work/jobs/hold.ts';
import { END_OF_TIME } from '#shared/values/book-kinds.ts';
import { addDays } from '#shared/values/dates.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { customerAccounts } from '#server/db/schema/accounts.ts';
import { isWaitingItem } from '#server/db/schema/books.ts';
import { readSettings } from '#server/db/settings.ts';
import {
  areBooksInUse,
  lastEarmarkOf,
  openCentsOf,
  paymentsOfJob,
  standingOfCustomer,
  todayIn,
  waitingItemsOf,
} from '#server/features/money/books/index.ts';
import { accountOf } from '#server/features/records/customers/index.ts';

const unsettledDebts = `book_entries.settled_on = '${END_OF_TIME}' and book_entries.cents > 0`;

// These only narrow a whole board down to a few suspects, by counting every unsettled debt in full.
const statements = prepared((db) => ({
  heldOrNearLimit: db
    .select({ id: customerAccounts.customerId })
    .from(customerAccounts)
    .where(
      and(
        inJsonList(customerAccounts.customerId, 'ids'),
        sql`(on_hold or (credit_limit_cents is not null and credit_limit_cents <
          (select total(cents) from book_entries
            where customer_id = customer_accounts.customer_id and ${sql.raw(unsettledDebts)}) +
          (select total(max(cents, 0)) from book_items
            where customer_id = customer_accounts.customer_id and ${isWaitingItem})))`,
      ),
    )
    .prepare(),
  dueBefore: db.$client
    .prepare<[string, string], number>(
      `select value from json_each(?) where exists (
        select 1 from book_entries where customer_id = value and ${unsettledDebts} and coalesce(due_date, date) < ?)`,
    )
    .pluck(),
}));

/** Those of the customers who are on hold, by hand or by a limit. */
export function holdsAmong(context: Context, customerIds: number[]) {
  const { db } = context;
  const holds = new Map<number, Hold>();
  if (customerIds.length === 0) return holds;

  const { heldOrNearLimit, dueBefore } = statements(db);
  const { holdAfterDays } = readSettings(db).invoicing;
  const ids = JSON.stringify([...new Set(customerIds)]);
  const suspects = new Set([
    ...heldOrNearLimit.all({ ids }).map(({ id }) => id),
    ...(holdAfterDays === null ? [] : dueBefore.all(ids, addDays(todayIn(context), -holdAfterDays))),
  ]);
  for (const customerId of suspects) {
    const hold = reasonsOf(context, customerId, holdAfterDays);
    if (hold.isByHand || hold.overLimit || hold.overdue) holds.set(customerId, hold);
  }
  return holds;
}

function reasonsOf(context: Context, customerId: number, holdAfterDays: number | null): Hold {
  const { db } = context;
  const { onHold, creditLimitCents } = accountOf(db, customerId);
  const { balanceCents, prepaidCents, overdueCents, daysOverdue } = standingOfCustomer(context, customerId);
  const uninvoiced = creditLimitCents === null ? 0 : uninvoicedCents(db, customerId, prepaidCents > 0);
  const used = balanceCents + prepaidCents + uninvoiced;
  return {
    customerId,
    isByHand: onHold,
    overLimit:
      creditLimitCents !== null && used > creditLimitCents
        ? { limit: toAmount(creditLimitCents), used: toAmount(used), uninvoiced: toAmount(uninvoiced) }
        : null,
    overdue:
      holdAfterDays !== null && daysOverdue > holdAfterDays
        ? { days: daysOverdue, amount: toAmount(overdueCents) }
        : null,
    balance: areBooksInUse(db) ? toAmount(balanceCents) : null,
  };
}

/** A prepayment covers its own job, and no other debt. */
function uninvoicedCents(db: Db, customerId: number, hasPrepaid: boolean) {
  const items = waitingItemsOf(db, customerId);
  let cents = totalCents(items);
  if (!hasPrepaid) return cents;

  for (const { kind, jobId, cents: charged } of items) {
    if (kind !== 'job' || !jobId) continue;
    const prepaid = paymentsOfJob(db, jobId)
      .filter(({ id }) => lastEarmarkOf(db, id)?.jobId === jobId)
      .reduce((sum, payment) => sum + openCentsOf(db, payment), 0);
    cents -= Math.min(charged, prepaid);
  }
  return cents;
}
