import { isBillable } from '#shared/rules/money/draft-bill.ts';
import { DEFAULT_TIME } from '#shared/values/dates.ts';
import type { JobStatus } from '#shared/values/job-kinds.ts';
import { windowSortTime } from '#shared/values/time-window.ts';
import { readJob, readWhen, withNotes, type JobDraft, type JobRules } from './read-job.ts';
import type { RowReader } from './row-reader.ts';

/** A row's job and, where the row is a whole rental, the pickup that ends it. */
export type JobRowDraft = JobDraft & { pickup?: JobDraft };

const noLoad = { weightLbs: null, scaleTicketNumber: null };

export function readJobRow(row: RowReader, rules: JobRules): JobRowDraft {
  const job = readJob(row, rules);
  if (!row.has('pickupDate') || job.columns.type !== 'drop-off') return job;

  const when = readWhen(row, 'pickupDate', rules);
  if (!when) return row.has('service') ? job : withoutPickup(row, job);
  if (when.day < job.day) throw row.problem('pickupDate', 'imports.problems.pickupFirst');

  // The ledger goes by the clock, and must not take the box away before it has come.
  const isEarlier = job.timeWindow
    ? [windowSortTime(job.timeWindow), job.time ?? DEFAULT_TIME].some((time) => (when.time ?? DEFAULT_TIME) < time)
    : (when.time ?? '') < (job.time ?? '');
  const { time, asWritten, timeWindow } = when.day === job.day && isEarlier ? job : { ...when, timeWindow: null };
  const status = pickupStatus(job, when.day, rules.today);
  const columns = {
    ...job.columns,
    type: 'pickup',
    status,
    dryRunReason: null,
    priceCents: null,
    collectedCents: null,
  } as const;
  const mayBeBilled = isBillable(columns);
  // The rental's invoice is on its drop-off. The pickup is billed with it, and adds nothing.
  const billing = job.billing && mayBeBilled ? { ...job.billing, billedCents: 0, taxCents: null } : null;
  return {
    ...job,
    finished: null,
    dumpSite: null,
    dumpCostCents: null,
    columns: { ...job.columns, ...noLoad },
    pickup: {
      ...job,
      material: null,
      day: when.day,
      time,
      asWritten,
      timeWindow,
      finished: null,
      photoLinks: [],
      billing,
      mayBeBilled,
      columns,
    },
  };
}

function pickupStatus({ columns }: JobDraft, day: string, today: string): JobStatus {
  if (columns.status === 'cancelled') return 'cancelled';
  const isOver = day < today || (day === today && columns.weightLbs !== null);
  return columns.status === 'completed' && isOver ? 'completed' : 'scheduled';
}

/** A drop-off hauls no load, and a pickup cannot be booked without its day. */
function withoutPickup(row: RowReader, job: JobDraft) {
  if (job.columns.weightLbs === null) return job;
  const field = row.raw('pounds') ? 'pounds' : 'tons';
  row.warn(field, 'imports.warnings.weightWithoutPickup');
  return { ...job, columns: { ...job.columns, weightLbs: null, officeNotes: withNotes(row, [field], 'officeNotes') } };
}
