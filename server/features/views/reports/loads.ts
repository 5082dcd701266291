// A box is paid for when it is delivered, and costs its dump fee when it is hauled. Here the two are brought together.
import { and, isNotNull, sql } from 'drizzle-orm';
import type { ServicePeriod } from '#shared/schemas/fields.ts';
import type { Db } from '#server/db/connection.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import { servedDuring } from '#server/features/work/jobs/index.ts';

export const served = (period: ServicePeriod) => and(isLive, isNotNull(jobs.serviceDate), servedDuring(period));

// A job keeps its weight and dump cost when its type is changed to one that hauls nothing. They then do not count.
export const hauled = sql`jobs.status = 'completed' and jobs.type not in ('drop-off', 'inspection')`;

/** What a job was billed for the box that it left. An exchange's overage is for the one that it took. */
export const centsForBoxLeftBy = (job: 'jobs' | 'delivery') =>
  sql.raw(`case
    when ${job}.billed_cents is null or ${job}.status <> 'completed' then 0
    when ${job}.type = 'drop-off' then ${job}.billed_cents - coalesce(${job}.tax_cents, 0)
    when ${job}.type = 'exchange' then max(0, ${job}.billed_cents - coalesce(${job}.tax_cents, 0) - (
      select coalesce(sum(amount_cents), 0) from charge_lines
      where job_id = ${job}.id and kind in ('extra-tons', 'extra-days')))
    else 0 end`);

/** Joins `delivery`: the job that left the box which a pickup or an exchange takes away for good. */
export const joinDelivery = sql`left join jobs as delivery on delivery.id = iif(jobs.type in ('pickup', 'exchange'),
  (select box_id from box_stays where end_move_id = jobs.id), null)`;

/** It stops counting at `count`. */
export const servesMoreThan = (db: Db, period: ServicePeriod, count: number) =>
  db.get(sql`select 1 from jobs indexed by jobs_served where ${served(period)} limit 1 offset ${count}`) !== undefined;
