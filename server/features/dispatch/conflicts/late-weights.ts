// A billed job is locked against late work, but the billing office may still take its weight.
import { eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { conflicts, type ConflictRow } from '#server/db/schema/conflicts.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { actionsOf, applyTicket, applyWork } from '#server/features/dispatch/field-work/index.ts';
import { findJob } from '#server/features/work/jobs/index.ts';
import { inDriversName } from './accept-work.ts';
import { requireOpen, settle } from './settle-conflict.ts';
import { nameOf } from './show-reports.ts';

/** The last weight in the late work, unless the job has that already. */
function weightIn(db: Db, conflict: ConflictRow, job: JobRow) {
  const actions = actionsOf(db, conflict.id);
  const works = actions.map(({ work }) => work);
  const weighing = works
    .filter((work) => work.kind === 'scale-ticket' || work.kind === 'complete')
    .findLast(({ weightLbs }) => weightLbs !== undefined);
  const isTicketOnly = works.every(({ kind }) => kind === 'scale-ticket' || kind === 'photo');
  // A ticket by itself is offered even then, since nobody else can accept it.
  if (weighing?.weightLbs === undefined || (weighing.weightLbs === job.weightLbs && !isTicketOnly)) return undefined;

  return {
    conflictId: conflict.id,
    job,
    driverName: nameOf(db, conflict.driverId),
    works,
    ticket: { ...weighing, kind: 'scale-ticket' as const, weightLbs: weighing.weightLbs },
    photos: actions.flatMap(({ id, work }) =>
      work.kind === 'photo' && work.step === 'scale-ticket' ? { id, file: work.file } : [],
    ),
    isTicketOnly,
  };
}
export type WaitingWeight = NonNullable<ReturnType<typeof weightIn>>;

/** Those of billed jobs, oldest first. */
export function waitingWeights(db: Db) {
  const open = db.select().from(conflicts).where(eq(conflicts.status, 'open')).orderBy(conflicts.id).all();
  return open.flatMap((conflict) => {
    const job = conflict.jobId ? findJob(db, conflict.jobId) : undefined;
    return (job?.reconciledAt ? weightIn(db, conflict, job) : undefined) ?? [];
  });
}

/** A ticket by itself settles its conflict. The rest of a whole report stays for dispatch to decide. */
export function takeLateWeight(context: Context, conflictId: number, job: JobRow) {
  const conflict = requireOpen(context, conflictId);
  const late = conflict.jobId === job.id ? weightIn(context.db, conflict, job) : undefined;
  if (!late) throw new AppError('conflict', { reason: 'adjustments.problems.noLateWeight' });

  const asDriver = inDriversName(context, conflict);
  applyTicket(asDriver, job, late.ticket);
  if (!late.isTicketOnly) return;
  for (const work of late.works) {
    if (work.kind === 'photo') applyWork(asDriver, findJob(context.db, job.id) ?? job, work);
  }
  settle(context, conflict, 'accepted');
}
