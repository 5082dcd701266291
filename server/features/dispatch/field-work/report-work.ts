// The calls that have a rule of their own, on top of `receiveWork`.
import { AppError, invalidField } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import type { CompletionInput, DryRunInput, StatusInput } from '#shared/schemas/dispatch/field-work.ts';
import { weightOf, type JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import { isOpen, weightRule } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import {
  requireJob,
  requireUnlocked,
  saveJob,
  statusColumns,
  whenItHappened,
} from '#server/features/work/jobs/index.ts';
import { readCompletion, readDryRun, readStart } from './read-work.ts';
import { receiveWork, type Outcome } from './receive-work.ts';

export function reportStatus(context: Context, jobKey: JobKey, input: StatusInput): Outcome {
  const { status } = input;
  if (!can(context.actor, 'dispatch.write')) {
    if (status !== 'in-progress') throw new AppError('not_allowed', { fields: { status: 'errors.not_allowed' } });
    const outcome = receiveWork(context, { jobKey, origin: input, work: readStart(context, input) });
    // With a time it is late news of a start. Without one it is an attempt to start a finished job again.
    const isDated = input.occurredAt ?? input.startTime ?? input.inProgressTime;
    if ('job' in outcome && !isOpen(outcome.job) && !isDated) throw new AppError('job_not_open');
    return outcome;
  }

  const job = requireJob(context, jobKey);
  if (status === job.status) return { job, isNews: false };
  if (status === 'in-progress') return receiveWork(context, { jobKey, origin: input, work: readStart(context, input) });
  requireUnlocked(job);
  const occurredAt = whenItHappened(
    context,
    input.occurredAt ?? (status === 'completed' ? input.completionTime : null),
  );
  return { job: saveJob(context, job, statusColumns(context, status, occurredAt), { occurredAt }), isNews: true };
}

export function reportCompletion(
  context: Context,
  jobKey: JobKey,
  input: CompletionInput,
  { needsProof = false } = {},
) {
  function check(job: JobRow) {
    if (!needsProof) return;
    if (job.photoCount === 0) throw invalidField('photo', 'validation.photoRequired');
    const isWeighed = (weightOf(input) ?? job.weightLbs) !== null;
    if (weightRule(job.type) === 'required' && !isWeighed) throw invalidField('weight', 'validation.weightRequired');
  }
  return receiveWork(context, { jobKey, origin: input, work: readCompletion(context, input), check });
}

export function reportDryRun(context: Context, jobKey: JobKey, input: DryRunInput) {
  function check(job: JobRow) {
    if (!isOpen(job)) throw new AppError('job_not_open');
    const needsPhoto = !can(context.actor, 'dispatch.write');
    if (needsPhoto && job.photoCount === 0) throw invalidField('photo', 'validation.photoRequired');
  }
  return receiveWork(context, { jobKey, origin: input, work: readDryRun(context, input), check });
}
