import { AppError } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import { weightFields, type JobChanges, type JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import type { Actor, Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import { bookingColumns } from './booking-columns.ts';
import { requireJob, requireUnlocked } from './find-job.ts';
import { saveJob } from './store-job.ts';

export function updateJob(context: Context, key: JobKey, { version, ...changes }: JobChanges) {
  requireAllowedFields(context.actor, changes);
  const job = requireJob(context, key);
  if (version !== undefined && version !== job.version) throw new AppError('stale_version');

  const columns = bookingColumns(context, changes.type ?? job.type, changes, job);
  if (differences(job, columns)) requireUnlocked(job);
  return context.hooks.job.edited(context, job, saveJob(context, job, columns), changes);
}

function requireAllowedFields(actor: Actor, changes: JobChanges) {
  if (can(actor, 'dispatch.write')) return;
  const refused = Object.keys(changes).filter((field) => !(field in weightFields));
  if (refused.length > 0) {
    throw new AppError('not_allowed', {
      fields: Object.fromEntries(refused.map((field) => [field, 'errors.not_allowed' as const])),
    });
  }
}
