import { can } from '#shared/permissions.ts';
import { dumpColumnsOf, dumpSiteIdOf, wentToUnlistedDump } from '#shared/rules/money/dump-cost.ts';
import type { ScaleTicket, Work } from '#shared/schemas/dispatch/field-work.ts';
import type { Context } from '#server/context.ts';
import { sentFields } from '#server/db/changes.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { requireUnlocked, saveJob, statusColumns, type JobColumns } from '#server/features/work/jobs/index.ts';
import { addPhoto } from '#server/features/work/photos/index.ts';
import { recordCollection, showOnJob } from './collections.ts';
import { actsOn, isDriversAct, setAsideReportOn } from './reports.ts';

type WorkOf<Kind extends Work['kind']> = Extract<Work, { kind: Kind }>;

/** Writes the work onto the job in the actor's name, and gives the id of a photo. Whether to is decided before. */
export function applyWork(context: Context, job: JobRow, work: Work): number | undefined {
  const { at: occurredAt, gpsLocation } = work;
  if (work.kind === 'photo') {
    return addPhoto(context, job, { file: work.file, step: work.step, takenAt: occurredAt, gpsLocation });
  }

  requireUnlocked(job);
  switch (work.kind) {
    case 'start': {
      const columns = { ...statusColumns(context, 'in-progress', occurredAt), gpsStart: gpsLocation };
      saveJob(context, job, columns, { kind: 'started', occurredAt });
      break;
    }
    case 'complete':
      applyCompletion(context, job, work);
      break;
    case 'scale-ticket':
      applyTicket(context, job, work);
      break;
    case 'dry-run':
      applyDryRun(context, job, work);
      break;
  }
  return undefined;
}

/** Also on a billed job, whose bill is then the caller's to adjust. */
export function applyTicket(context: Context, job: JobRow, work: WorkOf<'scale-ticket'>) {
  if (replacesTicket(context, job, work)) setAsideReportOn(context, job);
  saveJob(context, job, ticketColumns(context, job, work), { occurredAt: work.at });
}

/** For a ticket that was another load's. It is kept beside the job. */
export function takeTicketOff(context: Context, job: JobRow) {
  if (job.reconciledAt && job.weightLbs === null) return;
  requireUnlocked(job);
  if (job.weightLbs !== null || job.scaleTicketNumber !== null) setAsideReportOn(context, job);
  saveJob(context, job, noTicket(job, {}));
}

/** What a desk sends about a completed load is a correction to its report, and no report of its own. */
const isDesk = ({ actor }: Context) => can(actor, 'dispatch.write');

function applyCompletion(context: Context, job: JobRow, work: WorkOf<'complete'>) {
  const blanks = makeWay(context, job, work);
  const collection = isDesk(context) ? undefined : recordCollection(context, job, work);
  if (collection) showOnJob(context.db, job.id, collection);

  const reported = sentFields({
    ...ticketColumns(context, job, work),
    gpsComplete: work.gpsLocation ?? undefined,
    completionNotes: work.notes,
    collectedCents: collection?.cents ?? work.collectedCents,
    containerLeft: work.containerLeft,
    containerTaken: work.containerTaken,
    // A driver who finishes a reopened job, and says nothing of the yard, did not leave the load there.
    loadedInYard: isDesk(context) ? work.loadedInYard : (work.loadedInYard ?? null),
  });
  const columns = { ...blanks, ...reported, ...statusColumns(context, 'completed', work.at) };
  saveJob(context, job, columns, { kind: 'completed', occurredAt: work.at });
}

function applyDryRun(context: Context, job: JobRow, work: WorkOf<'dry-run'>) {
  const columns = {
    ...makeWay(context, job, work),
    ...statusColumns(context, 'cancelled', work.at),
    outcome: 'dry-run',
    dryRunReason: work.reason,
    gpsComplete: work.gpsLocation,
    completionNotes: work.notes ?? null,
  } as const;
  saveJob(context, job, columns, { kind: 'dry-run', occurredAt: work.at });
}

/** Sets the job's report aside, and gives the blanks that keep its parts out of the new one. A reopened job has them too. */
function makeWay(context: Context, job: JobRow, work: WorkOf<'complete' | 'dry-run'>): JobColumns {
  const { db, actor } = context;
  setAsideReportOn(context, job);
  const last = actsOn(db, job.id, 'completed', 'dry-run').find(
    (act) => act.kind === 'dry-run' || isDriversAct(db, job, act),
  );
  const isAddingToIt =
    work.kind === 'complete' && last?.kind === 'completed' && (last.actorId === actor.id || isDesk(context));
  if (!last || isAddingToIt) return {};

  const noEnding = { gpsComplete: null, completionNotes: null };
  if (last.kind === 'dry-run') return noEnding;
  showOnJob(db, job.id, undefined);
  const noBoxes = { containerLeft: null, containerTaken: null, loadedInYard: null };
  return { ...noEnding, ...noBoxes, ...noTicket(job, work.kind === 'complete' ? work : {}), collectedCents: null };
}

const replacesTicket = (context: Context, job: JobRow, { weightLbs }: ScaleTicket) =>
  !isDesk(context) && weightLbs !== undefined && job.weightLbs !== null && weightLbs !== job.weightLbs;

/** A ticket is one piece of paper: another weight does not take over the number or the dump of the one before. */
const ticketColumns = (context: Context, job: JobRow, ticket: ScaleTicket): JobColumns => ({
  ...(replacesTicket(context, job, ticket) && noTicket(job, ticket)),
  ...sentFields({ weightLbs: ticket.weightLbs, scaleTicketNumber: ticket.scaleTicketNumber, ...dumpColumnsOf(ticket) }),
});

function noTicket(job: JobRow, next: ScaleTicket): JobColumns {
  const blanks = { weightLbs: null, scaleTicketNumber: null, dumpSiteId: null };
  // Another dump would bring its own rate. With none, the last one's must not stay.
  const losesItsDump = dumpSiteIdOf(job) !== null && !next.dumpSiteId && !job.dropOffSiteId;
  if (losesItsDump) return { ...blanks, dumpFacility: null, dumpCentsPerTon: null, dumpMinimumCents: null };
  return wentToUnlistedDump(job) ? { ...blanks, dumpFacility: null } : blanks;
}
