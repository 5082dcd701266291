import { and, eq, sql } from 'drizzle-orm';
import { prepared, type Db } from '#server/db/connection.ts';
import { jobAssignments, type JobRow } from '#server/db/schema/jobs.ts';

const selectAssignment = prepared((db) =>
  db
    .select()
    .from(jobAssignments)
    .where(
      and(eq(jobAssignments.jobId, sql.placeholder('jobId')), eq(jobAssignments.driverId, sql.placeholder('userId'))),
    )
    .prepare(),
);

export function wasEverAssigned(db: Db, job: JobRow, userId: number | null) {
  if (userId === null) return false;
  return job.assignedDriverId === userId || selectAssignment(db).get({ jobId: job.id, userId }) !== undefined;
}
