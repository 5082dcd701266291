import { invalidField } from '#shared/errors.ts';
import type { Recurrence } from '#shared/rules/dispatch/recurrence.ts';
import type { JobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import { dayOf } from '#shared/values/dates.ts';
import { toSchedule } from '#shared/values/schedule.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { series } from '#server/db/schema/series.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { saveJob } from '#server/features/work/jobs/index.ts';
import { templateOf, typedPoNumber } from './template.ts';
import { bookFromToday } from './top-up.ts';

/** Makes a job the first of a new series, and books the ones that follow. */
export function startSeriesIfAsked(context: Context, job: JobRow, input: JobChanges) {
  if (!input.isRecurring) return job;
  const rule = readRecurrence(context, input, dayOf(job.scheduledAt));
  if (rule.endDate && rule.endDate < rule.startDate)
    throw invalidField('recurringEndDate', 'validation.endBeforeStart');

  const template = { ...templateOf(job), terms: job.terms ?? undefined, poNumber: typedPoNumber(context.db, job) };
  const row = context.db
    .insert(series)
    .values({ ...rule, customerId: job.customerId, madeThrough: rule.startDate, template })
    .returning()
    .get();
  recordEvent(context, { entity: 'series', entityId: row.id, kind: 'created', after: row });

  const first = saveJob(context, job, { seriesId: row.id, seriesDate: rule.startDate }, { kind: 'series-started' });
  bookFromToday(context, row);
  return first;
}

/** The rule that a booking asks for. What it leaves out is kept from the present rule, if there is one. */
export function readRecurrence(
  { timeZone }: Context,
  input: JobChanges,
  startDate: string,
  kept?: Recurrence,
): Recurrence {
  const frequency = input.recurringFrequency ?? kept?.frequency;
  if (!frequency) throw invalidField('recurringFrequency', 'validation.required');

  const customDays = frequency === 'custom' ? (input.customRecurringDays ?? kept?.customDays ?? null) : null;
  if (frequency === 'custom' && !customDays) throw invalidField('customRecurringDays', 'validation.required');

  const { recurringEndDate = kept?.endDate } = input;
  const endDate = recurringEndDate ? dayOf(toSchedule(recurringEndDate, timeZone).scheduledAt) : null;
  return { frequency, customDays, startDate, endDate };
}
