import type { Database } from 'better-sqlite3';

/**
 * What the journal has in Undeposited Funds, less what is in the books and in no deposit. It is 0 in sound data.
 * It adds everything up again, and trusts neither `in_books_cents` nor the code that posts the moves.
 */
export const unexplainedCents = (sqlite: Database) =>
  sqlite
    .prepare<[], number>(
      `with standing as (
        select -cents as cents, collection_id,
          (select total(cents) from deposit_entries where entry_id = entry.id) as banked
        from book_entries as entry
        where (kind = 'payment' or (kind = 'refund' and method in ('cash', 'credit-card')))
          and not exists (select 1 from book_entries where corrects_id = entry.id)
      )
      select
        (select total(cents) from standing)
        + (select total(iif(kind = 'over-short', cents, -cents)) from cash_moves where kind <> 'fee')
        - (select total(cents - banked) from standing where not exists (
            select 1 from cash_up_lines as line join cash_ups on cash_ups.id = line.cash_up_id
            where line.collection_id = standing.collection_id and deposit_id is not null))
        - (select total(cents) from cash_moves join cash_ups on cash_ups.id = cash_up_id
            where cash_ups.deposit_id is null and undone_at is null)`,
    )
    .pluck()
    .get() ?? 0;
