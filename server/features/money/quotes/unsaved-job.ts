import type { QuoteInput } from '#shared/schemas/money/quotes.ts';
import { dayAt, dayOf } from '#shared/values/dates.ts';
import { toSchedule } from '#shared/values/schedule.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { askedColumns, pricingColumns } from '#server/features/work/jobs/index.ts';

const blankJob = { priceCents: null, terms: null, importId: null };

/** The job as `insertJob` or `saveJob` would leave it. */
export function unsavedJob(context: Context, input: QuoteInput, before?: JobRow) {
  const { now, timeZone } = context;
  const type = input.type ?? before?.type ?? 'drop-off';
  const sent = askedColumns(context, type, input, before);
  const scheduledAt = sent.scheduledAt ?? before?.scheduledAt ?? toSchedule(dayAt(now, timeZone), timeZone).scheduledAt;
  const wanted = { ...blankJob, readyDate: dayOf(scheduledAt), ...before, ...sent, type, scheduledAt };
  const serviceDate = wanted.completedAt ? dayAt(wanted.completedAt, timeZone) : null;
  return { ...wanted, ...pricingColumns(context, wanted, sent, before), serviceDate };
}

export type QuotedJob = ReturnType<typeof unsavedJob>;
