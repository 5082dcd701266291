import { sql } from 'drizzle-orm';
import { daysIn, without } from '#shared/rules/money/day-spans.ts';
import { pastIncluded, readDaysOff } from '#shared/rules/money/extra-days.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { prepared } from '#server/db/connection.ts';
import { daysOffOf } from '#server/db/days-off.ts';
import { isStanding, materialOfBox } from '#server/db/schema/inventory.ts';
import { plannedStays } from './forecast.ts';
import { isDueDropOff } from './standing-boxes.ts';

/** Lets SQL ask the rule how many of a box's days past the included ones no rent covers. */
const defineUnrentedDays = prepared((db) =>
  db.$client.function('unrented_days', (daysOff: string, sinceDay: string, includedDays: number, today: string) =>
    daysIn(without([pastIncluded(sinceDay, includedDays, today)], readDaysOff(daysOff)?.rented ?? [])),
  ),
);

/** A `with` clause for `deployed`: one row for each box on a site or due there, with its days and terms. */
export function withDeployedBoxes(context: Context, planned = plannedStays(context)) {
  defineUnrentedDays(context.db);
  const today = dayAt(context.now, context.timeZone);
  const nextJobIdByMove = planned.flatMap((stay) => (stay.endsWith ? [[stay.startMoveId, stay.endsWith.id]] : []));

  // A box that was entered by hand has no booking, so it goes by the price book.
  const bookTerms = sql`select terms from prices
    where size_key = box_stays.size_key and (customer_id is null or customer_id = box_stays.customer_id)
      and (site_id is null or site_id = box_stays.site_id)
      and (material_id is null or material_id = ${materialOfBox(sql`box_stays.box_id`)})
    order by site_id desc, customer_id desc, material_id desc`;

  // A raise may have reached a box since it was delivered: see `termsOn`.
  const bookedTerms = sql`coalesce((
    select later.value -> 'terms' from job_facts, json_each(job_facts.later_terms) as later
    where job_facts.job_id = jobs.id and later.value ->> 'from' <= ${today} order by later.key desc limit 1), jobs.terms)`;

  // The haul that is booked for a box has its say, as it will on the bill: see `termsOf`.
  const hauledTerms = sql`json_patch(
    coalesce(iif(boxes.job_id is null and next_job.type <> 'relocate', next_job.terms, box_terms), '{}'),
    coalesce(iif(next_job.type in ('pickup', 'dump-and-return'), job_facts.typed_terms, null), '{}'))`;

  return sql`with
    booked as materialized (
      select cast(value ->> 0 as integer) as move_id, value ->> 1 as next_job_id
      from json_each(${JSON.stringify(nextJobIdByMove)})),
    boxes as materialized (
      select box_stays.box_id, start_move_id as move_id, box_stays.customer_id, box_stays.site_id, size,
        jobs.id as job_id, jobs.type, 'completed' as status, since_day, delivered_at, jobs.completed_at,
        iif(jobs.id is null, (${bookTerms}), ${bookedTerms}) as box_terms, ${daysOffOf('box_stays')} as days_off
      from box_stays left join jobs on jobs.id = box_stays.box_id where ${isStanding}
      union all
      select id, id, customer_id, site_id, dumpster_size,
        id, type, status, min(substr(scheduled_at, 1, 10), ${today}), scheduled_at, null, null, null
      from jobs where ${isDueDropOff(today)}),
    counted as (
      select boxes.*, next_job.id as next_id, next_job.type as next_type, next_job.scheduled_at as next_at,
        ${hauledTerms} as terms,
        iif(boxes.status = 'completed', max(0, unixepoch(${today}) - unixepoch(since_day)) / 86400, 0) as days,
        iif(next_job.type = 'relocate', null, next_job.ready_date) as ready_date
      from boxes left join booked using (move_id) left join jobs as next_job on next_job.id = next_job_id
      left join job_facts on job_facts.job_id = next_job_id and boxes.status = 'completed'),
    deployed as (
      select counted.*, customers.name, customers.name_key, sites.address, sites.address_key,
        terms ->> 'includedDays' as included_days,
        iif(days_off is not null and days > terms ->> 'includedDays',
          unrented_days(days_off, since_day, terms ->> 'includedDays', ${today}),
          coalesce(max(0, days - (terms ->> 'includedDays')), 0)) as days_overdue
      from counted
      cross join customers on customers.id = counted.customer_id
      cross join sites on sites.id = counted.site_id)`;
}

/** A box's record has the field only where there is a material. */
export function withoutBlankMaterial<Box extends { material: string | null }>({ material, ...box }: Box) {
  return { ...box, material: material ?? undefined };
}
