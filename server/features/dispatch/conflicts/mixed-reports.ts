import { and, eq, isNull } from 'drizzle-orm';
import type { Work } from '#shared/schemas/dispatch/field-work.ts';
import { damageCheck } from '#server/checks.ts';
import type { Db } from '#server/db/connection.ts';
import { conflicts, type ConflictRow } from '#server/db/schema/conflicts.ts';
import { isLive, jobFacts, jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { events } from '#server/db/schema/system.ts';
import { factsOfJob, wholeJob } from '#server/db/select-jobs.ts';
import { reportsIn, wasEverAssigned, worksOf } from '#server/features/dispatch/field-work/index.ts';
// Release 1.0.0 accepted late work by writing it over the job, which left parts of two reports there.
import { jobSubjects } from '#server/features/work/jobs/index.ts';

type Event = typeof events.$inferSelect;
type Accepted = { job: JobRow; conflict: ConflictRow };

function isMixed(db: Db, { job, conflict }: Accepted) {
  const history = db
    .select()
    .from(events)
    .where(and(eq(events.entity, 'job'), eq(events.entityId, job.id)))
    .orderBy(events.id)
    .all();
  const at = history.findIndex(({ kind, after }) => kind === 'conflict-accepted' && after?.conflictId === conflict.id);
  // Every later release records the office's choice of details.
  if (at < 0 || history[at]?.after?.keepDetails !== undefined) return false;

  const isDriver = (userId: number | null) => wasEverAssigned(db, job, userId);
  const isEdit = ({ kind, actorId, after }: Event) =>
    after?.status !== undefined || (kind === 'updated' && actorId !== null && !isDriver(actorId));
  if (history.slice(at).some(isEdit)) return false;

  const writeOf = (column: keyof JobRow) => history.findLast(({ after }) => after?.[column] !== undefined);
  const works = worksOf(db, conflict.id);
  const has = (kind: Work['kind']) => works.some((work) => work.kind === kind);
  if (job.outcome === 'dry-run') return has('dry-run') && writeOf('status')?.before?.status === 'completed';

  const reports = reportsIn(works);
  function isAnothers(column: 'weightLbs' | 'scaleTicketNumber' | 'completionNotes') {
    const part = column === 'completionNotes' ? 'notes' : column;
    if (job[column] === null || reports.some((report) => report[part] === job[column])) return false;
    const authorId = writeOf(column)?.actorId ?? null;
    return authorId !== conflict.driverId && isDriver(authorId);
  }
  if (has('complete'))
    return isAnothers('weightLbs') || isAnothers('scaleTicketNumber') || isAnothers('completionNotes');
  return writeOf('weightLbs')?.actorId === conflict.driverId && isAnothers('scaleTicketNumber');
}

export const mixedReportsCheck = damageCheck({
  id: 'mixedReports',
  link: '/conflicts',
  symptoms: /late work|wrong (weight|ticket)|undone|trabajo tardio|(peso|boleta) equivocad/,
  find({ db }) {
    const accepted = db
      .select({ job: wholeJob, conflict: conflicts })
      .from(conflicts)
      .crossJoin(jobs)
      .leftJoin(jobFacts, factsOfJob)
      .where(and(eq(conflicts.status, 'accepted'), eq(jobs.id, conflicts.jobId), isLive, isNull(jobs.reconciledAt)))
      .orderBy(conflicts.id)
      .all();
    const ids = new Set(accepted.filter((each) => isMixed(db, each)).map(({ job }) => job.id));
    return jobSubjects([...ids].map((id) => ({ id })));
  },
});
