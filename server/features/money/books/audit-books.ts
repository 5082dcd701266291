// Adds the books up again from their rows, and trusts neither the triggers nor the code that wrote them.
import type { Database } from 'better-sqlite3';
import { END_OF_TIME } from '#shared/values/book-kinds.ts';

export type BookFault = { rule: keyof typeof faultQueries; id: number };

const MAX_FAULTS = 1000;

const live = (sum: string) => `(select ${sum} from allocations where undone_on is null
  and (credit_id = entry.id or debit_id = entry.id))`;

/** What the triggers keep in `settled_on`, for the row called `entry`. */
export const trueSettledOn = live(
  `iif(total(cents) = abs(entry.cents), coalesce(max(date), entry.date), '${END_OF_TIME}')`,
);

/** Each gives the ids of entries that break its rule, but `jobs` those of jobs. */
const faultQueries = {
  sums: `select entry.id from book_entries as entry left join book_items as item on item.entry_id = entry.id
    where entry.item_count > 0 or item.id is not null group by entry.id
    having count(item.id) <> entry.item_count or total(item.cents) <> entry.cents
      or total(item.tax_cents) <> entry.tax_cents or max(item.customer_id <> entry.customer_id)`,

  numbers: `select id from (
      select id, kind, number, sequence, lag(sequence) over (partition by kind = 'invoice' order by sequence) as before
      from book_entries where import_id is null and kind in ('invoice', 'credit', 'write-off', 'rebate'))
    where number is not iif(kind = 'invoice', '', 'C-') || sequence or sequence is null or sequence <> before + 1 + iif(
      kind = 'invoice', (select total(last - first + 1) from number_gaps where first > before and last < sequence), 0)`,

  // On no day may an entry be allocated more than it has. The sum can only rise on a day that an allocation begins.
  allocations: `with ends as (
      select credit_id as id, cents, date, undone_on from allocations
      union all select debit_id, cents, date, undone_on from allocations
    ), changes as (
      select id, date, cents from ends where undone_on is null or undone_on > date
      union all select id, undone_on, -cents from ends where undone_on > date
    )
    select id from (select id, sum(cents) over (partition by id order by date) as taken from changes)
      join book_entries using (id) where taken > abs(cents)
    union select debit.id from allocations
      join book_entries as credit on credit.id = credit_id join book_entries as debit on debit.id = debit_id
    where credit.customer_id <> debit.customer_id or credit.cents >= 0 or debit.cents <= 0
      or allocations.date < max(credit.date, debit.date)`,

  // A void or reversal leaves nothing open, and a write-off is never the customer's credit.
  corrections: `select entry.id from book_entries as entry
    where (kind in ('void', 'reversal', 'write-off') or id in (select corrects_id from book_entries where kind in ('void', 'reversal')))
      and ${live('total(cents)')} <> abs(entry.cents)
    union select entry.id from book_entries as entry join book_entries as corrected on corrected.id = entry.corrects_id
    where entry.date < corrected.date or entry.customer_id <> corrected.customer_id`,

  collections: `select payment.id from book_entries as payment join collections on collections.id = payment.collection_id
    where not exists (select 1 from book_entries where corrects_id = payment.id)
    group by collections.id having sum(payment.cents) <> -collections.cents or collections.reversed_at is not null`,

  // An imported job may have been billed on account elsewhere.
  jobs: `select jobs.id from book_items as item join jobs on jobs.id = item.job_id
    where item.kind in ('job', 'adjustment') and item.credited_by_id is null and item.credits_item_id is null
    group by jobs.id
    having sum(item.kind = 'job') <> 1 or sum(item.cents) is not jobs.billed_cents or sum(item.tax_cents) is not jobs.tax_cents
      or max(item.customer_id is not jobs.customer_id)
    union select id from jobs indexed by jobs_reconciled where reconciled_at is not null and billing_method = 'account'
      and import_id is null and not exists (select 1 from book_items where job_id = jobs.id and book_items.kind = 'job'
        and book_items.credited_by_id is null and book_items.credits_item_id is null)`,

  settledOn: `select id from book_entries as entry where settled_on <> ${trueSettledOn}`,
};

export const bookRules = ['sums', 'numbers', 'allocations', 'corrections', 'collections', 'jobs'] as const;

export function findBookFaults(sqlite: Database, rules: readonly BookFault['rule'][]): BookFault[] {
  return rules.flatMap((rule) =>
    sqlite
      .prepare<[], number>(`select * from (${faultQueries[rule]}) limit ${MAX_FAULTS}`)
      .pluck()
      .all()
      .map((id) => ({ rule, id })),
  );
}
