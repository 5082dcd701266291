import { AppError, invalidField } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import { isOpen, weightRule } from '#shared/rules/job-kinds.ts';
import type { CompletionInput, PhotoInput, StatusInput } from '#shared/schemas/field-work.ts';
import { weightOf } from '#shared/schemas/jobs.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import type { StoredFile } from '#server/files/store.ts';
import { requireUnlocked } from '../jobs/find-job.ts';
import { statusColumns, whenItHappened } from '../jobs/status-columns.ts';
import { saveJob } from '../jobs/store-job.ts';
import { findDumpSite } from '../locations/dump-sites.ts';
import { addPhoto } from '../photos/add-photo.ts';

export function setStatus(context: Context, job: JobRow, input: StatusInput) {
  const { status } = input;
  const isDesk = can(context.actor, 'dispatch.write');
  if (!isDesk && status !== 'in-progress')
    throw new AppError('not_allowed', { fields: { status: 'errors.not_allowed' } });
  if (status === job.status) return job;
  if (!isDesk && !isOpen(job)) throw new AppError('job_not_open');
  requireUnlocked(job);

  const reported = status === 'completed' ? input.completionTime : (input.startTime ?? input.inProgressTime);
  const occurredAt = whenItHappened(context, input.occurredAt ?? reported);
  const isStart = status === 'in-progress';
  const gpsStart = isStart ? (input.gpsLocation ?? input.gpsLocationStart) : undefined;
  return saveJob(
    context,
    job,
    { ...statusColumns(context, status, occurredAt), gpsStart },
    { kind: isStart ? 'started' : 'updated', occurredAt },
  );
}

export function requireProof(job: JobRow, input: CompletionInput) {
  if (job.photoCount === 0) throw invalidField('photo', 'validation.photoRequired');
  if (weightRule(job.type) === 'required' && (weightOf(input) ?? job.weightLbs) === null)
    throw invalidField('weight', 'validation.weightRequired');
}

export function completeJob(context: Context, job: JobRow, input: CompletionInput) {
  requireUnlocked(job);
  if (!can(context.actor, 'dispatch.write') && !isOpen(job)) throw new AppError('job_not_open');
  if (input.dumpSiteId && !findDumpSite(context.db, input.dumpSiteId))
    throw invalidField('dumpSiteId', 'errors.dump_site_not_found');

  const occurredAt = whenItHappened(context, input.occurredAt ?? input.completionTime);
  const columns = {
    ...statusColumns(context, 'completed', occurredAt),
    gpsComplete: input.gpsLocation ?? input.gpsLocationComplete,
    completionNotes: input.completionNotes ?? input.driverNotes ?? input.notes,
    weightLbs: weightOf(input) ?? undefined,
    scaleTicketNumber: input.scaleTicketNumber,
    dumpSiteId: input.dumpSiteId,
    collectedCents: input.collectedAmount,
  };
  return saveJob(context, job, columns, { kind: 'completed', occurredAt });
}

export function reportPhoto(context: Context, job: JobRow, input: PhotoInput, file: StoredFile) {
  return addPhoto(context, job, {
    file,
    step: input.photoStep ?? input.step ?? 'documentation',
    takenAt: whenItHappened(context, input.occurredAt),
    gpsLocation: input.gpsLocation ?? null,
  });
}
