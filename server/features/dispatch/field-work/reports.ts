// A report is one person's whole account of a job. The job's columns bear one, and no other is thrown away.
import { isDeepStrictEqual } from 'node:util';
import { and, desc, eq, sql } from 'drizzle-orm';
import { wentToUnlistedDump } from '#shared/rules/money/dump-cost.ts';
import { containerKey } from '#shared/rules/work/container-numbers.ts';
import { reportedContainers } from '#shared/rules/work/job-containers.ts';
import type { Report, Work } from '#shared/schemas/dispatch/field-work.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { setAsideReports } from '#server/db/schema/field-work.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { events } from '#server/db/schema/system.ts';
import { wasAtDesk } from '#server/features/work/jobs/index.ts';
import { wasEverAssigned } from './assignments.ts';

export type SignedReport = { authorId: number | null; report: Report };

export const outcomeOf = (job: JobRow) => (job.status === 'completed' ? 'completed' : job.outcome);

const selectActs = prepared((db) =>
  db
    .select({ kind: events.kind, actorId: events.actorId, at: events.occurredAt, after: events.after })
    .from(events)
    .where(and(eq(events.entity, 'job'), eq(events.entityId, sql.placeholder('jobId'))))
    .orderBy(desc(events.id))
    .prepare(),
);

/** Who started, completed or gave up the job, the latest first. */
export const actsOn = (db: Db, jobId: number, ...kinds: ('started' | 'completed' | 'dry-run')[]) =>
  selectActs(db)
    .all({ jobId })
    .filter((act) => kinds.some((kind) => kind === act.kind));

export const isDriversAct = (db: Db, job: JobRow, act: ReturnType<typeof actsOn>[number]) =>
  !wasAtDesk(act) && wasEverAssigned(db, job, act.actorId);

/** With the office's corrections. Undefined until the job is finished. */
export function reportOnJob(db: Db, job: JobRow): SignedReport | undefined {
  const outcome = outcomeOf(job);
  if (!outcome) return undefined;
  return {
    authorId: outcome === 'completed' ? job.completedById : (actsOn(db, job.id, 'dry-run')[0]?.actorId ?? null),
    report: {
      outcome,
      startedAt: job.startedAt,
      finishedAt: job.completedAt ?? job.cancelledAt,
      gpsLocation: job.gpsComplete,
      dryRunReason: job.dryRunReason,
      weightLbs: job.weightLbs,
      scaleTicketNumber: job.scaleTicketNumber,
      dumpSiteId: job.dumpSiteId,
      dumpNotListed: wentToUnlistedDump(job),
      collectedCents: job.collectedCents,
      notes: job.completionNotes,
      ...(outcome === 'completed' && reportedContainers(job)),
    },
  };
}

const noTicket = { weightLbs: null, scaleTicketNumber: null, dumpSiteId: null, dumpNotListed: false };

/** What the job bears, by author: another driver's start is left out, and their ticket is a report of its own. */
export function reportsOnJob(db: Db, job: JobRow): SignedReport[] {
  const signed = reportOnJob(db, job);
  if (!signed) return [];
  const { authorId, report } = signed;
  if (!wasEverAssigned(db, job, authorId)) return [signed];

  const acts = selectActs(db).all({ jobId: job.id });
  function anothersAct(column: 'startedAt' | 'weightLbs') {
    const act = job[column] === null ? undefined : acts.find(({ after }) => after?.[column] === job[column]);
    return act && act.actorId !== authorId && isDriversAct(db, job, act) ? act : undefined;
  }
  const own = anothersAct('startedAt') ? { ...report, startedAt: null } : report;
  const weighing = anothersAct('weightLbs');
  // Two completions may give the same weight, which the second then does not write.
  if (weighing?.kind !== 'updated') return [{ authorId, report: own }];

  const { weightLbs, scaleTicketNumber, dumpSiteId, dumpNotListed } = report;
  const ticket = { weightLbs, scaleTicketNumber, dumpSiteId, dumpNotListed };
  const sent = reportsIn([{ kind: 'scale-ticket', at: weighing.at, gpsLocation: null }]);
  return [
    { authorId, report: { ...own, ...noTicket } },
    ...sent.map((blank) => ({ authorId: weighing.actorId, report: { ...blank, ...ticket } })),
  ];
}

function ticketIn(work: Work) {
  if (work.kind !== 'complete' && work.kind !== 'scale-ticket') return noTicket;
  const { weightLbs = null, scaleTicketNumber = null, dumpSiteId = null, dumpNotListed = false } = work;
  return { weightLbs, scaleTicketNumber, dumpSiteId, dumpNotListed: dumpNotListed && !dumpSiteId };
}

/** Each completion and dry run is a report. So is a ticket, unless it belongs to the completion before it. */
export function reportsIn(works: Work[]) {
  const reports: Report[] = [];
  let startedAt: string | null = null;
  for (const work of works) {
    if (work.kind === 'start') startedAt = work.at;
    if (work.kind === 'start' || work.kind === 'photo') continue;

    const last = reports.at(-1);
    if (work.kind === 'scale-ticket' && last?.outcome === 'completed' && last.weightLbs === null) {
      Object.assign(last, ticketIn(work));
      continue;
    }
    reports.push({
      outcome: ({ complete: 'completed', 'dry-run': 'dry-run', 'scale-ticket': null } as const)[work.kind],
      startedAt,
      finishedAt: work.at,
      gpsLocation: work.gpsLocation,
      dryRunReason: work.kind === 'dry-run' ? work.reason : null,
      ...ticketIn(work),
      collectedCents: (work.kind === 'complete' ? work.collectedCents : null) ?? null,
      notes: (work.kind === 'scale-ticket' ? null : work.notes) ?? null,
      ...(work.kind === 'complete' && reportedContainers(work)),
    });
  }
  return reports;
}

const typedParts = ['dryRunReason', 'weightLbs', 'scaleTicketNumber', 'dumpSiteId', 'collectedCents', 'notes'] as const;
const numberParts = ['containerLeft', 'containerTaken'] as const;

/** Whether `whole` says all that `part` does. Times and places differ with each sending, so they do not count. */
export function covers(whole: Report, part: Report) {
  if (part.outcome && part.outcome !== whole.outcome) return false;
  if (part.dumpNotListed && !whole.dumpNotListed) return false;
  if (part.loadedInYard && !whole.loadedInYard) return false;
  if (numberParts.some((name) => part[name] && containerKey(part[name]) !== containerKey(whole[name] ?? '')))
    return false;
  return typedParts.every((name) => part[name] === null || part[name] === whole[name]);
}

export const reportsSetAside = (db: Db, jobId: number) =>
  db.select().from(setAsideReports).where(eq(setAsideReports.jobId, jobId)).orderBy(setAsideReports.id).all();

export function setAside({ db, now }: Context, jobId: number, { authorId, report }: SignedReport) {
  const isKept = reportsSetAside(db, jobId).some(
    (kept) => kept.authorId === authorId && isDeepStrictEqual(kept.report, report),
  );
  if (!isKept) db.insert(setAsideReports).values({ jobId, authorId, report, setAsideAt: now.toISOString() }).run();
}

/** Keeps what the job said before, unless that was only a status chosen at a desk. */
export function setAsideReportOn(context: Context, job: JobRow) {
  for (const signed of reportsOnJob(context.db, job)) {
    const isBare =
      typedParts.every((name) => signed.report[name] === null) && !numberParts.some((name) => signed.report[name]);
    if (!isBare || wasEverAssigned(context.db, job, signed.authorId)) setAside(context, job.id, signed);
  }
}
