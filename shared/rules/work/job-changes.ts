import type { Job } from '../../schemas/work/jobs/job-record.ts';
import { timelineFields, type FieldChange } from '../../schemas/work/jobs/timeline.ts';

/** What a reader would notice between two records of one job. */
export function changesBetween(before: Job, after: Job): FieldChange[] {
  return timelineFields
    .map((field) => ({ field, before: before[field] ?? null, after: after[field] ?? null }))
    .filter((change) => change.before !== change.after);
}
