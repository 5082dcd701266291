import type { Job } from '#shared/schemas/work/jobs/job-record.ts';

/** What went to the dump. A job's record names it apart only where it is not the job's own material. */
export const hauledMaterial = (job: Job) => job.loadMaterial ?? job.material ?? null;
