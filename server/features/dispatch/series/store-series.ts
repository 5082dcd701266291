import { and, eq, gt, isNotNull } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { MissedDates } from '#shared/schemas/dispatch/series.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import type { Db } from '#server/db/connection.ts';
import { customers } from '#server/db/schema/customers.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import { series, type SeriesRow } from '#server/db/schema/series.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { siteAfter, type CustomerMerge } from '#server/table-rules.ts';

export const findSeries = (db: Db, id: number) => db.select().from(series).where(eq(series.id, id)).get();

export function saveSeries(context: Context, before: SeriesRow, changes: Partial<SeriesRow>): SeriesRow {
  const changed = differences(before, changes);
  if (!changed) return before;
  context.db.update(series).set(changed.after).where(eq(series.id, before.id)).run();
  recordEvent(context, { entity: 'series', entityId: before.id, kind: 'updated', ...changed });
  return { ...before, ...changed.after };
}

/** The jobs of a series after one of its dates that nobody has started. Only these follow a change. */
export function waitingJobsAfter(db: Db, seriesId: number, date: string) {
  return db
    .select()
    .from(jobs)
    .where(and(isLive, eq(jobs.seriesId, seriesId), gt(jobs.seriesDate, date)))
    .all()
    .filter((job) => job.status === 'scheduled');
}

export function mergeSeries({ db }: Context, merge: CustomerMerge) {
  for (const { id, template } of db.select().from(series).where(eq(series.customerId, merge.fromId)).all()) {
    db.update(series)
      .set({ customerId: merge.toId, template: { ...template, siteId: siteAfter(merge, template.siteId) } })
      .where(eq(series.id, id))
      .run();
  }
}

export function listMissedDates({ db }: Context): MissedDates[] {
  return db
    .select({ seriesId: series.id, customerName: customers.name, template: series.template, dates: series.missedDates })
    .from(series)
    .leftJoin(customers, eq(customers.id, series.customerId))
    .where(isNotNull(series.missedDates))
    .orderBy(series.id)
    .all()
    .map(({ template, dates, ...row }) => ({
      ...row,
      serviceAddress: template.serviceAddress ?? null,
      dates: dates ?? [],
    }));
}

export function dismissMissedDates(context: Context, seriesId: number) {
  const row = findSeries(context.db, seriesId);
  if (!row) throw new AppError('not_found');
  saveSeries(context, row, { missedDates: null });
}
