import { randomUUID } from 'node:crypto';
import type { JobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import { userIdOf, type Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { withBookedExtras } from '#server/features/records/fees/index.ts';
import { requireUnlocked, touchJob } from '#server/features/work/jobs/index.ts';
import { extrasOn, putOnJob } from './store-extras.ts';

/** Gives a job the extras that its booking names, and says whether that changed any. */
export function bookExtras(context: Context, job: JobRow, input: Pick<JobChanges, 'extras'>) {
  if (!input.extras) return false;
  const present = extrasOn(context.db, job.id);
  const wanted = withBookedExtras(context.db, input.extras, present);

  const origin = { isBooked: true, addedById: userIdOf(context.actor), addedAt: context.now.toISOString() };
  const added = wanted.filter(({ id }) => !id).map((extra) => ({ ...extra, ...origin, uuid: randomUUID() }));
  const changed = present.flatMap((extra) => {
    const quantity = wanted.find(({ id }) => id === extra.id)?.quantity ?? 0;
    return quantity === extra.quantity ? [] : { ...extra, quantity };
  });
  const changes = [...changed, ...added];
  if (changes.length > 0) requireUnlocked(job);
  for (const extra of changes) putOnJob(context, job.id, extra);
  return changes.length > 0;
}

/** One edit makes one new version, whether or not it changed anything but extras. */
export function editBookedExtras(context: Context, before: JobRow, job: JobRow, input: JobChanges) {
  return bookExtras(context, job, input) && job.version === before.version ? touchJob(context, job) : job;
}
