import type { Recurrence } from '#shared/rules/dispatch/recurrence.ts';
import type { JobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import { addDays, dayAt, dayOf } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { series, type SeriesTemplate } from '#server/db/schema/series.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { saveJob } from '#server/features/work/jobs/index.ts';
import { readRecurrence } from './read-recurrence.ts';
import { templateOf } from './template.ts';
import { topUp } from './top-up.ts';

export function laterOrYesterday({ now, timeZone }: Context, day: string) {
  const yesterday = addDays(dayAt(now, timeZone), -1);
  return day > yesterday ? day : yesterday;
}

/** Makes a job the first of a new series, and books the ones that follow. */
export function startSeries(
  context: Context,
  job: JobRow,
  rule: Recurrence,
  template: SeriesTemplate = templateOf(job),
) {
  // A series that is entered with a start in the past has missed nothing: it was not ours to book then.
  const madeThrough = laterOrYesterday(context, rule.startDate);
  const row = context.db
    .insert(series)
    .values({ ...rule, customerId: job.customerId, madeThrough, template })
    .returning()
    .get();
  recordEvent(context, { entity: 'series', entityId: row.id, kind: 'created', after: row });

  const first = saveJob(context, job, { seriesId: row.id, seriesDate: rule.startDate }, { kind: 'series-started' });
  topUp(context, row);
  return first;
}

export function startSeriesIfAsked(context: Context, job: JobRow, input: JobChanges) {
  return input.isRecurring ? startSeries(context, job, readRecurrence(context, input, dayOf(job.scheduledAt))) : job;
}
