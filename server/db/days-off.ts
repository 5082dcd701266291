// The days of a box that its haul does not charge: those under a rent, and those that bill runs have charged.
import { sql } from 'drizzle-orm';
import { LAST_DAY } from '#shared/rules/money/day-spans.ts';
import { readDaysOff } from '#shared/rules/money/extra-days.ts';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import type { Stay } from '#shared/rules/work/container-ledger.ts';
import type { Db } from './connection.ts';

const relocatedOn = (moveId: string) =>
  `(select service_date from jobs as move where move.id = ${moveId} and move.type = 'relocate')`;

/**
 * For the row of `box_stays` that a query calls `stay`: JSON for `readDaysOff`, or null where there are no such days.
 * A box that was relocated was under each site's rents while it stood there.
 */
export function daysOffOf(stay: string) {
  const places = `
    select ${stay}.site_id as site_id, ${stay}.start_move_id as start_move_id, null as end_move_id
    union all
    select earlier.site_id, earlier.start_move_id, earlier.end_move_id from box_stays as earlier
    where ${stay}.start_move_id <> ${stay}.box_id and earlier.customer_id = ${stay}.customer_id
      and earlier.ended_at between date(${stay}.since_day, '-1 day') and ${stay}.started_at
      and earlier.box_id = ${stay}.box_id and earlier.since_day = ${stay}.since_day`;
  const rented = `
    select json_group_array(json_object(
      'from', max(from_day, coalesce(${relocatedOn('place.start_move_id')}, '')),
      'until', min(coalesce(until_day, '${LAST_DAY}'), coalesce(${relocatedOn('place.end_move_id')}, '${LAST_DAY}'))))
    from (${places}) as place cross join rents on rents.site_id = place.site_id
    where rents.size_key = ${stay}.size_key and rents.deleted_at is null`;
  const billed = `
    select json_group_array(json_object('from', from_day, 'until', until_day, 'times', sign(cents))) from book_items
    where book_items.box_id = ${stay}.box_id and +book_items.customer_id = ${stay}.customer_id
      and credited_by_id is null and credits_item_id is null`;
  // Most boxes have neither, and cost two looks at small indexes.
  const mayHaveAny = `exists (select 1 from rents where rents.site_id = ${stay}.site_id)
    or exists (select 1 from book_items where book_items.box_id = ${stay}.box_id)
    or (${stay}.start_move_id <> ${stay}.box_id and exists (select 1 from rents))`;
  return sql<string | null>`${sql.raw(
    `iif(${mayHaveAny}, json_object('rented', json((${rented})), 'billed', json((${billed}))), null)`,
  )}`;
}

/** For a stay that may only be expected. */
export function daysOffAt(db: Db, customerId: number, stay: Stay) {
  const { json } = db.get<{ json: string | null }>(sql`
    select ${daysOffOf('stay')} as json from (
      select ${customerId} as customer_id, ${stay.siteId} as site_id, ${stay.boxId} as box_id,
        ${sizeKey(stay.size)} as size_key, ${stay.sinceDay} as since_day,
        ${stay.startMoveId} as start_move_id, ${stay.startedAt} as started_at) as stay`);
  return readDaysOff(json);
}
