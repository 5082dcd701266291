import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import { requireJob, requireUnlocked } from './find-job.ts';
import { saveJob } from './store-job.ts';

/** Hides the jobs: all of them or, when one is unknown or reconciled, none. */
export function deleteJobs(context: Context, keys: JobKey[]) {
  const uniqueKeys = new Set(keys);
  context.hooks.job.savingMany(context.db, () => {
    for (const key of uniqueKeys) {
      const job = requireJob(context, key);
      requireUnlocked(job);
      saveJob(context, job, { deletedAt: context.now.toISOString() }, { kind: 'deleted' });
    }
  });
  return { deleted: uniqueKeys.size };
}
