import type { Job } from '../../schemas/work/jobs/job-record.ts';
import { termNames, type Terms } from '../../schemas/work/jobs/job-terms.ts';
import { timelineFields, type FieldChange } from '../../schemas/work/jobs/timeline.ts';
import { dayOf } from '../../values/dates.ts';

const namesOf = (fees: { name: string }[]) => fees.map(({ name }) => name).join(', ') || null;

/** A term is null while it is the price book's, and `none` where a desk has lifted the limit or the rate. */
function termValues(typed: Partial<Terms> = {}): Partial<Record<keyof Terms, FieldChange['after']>> {
  return Object.fromEntries(termNames.map((name) => [name, name in typed ? (typed[name] ?? 'none') : null]));
}

/** A job's record with its fees and terms as plain values. It has only the fields that the record's reader may see. */
export function timelineValues(job: Job) {
  const { fees = [] } = job;
  return {
    ...job,
    timeWindow: job.timeWindow ?? null,
    ...(job.jobPrice !== undefined && {
      ruleFees: namesOf(fees),
      waivedFees: namesOf(fees.filter((fee) => fee.isWaived)),
    }),
    ...(job.isPriceTyped !== undefined && termValues(job.terms)),
  };
}

/** Beside a window, a time that only serves for sorting is no change to tell. */
const withoutSortTime = (job: Job): Job => ({
  ...job,
  scheduledDate: job.anyTime ? dayOf(job.scheduledDate) : job.scheduledDate,
  anyTime: true,
});

/** What a reader would notice between two records of one job. */
export function changesBetween(earlier: Job, later: Job): FieldChange[] {
  const hasWindow = Boolean(earlier.timeWindow ?? later.timeWindow);
  const valuesOf = (job: Job) => timelineValues(hasWindow ? withoutSortTime(job) : job);
  const [before, after] = [valuesOf(earlier), valuesOf(later)];
  return timelineFields
    .map((field) => ({ field, before: before[field] ?? null, after: after[field] ?? null }))
    .filter((change) => change.before !== change.after);
}
