import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { followCollectedAmount } from './collections.ts';
import { followUndoneDryRun } from './follow-ups.ts';
import { outcomeOf, setAsideReportOn } from './reports.ts';

/** What follows from a change to a job's outcome or amount, whoever made it and by whichever route. */
export function followFieldWork(context: Context, job: JobRow, before?: JobRow) {
  if (before && outcomeOf(before) !== outcomeOf(job)) {
    setAsideReportOn(context, before);
    if (before.outcome === 'dry-run') followUndoneDryRun(context, job);
  }
  followCollectedAmount(context, job, before);
}
