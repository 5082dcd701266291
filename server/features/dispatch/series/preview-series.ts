import type { SeriesPreview, SeriesPreviewInput } from '#shared/schemas/dispatch/series.ts';
import { toSchedule } from '#shared/values/schedule.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { saveJob } from '#server/features/work/jobs/index.ts';
import { carryToSeries } from './change-series.ts';
import { requireSeriesOf } from './store-series.ts';
import { dayOfVisit, visitsOf, waitingAfter } from './visits.ts';

/** Makes the change and takes it back, so that what the user is shown cannot differ from what Save does. */
export function previewSeries(context: Context, seen: JobRow, input: SeriesPreviewInput): SeriesPreview {
  const { db, timeZone } = context;
  const { id } = requireSeriesOf(db, seen);
  db.$client.exec('savepoint series_preview');
  try {
    const scheduledAt = input.scheduledDate && toSchedule(input.scheduledDate, timeZone).scheduledAt;
    const job = carryToSeries(context, seen, saveJob(context, seen, { scheduledAt }), { ...input, scope: 'later' });
    return { dates: waitingAfter(visitsOf(db, id), job).map(dayOfVisit), endDate: requireSeriesOf(db, job).endDate };
  } finally {
    db.$client.exec('rollback to series_preview; release series_preview');
  }
}
