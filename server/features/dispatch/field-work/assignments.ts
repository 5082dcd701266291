import { and, eq } from 'drizzle-orm';
import type { Db } from '#server/db/connection.ts';
import { jobAssignments, type JobRow } from '#server/db/schema/jobs.ts';

export function wasEverAssigned(db: Db, job: JobRow, userId: number | null) {
  if (userId === null) return false;
  if (job.assignedDriverId === userId) return true;
  const assignment = and(eq(jobAssignments.jobId, job.id), eq(jobAssignments.driverId, userId));
  return db.select().from(jobAssignments).where(assignment).get() !== undefined;
}
