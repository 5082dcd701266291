import { eq, isNotNull } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { MissedDates } from '#shared/schemas/dispatch/series.ts';
import type { Context } from '#server/context.ts';
import { customers } from '#server/db/schema/customers.ts';
import { series } from '#server/db/schema/series.ts';
import { findSeries, saveSeries } from './store-series.ts';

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
