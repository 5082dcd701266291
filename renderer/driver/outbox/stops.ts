import { inRouteOrder } from '#shared/rules/dispatch/route-order.ts';
import { driveLinks } from '#shared/rules/work/drive-photos.ts';
import type { StopDetail } from '#shared/schemas/dispatch/stop-news.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { dryRunReasons, isOpen } from '#shared/values/job-kinds.ts';
import { extrasWith } from './extras.ts';
import { changesSinceLastLook, newsOf, type UnseenNews } from './news.ts';
import { isUnsent, ownJobs, waitsForOffice, type Day, type Entry } from './records.ts';
import { signedBy } from './signed-by.ts';
import { asTold, toldSinceStart } from './told.ts';

export type StopPhoto = {
  id: string;
  step: string;
  takenAt: string;
  isUploaded: boolean;
  /** Taken by this driver, and not part of late work, which the office decides on as a whole. */
  isOwn: boolean;
  entryKey?: string;
  thumbnailUrl?: string;
  /** Only on imported history. */
  driveUrl?: string;
};

/** A job as the driver sees it: the server's record with the outbox applied on top. */
export type Stop = Omit<Job, 'photos'> & {
  photos: StopPhoto[];
  news: 'new' | 'changed' | 'withdrawn' | null;
  changes: StopDetail[];
  unseen: UnseenNews | null;
  /** Taking note would take the job away, or change which trip its work is reported as, so opening it is not enough. */
  needsOwnTap: boolean;
  hasUnsentWork: boolean;
  /** Some of its work waits for the office's decision. */
  isWithOffice: boolean;
  /** Other drivers whose late work on it waits. */
  othersWaiting: string[];
  told: Entry['fields'];
  signedBy: string | undefined;
};

const tripDetails: StopDetail[] = ['address', 'service', 'destination'];

function applyEntry(job: Job, { kind, fields }: Entry): Job {
  const ticket = {
    weightLbs: fields.weightLbs ? Number(fields.weightLbs) : job.weightLbs,
    scaleTicketNumber: fields.scaleTicketNumber ?? job.scaleTicketNumber,
    dumpSiteId: fields.dumpSiteId ? Number(fields.dumpSiteId) : job.dumpSiteId,
  };
  if (kind === 'scale-ticket') return { ...job, ...ticket };
  if (!isOpen(job)) return job;

  if (kind === 'start') return { ...job, status: 'in-progress', startTime: fields.startTime ?? null };
  if (kind === 'undo-start') return { ...job, status: 'scheduled', startTime: null };
  if (kind === 'complete') {
    const { completionTime = null, notes: completionNotes = null, collectedAmount = job.collectedAmount } = fields;
    const boxes = { containerLeft: fields.containerLeft, containerTaken: fields.containerTaken };
    return {
      ...asTold(job, fields),
      ...ticket,
      ...boxes,
      loadedInYard: fields.loadedInYard ? true : undefined,
      status: 'completed',
      completionTime,
      completionNotes,
      collectedAmount,
    };
  }
  if (kind !== 'dry-run') return job;
  const dryRunReason = dryRunReasons.find((reason) => reason === fields.reason) ?? null;
  return {
    ...asTold(job, fields),
    status: 'cancelled',
    outcome: 'dry-run',
    dryRunReason,
    cancelledTime: fields.occurredAt ?? null,
  };
}

function photosOf(job: Job, entries: Entry[], isUnshown: (photo: Entry) => boolean, driverName: string): StopPhoto[] {
  const taken = entries.filter((entry) => entry.kind === 'photo' && entry.state !== 'parked');
  const onServer = (job.photos ?? []).map(({ id, step, timestamp, url, thumbnailUrl, driver }) => {
    const drive = driveLinks(url);
    const original = taken.find(({ fields }) => fields.step === step && fields.occurredAt === timestamp);
    return {
      id: original?.key ?? String(id),
      step,
      takenAt: timestamp,
      isUploaded: true,
      isOwn: driver === driverName,
      entryKey: original?.key,
      thumbnailUrl: drive?.thumbnail ?? thumbnailUrl,
      driveUrl: drive?.view,
    };
  });
  const onPhoneOnly = taken
    .filter(isUnshown)
    .filter((entry) => !onServer.some((photo) => photo.entryKey === entry.key))
    .map(({ key, fields, state, receipt }) => ({
      id: key,
      step: fields.step ?? '',
      takenAt: fields.occurredAt ?? '',
      isUploaded: state !== 'waiting',
      isOwn: !receipt?.isConflict,
      entryKey: key,
    }));
  const removals = entries.filter(({ kind, state }) => kind === 'remove-photo' && state !== 'parked');
  return [...onServer, ...onPhoneOnly].filter(
    ({ step, takenAt }) => !removals.some(({ fields }) => fields.step === step && fields.takenAt === takenAt),
  );
}

function toStop(job: Job, day: Day, allEntries: Entry[], isWithdrawn: boolean): Stop {
  const entries = allEntries.filter((entry) => entry.jobUuid === job.uuid);
  const firstWaiting = entries.find((entry) => waitsForOffice(entry, day));
  // The server's record says nothing of work that waits for the office, which the driver must not be asked for again.
  const isUnshown = ({ state, sequence }: Entry) =>
    state !== 'settled' || (firstWaiting !== undefined && sequence >= firstWaiting.sequence);
  const unshown = entries.filter((entry) => entry.state !== 'parked' && isUnshown(entry));
  const current = unshown.reduce(applyEntry, job);
  // A withdrawn job's record is the last that the phone loaded, which may be older than a photo or extra that it sent.
  const isMissingFromJob = (entry: Entry) =>
    isWithdrawn || entry.state !== 'settled' || (entry.receipt?.isConflict === true && isUnshown(entry));

  const unseen = isWithdrawn || (isOpen(job) && isOpen(current)) ? newsOf(job, day, isWithdrawn) : null;
  const isOtherTrip = changesSinceLastLook(job, day).some((detail) => tripDetails.includes(detail));
  // A driver who skips Start begins with a photo.
  const start =
    (current.status === 'in-progress' ? entries.findLast(({ kind }) => kind === 'start') : undefined) ??
    entries.find(({ kind }) => kind === 'photo');
  const told = toldSinceStart(job, start?.fields, isOtherTrip);
  return {
    ...current,
    photos: photosOf(job, entries, isMissingFromJob, day.driver.name),
    extras: extrasWith(job, entries, (entry) => entry.state !== 'parked' && isMissingFromJob(entry), day.fees),
    news: unseen && (unseen.kind === 'new' || unseen.kind === 'changed' ? unseen.kind : 'withdrawn'),
    changes: unseen?.details ?? [],
    unseen,
    needsOwnTap: isWithdrawn || (isOtherTrip && start !== undefined),
    hasUnsentWork: entries.some(isUnsent),
    // It may have come from another phone, or in a rescue file.
    isWithOffice:
      firstWaiting !== undefined ||
      (day.lateWork ?? []).some(({ jobUuid, status }) => jobUuid === job.uuid && status === 'open'),
    othersWaiting: (day.othersLateWork ?? [])
      .filter(({ jobUuid }) => jobUuid === job.uuid)
      .map((work) => work.driverName),
    told,
    signedBy: signedBy(entries, told),
  };
}

export function listStops(day: Day, entries: Entry[]) {
  const isWithdrawn = (job: Job) => day.withdrawn.some(({ uuid }) => uuid === job.uuid);
  return [
    ...ownJobs(day.jobs)
      .filter((job) => !isWithdrawn(job))
      .map((job) => toStop(job, day, entries, false)),
    ...day.withdrawn.map((job) => toStop(job, day, entries, true)),
  ].sort(inRouteOrder);
}
