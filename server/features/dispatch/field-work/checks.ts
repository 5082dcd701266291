import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { damageCheck } from '#server/checks.ts';
import type { Context } from '#server/context.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import { findJob, jobSubjects } from '#server/features/work/jobs/index.ts';
import { isCalledOff, isWorkedOn, standingFollowUps, withdrawFollowUp } from './follow-ups.ts';

/** Follow-ups that nobody has worked on, where the dry run was undone or another follow-up serves it. */
function extraFollowUps({ db }: Context) {
  const originals = db
    .selectDistinct({ id: sql<number>`${jobs.followUpOfJobId}` })
    .from(jobs)
    .where(and(isNotNull(jobs.followUpOfJobId), isLive, eq(jobs.status, 'scheduled')))
    .all();

  return originals.flatMap(({ id }) => {
    const original = findJob(db, id);
    const followUps = standingFollowUps(db, id);
    const untouched = followUps.filter((job) => !isWorkedOn(db, job));
    // Where the original is gone or called off, its follow-up is the only trip left.
    const needsOne = !original || original.deletedAt || original.outcome === 'dry-run' || isCalledOff(original);
    if (!needsOne || untouched.length < followUps.length) return untouched;
    const kept = untouched.findLast((job) => job.assignedDriverId !== null) ?? untouched.at(-1);
    return untouched.filter((job) => job !== kept);
  });
}

export const extraFollowUpsCheck = damageCheck({
  id: 'extraFollowUps',
  link: '/jobs?status=scheduled&sort=date-asc',
  symptoms: /follow.?up|dry run|twice|duplica|seguimiento|en falso/,
  find: (context) => jobSubjects(extraFollowUps(context)),
  repair(context) {
    for (const followUp of extraFollowUps(context)) withdrawFollowUp(context, followUp);
  },
});
