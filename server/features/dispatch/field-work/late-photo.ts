// A completion or a dry run does not wait for its photos. One that comes after it goes where it went, whatever has
// become of the job since: the office is not asked about one trip twice.
import { and, desc, eq } from 'drizzle-orm';
import type { Work } from '#shared/schemas/dispatch/field-work.ts';
import type { Context } from '#server/context.ts';
import { conflicts } from '#server/db/schema/conflicts.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { findJob, wasAtDesk } from '#server/features/work/jobs/index.ts';
import { applyWork } from './apply-work.ts';
import { addToConflict, worksOf } from './keep-for-office.ts';
import { actsOn } from './reports.ts';

/** Undefined if the photo's trip has not ended here yet. */
export function placeLatePhoto(context: Context, job: JobRow | undefined, jobUuid: string, photo: Work) {
  const putOn = (target: JobRow) => ({ job: target, photoId: applyWork(context, target, photo), isNews: true });
  if (job && hasEndedOn(context, job, photo)) return putOn(job);

  const conflict = conflictEnding(context, jobUuid, photo);
  if (!conflict) return undefined;
  // The work of a job that a restore lost was accepted onto another.
  const acceptedOn = conflict.status === 'accepted' && conflict.jobId && findJob(context.db, conflict.jobId);
  if (acceptedOn) return putOn(acceptedOn);
  addToConflict(context, conflict.id, photo);
  return { conflict: { id: conflict.id, jobId: conflict.jobId, isNew: false } };
}

const hasEndedOn = ({ db, actor }: Context, job: JobRow, photo: Work) =>
  actsOn(db, job.id, 'completed', 'dry-run').some(
    (act) => act.actorId === actor.id && !wasAtDesk(act) && act.at >= photo.at,
  );

function conflictEnding({ db, actor }: Context, jobUuid: string, photo: Work) {
  const isOfTicket = photo.kind === 'photo' && photo.step === 'scale-ticket';
  const endsItsTrip = ({ kind, at }: Work) =>
    (kind === 'complete' || kind === 'dry-run' || (kind === 'scale-ticket' && isOfTicket)) && at >= photo.at;
  return db
    .select()
    .from(conflicts)
    .where(and(eq(conflicts.driverId, actor.id), eq(conflicts.jobUuid, jobUuid)))
    .orderBy(desc(conflicts.id))
    .all()
    .find(({ id }) => worksOf(db, id).some(endsItsTrip));
}
