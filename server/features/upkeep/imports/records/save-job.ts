import { inferStep } from '#shared/rules/work/drive-photos.ts';
import { DEFAULT_TIME } from '#shared/values/dates.ts';
import { instantAt } from '#shared/values/schedule.ts';
import { windowSortTime } from '#shared/values/time-window.ts';
import { userIdOf, type Context } from '#server/context.ts';
import { photos } from '#server/db/schema/photos.ts';
import { insertJob, type JobColumns } from '#server/features/work/jobs/index.ts';
import type { JobDraft } from '../rows/read-job.ts';

/** `references` are the job's links to the company's own records. */
export function saveImportedJob(context: Context, draft: JobDraft, references: JobColumns, driveLinks: string[]) {
  const job = insertJob(
    context,
    {
      ...draft.columns,
      ...references,
      ...progressColumns(context, draft),
      ...billingColumns(context, draft),
      ...scheduleColumns(draft),
      readyDate: draft.day,
      photoCount: driveLinks.length,
      // Never worked out: today's rate at the dump says nothing about an old load.
      dumpCostCents: draft.dumpCostCents,
      dumpCostStatus: draft.dumpCostCents === null ? null : 'approved',
    },
    { kind: 'imported' },
  );

  for (const [position, externalUrl] of driveLinks.entries()) {
    const times = { takenAt: happenedAt(context, draft), receivedAt: job.createdAt };
    const step = inferStep(externalUrl, job.type, position);
    context.db
      .insert(photos)
      .values({ jobId: job.id, step, externalUrl, userId: job.assignedDriverId, ...times })
      .run();
  }
  return job.id;
}

function scheduleColumns({ day, time, timeWindow }: JobDraft) {
  if (timeWindow) return { scheduledAt: `${day}T${windowSortTime(timeWindow)}`, anyTime: true, timeWindow };
  return { scheduledAt: `${day}T${time ?? DEFAULT_TIME}`, anyTime: time === null };
}

function happenedAt({ now, timeZone }: Context, draft: JobDraft) {
  const { day, time } = draft.finished ?? draft;
  const instant = instantAt(`${day}T${time ?? DEFAULT_TIME}`, timeZone);
  // Work done early today must not land after what the drivers report next.
  const isLaterToday = time === null && instant > now && instantAt(day, timeZone) <= now;
  return (isLaterToday ? now : instant).toISOString();
}

function progressColumns(context: Context, draft: JobDraft): JobColumns {
  const { status, dryRunReason } = draft.columns;
  if (status === 'scheduled') return {};
  const at = happenedAt(context, draft);
  if (status === 'cancelled') return { cancelledAt: at, outcome: dryRunReason && 'dry-run' };
  return status === 'completed' ? { completedAt: at } : { startedAt: at };
}

function billingColumns(context: Context, draft: JobDraft): JobColumns {
  if (!draft.billing || !draft.mayBeBilled) return {};
  const at = happenedAt(context, draft);
  // The invoice exists already, so it must not be offered to QuickBooks again.
  const exportedAt = draft.billing.billingMethod === 'invoice' ? at : null;
  return { ...draft.billing, reconciledAt: at, reconciledById: userIdOf(context.actor), exportedAt };
}
