import { eq, isNotNull } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { MissedDates } from '#shared/schemas/dispatch/series.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import type { Db } from '#server/db/connection.ts';
import { customers } from '#server/db/schema/customers.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { series, type SeriesRow } from '#server/db/schema/series.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { siteAfter, type CustomerMerge } from '#server/table-rules.ts';
import { placesOf } from './template.ts';

const findSeries = (db: Db, id: number) => db.select().from(series).where(eq(series.id, id)).get();

export function requireSeriesOf(db: Db, job: JobRow) {
  const row = job.seriesId === null ? undefined : findSeries(db, job.seriesId);
  if (!row) throw new AppError('conflict', { reason: 'jobs.series.notRecurring' });
  return row;
}

export function saveSeries(context: Context, before: SeriesRow, changes: Partial<SeriesRow>): SeriesRow {
  const changed = differences(before, changes);
  if (!changed) return before;
  context.db.update(series).set(changed.after).where(eq(series.id, before.id)).run();
  recordEvent(context, { entity: 'series', entityId: before.id, kind: 'updated', ...changed });
  return { ...before, ...changed.after };
}

export function mergeSeries({ db }: Context, merge: CustomerMerge) {
  for (const { id, template } of db.select().from(series).where(eq(series.customerId, merge.fromId)).all()) {
    const sites = {
      siteId: siteAfter(merge, template.siteId),
      destinationSiteId: siteAfter(merge, template.destinationSiteId),
    };
    db.update(series)
      .set({ customerId: merge.toId, template: { ...template, ...sites } })
      .where(eq(series.id, id))
      .run();
  }
}

export function listMissedDates({ db }: Context): MissedDates[] {
  return db
    .select({ row: series, customerName: customers.name })
    .from(series)
    .leftJoin(customers, eq(customers.id, series.customerId))
    .where(isNotNull(series.missedDates))
    .orderBy(series.id)
    .all()
    .map(({ row, customerName }) => ({
      seriesId: row.id,
      customerName,
      serviceAddress: placesOf(db, row).serviceAddress ?? null,
      dates: row.missedDates ?? [],
    }));
}

export function dismissMissedDates(context: Context, seriesId: number) {
  const row = findSeries(context.db, seriesId);
  if (!row) throw new AppError('not_found');
  saveSeries(context, row, { missedDates: null });
}
