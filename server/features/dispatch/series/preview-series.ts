import type { SeriesPreview, SeriesPreviewInput } from '#shared/schemas/dispatch/series.ts';
import { toSchedule } from '#shared/values/schedule.ts';
import type { Context } from '#server/context.ts';
import { withoutSaving } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { saveJob } from '#server/features/work/jobs/index.ts';
import { carryToSeries } from './change-series.ts';
import { requireSeriesOf } from './store-series.ts';
import { dayOfVisit, visitsOf, waitingAfter } from './visits.ts';

export function previewSeries(context: Context, seen: JobRow, input: SeriesPreviewInput): SeriesPreview {
  const { db, timeZone } = context;
  const { id } = requireSeriesOf(db, seen);
  return withoutSaving(db, () => {
    const scheduledAt = input.scheduledDate && toSchedule(input.scheduledDate, timeZone).scheduledAt;
    const job = carryToSeries(context, seen, saveJob(context, seen, { scheduledAt }), { ...input, scope: 'later' });
    return { dates: waitingAfter(visitsOf(db, id), job).map(dayOfVisit), endDate: requireSeriesOf(db, job).endDate };
  });
}
