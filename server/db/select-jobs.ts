import { eq, getTableColumns } from 'drizzle-orm';
import type { Db } from './connection.ts';
import { jobFacts, jobs } from './schema/jobs.ts';

const { jobId: _jobId, ...factColumns } = getTableColumns(jobFacts);
export { factColumns };

/** The columns of a `JobRow`. A query for them needs `leftJoin(jobFacts, factsOfJob)`. */
export const wholeJob = { ...getTableColumns(jobs), ...factColumns };
export const factsOfJob = eq(jobFacts.jobId, jobs.id);

export const selectJobs = (db: Db) => db.select(wholeJob).from(jobs).leftJoin(jobFacts, factsOfJob);
