import { isOpen, type JobStatus, type JobType } from '../../values/job-kinds.ts';

/** A hold stops what leaves a box with the customer. We can always fetch ours back. */
export const isStoppedByHold = (type: JobType) =>
  type === 'drop-off' || type === 'exchange' || type === 'dump-and-return';

export const isAffectedByHold = (job: { type: JobType; status: JobStatus }) => isOpen(job) && isStoppedByHold(job.type);
