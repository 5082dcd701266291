import { dumpColumnsOf } from '#shared/rules/money/dump-cost.ts';
import { reportedContainers } from '#shared/rules/work/job-containers.ts';
import type { Work } from '#shared/schemas/dispatch/field-work.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { saveJob, type JobColumns } from '#server/features/work/jobs/index.ts';
import { recordCollection, showOnJob } from './collections.ts';
import { covers, reportOnJob, reportsIn, setAside } from './reports.ts';

/** The office often hears of a job by telephone first. The driver's own report then adds what the job lacks. */
export function fillBlanks(context: Context, job: JobRow, work: Work) {
  const collection = recordCollection(context, job, work);
  const asCorrected = collection ? { ...work, collectedCents: collection.cents } : work;
  if (collection) showOnJob(context.db, job.id, collection);
  const columns = { ...(!job.reconciledAt && missingColumns(job, asCorrected)), ...missingContainers(job, work) };
  const isUntouched = job.reconciledAt && Object.values(columns).every((value) => value === undefined);
  const filled = isUntouched ? job : saveJob(context, job, columns, { occurredAt: work.at });

  // What found no blank is kept beside the job.
  const onJob = reportOnJob(context.db, filled)?.report;
  for (const report of reportsIn([asCorrected])) {
    if (!onJob || !covers(onJob, report)) setAside(context, job.id, { authorId: context.actor.id, report });
  }
}

const ifBlank = <Value>(present: unknown, reported: Value) => (present === null ? reported : undefined);

/** They are no money, so a billed job takes them too. */
function missingContainers(job: JobRow, work: Work): JobColumns {
  if (work.kind !== 'complete') return {};
  const { containerLeft, containerTaken, loadedInYard } = reportedContainers(work);
  return {
    containerLeft: ifBlank(job.containerLeft, containerLeft),
    containerTaken: ifBlank(job.containerTaken, containerTaken),
    // A load that has been weighed is no longer in the yard.
    loadedInYard: ifBlank(job.loadedInYard ?? job.weightLbs, loadedInYard),
  };
}

function missingColumns(job: JobRow, work: Work): JobColumns {
  if (work.kind === 'photo') return {};
  if (work.kind === 'start') {
    // A start with no location was set at a desk, and bears the time at which the office heard of it.
    const latest = job.startedAt ?? job.completedAt ?? job.cancelledAt;
    const isBetter = job.gpsStart === null && latest !== null && work.at < latest;
    return isBetter ? { startedAt: work.at, gpsStart: work.gpsLocation } : {};
  }

  const ticket = work.kind !== 'dry-run' && {
    weightLbs: ifBlank(job.weightLbs, work.weightLbs),
    scaleTicketNumber: ifBlank(job.scaleTicketNumber, work.scaleTicketNumber),
    ...ifBlank(job.dumpSiteId, dumpColumnsOf(work)),
  };
  const ending = work.kind !== 'scale-ticket' && {
    gpsComplete: ifBlank(job.gpsComplete, work.gpsLocation),
    completionNotes: ifBlank(job.completionNotes, work.notes),
  };
  const payment = work.kind === 'complete' && { collectedCents: ifBlank(job.collectedCents, work.collectedCents) };
  return { ...ticket, ...ending, ...payment };
}
