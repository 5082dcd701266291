// What the phone stores. A newer app must still read what an older one wrote, so add fields and never rename them.
import type { Role } from '#shared/permissions.ts';
import type { FieldAction } from '#shared/rules/dispatch/field-actions.ts';
import type { PhoneBriefing } from '#shared/schemas/dispatch/phones.ts';
import type { NewsForPhone } from '#shared/schemas/dispatch/stop-news.ts';
import type { YardDump } from '#shared/schemas/dispatch/yard-dumps.ts';
import type { Driver } from '#shared/schemas/platform/users.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';

export type NewEntry = FieldAction & {
  /** The Idempotency-Key of every attempt. */
  key: string;
  driver: Driver;
  /** Only for showing: after a restore, the number can belong to another job. */
  jobId?: number;
};

export type Entry = NewEntry & {
  sequence: number;
  /** `sent` is acknowledged by the server; `settled` also shows in the jobs loaded since. */
  state: 'waiting' | 'parked' | 'sent' | 'settled';
  /** The server may have seen it, so its fields can no longer change. */
  frozen: boolean;
  /** Why the server refused a parked entry. */
  problem?: string;
  receipt?: { epoch: string; atMs: number; isConflict: boolean; conflictId?: number };
};

/** Bytes, because Safari has lost stored Blobs. */
export type StoredPhoto = { bytes: ArrayBuffer; type: string };

/** If a restore is what took it away, only the epoch it was loaded in tells the server that it was this driver's. */
type WithdrawnJob = Job & { loadedInEpoch: string };
export type WithdrawnDump = YardDump & { loadedInEpoch: string };

type LateWorkNews = Pick<PhoneBriefing, 'lateWork' | 'othersLateWork'>;

/** The server's side of things as of one driver's last sync. */
export type Day = Omit<PhoneBriefing, 'user' | keyof LateWorkNews> &
  Partial<LateWorkNews> & {
    driverId: number;
    driver: Driver;
    role?: Role;
    epoch: string;
    /** The server's name for all of this. A 1.0.0 app stored none, and no news. */
    version?: string;
    syncedAt: string;
    jobs: Job[];
    /** Each open job as the driver last saw it, by uuid. Whatever differs from it stands out. */
    seen: Record<string, Job>;
    /** Open jobs that dispatch took away, or finished under the driver's typing. Each stays until the driver has seen that, and can still be finished. */
    withdrawn: WithdrawnJob[];
    /** The same for loads in the yard. */
    withdrawnDumps?: WithdrawnDump[];
    /** What the office does not know the driver to have seen. */
    news?: NewsForPhone[];
    /** Those of `news` that they have seen here. */
    seenRevisions?: string[];
    /** The office has yet to hear of the two above. */
    owesReceipt?: boolean;
  };

/** A plain cancellation takes a job off the driver's list; a dry run is their own doing. */
export const ownJobs = (jobs: Job[]) => jobs.filter((job) => job.status !== 'cancelled' || job.outcome === 'dry-run');

export const isUnsent = (entry: Entry) => entry.state === 'waiting' || entry.state === 'parked';

/** An older app noted no number with its receipts, and no decisions with its day. */
export function waitsForOffice({ jobUuid, receipt }: Entry, { lateWork }: Pick<Day, 'lateWork'>) {
  const isIts = (work: { id: number; jobUuid: string }) =>
    receipt?.conflictId ? work.id === receipt.conflictId : work.jobUuid === jobUuid;
  return receipt?.isConflict === true && (lateWork?.some((work) => work.status === 'open' && isIts(work)) ?? true);
}
