import type { Settings } from '#shared/schemas/platform/settings.ts';
import type { Hold } from '#shared/schemas/work/jobs/hold.ts';
import type { JobChanges, JobInput } from '#shared/schemas/work/jobs/jobs.ts';
import type { Check } from './checks.ts';
import type { Context } from './context.ts';
import type { Db } from './db/connection.ts';
import type { EntryRow } from './db/schema/books.ts';
import type { CustomerRow, SiteRow } from './db/schema/customers.ts';
import type { DumpSiteRow } from './db/schema/dump-sites.ts';
import type { JobRow } from './db/schema/jobs.ts';
import type { TruckRow } from './db/schema/trucks.ts';
import type { Sender } from './senders.ts';
import type { Services } from './services.ts';
import type { TableRule } from './table-rules.ts';

/**
 * How a lower feature reaches a higher one without importing it. Each hook is synchronous and runs in its caller's
 * transaction, so a throw undoes the whole change. `features/hooks.ts` fills them in.
 */
export type Hooks = {
  settings: {
    /** Before the books' lock date is changed. */
    lockMoves: (context: Context, lockedThrough: string | null) => void;
    /** Before the public address, or who may use it, is changed. */
    publicAddressMoves: (context: Context, settings: Pick<Settings, 'publicUrl' | 'publicAccess'>) => void;
    /** Whether the public address is known not to lead here. */
    isAddressDown: (services: Services) => boolean;
  };
  user: {
    renamed: (context: Context, userId: number) => void;
    /** A driver is being deleted, or given another role. */
    stopsDriving: (context: Context, userId: number) => void;
  };
  customer: {
    /** Anything that it is looked up by has changed: its name or its phone. */
    keysChanged: (context: Context, customer: CustomerRow) => void;
    siteChanged: (context: Context, site: SiteRow) => void;
    sitePoChanged: (context: Context, site: Pick<SiteRow, 'id' | 'customerId'>, oldPoNumber: string | null) => void;
    /** Those who are on hold, by hand or by what they owe. */
    holdsAmong: (context: Context, customerIds: number[]) => Map<number, Hold>;
  };
  dumpSite: {
    addressChanged: (context: Context, dumpSite: DumpSiteRow) => void;
  };
  truck: {
    /** It was added, or its unit number was changed. */
    numbered: (context: Context, truck: TruckRow) => void;
  };
  box: {
    /** Which box a customer's hauls took from an instant on, or what it held, may have changed. */
    changed: (context: Context, customerId: number, since: string) => void;
  };
  job: {
    sizeOnSite: (db: Db, job: Partial<JobRow>) => string | null | undefined;
    /** Before each write: the columns that follow from the rest. */
    derivedColumns: (
      db: Db,
      job: Partial<JobRow> & Pick<JobRow, 'type'>,
      sent: Partial<JobRow>,
      before?: JobRow,
    ) => Partial<JobRow>;
    /** After each write, whoever made it. A new job has no `before`. */
    saved: (context: Context, job: JobRow, before?: JobRow) => void;
    /** Money was reported for it, or an amount was corrected. */
    collected: (context: Context, jobId: number) => void;
    /** Around the writing of many jobs, so that what follows from them can be done once. */
    savingMany: <Result>(db: Db, work: () => Result) => Result;
    /** After a desk's booking or edit, with all that it sent. Both give the job as it then is. */
    booked: (context: Context, job: JobRow, input: JobInput) => JobRow;
    edited: (context: Context, before: JobRow, job: JobRow, input: JobChanges) => JobRow;
  };
  stop: {
    /** What a driver has yet to be told has changed, or been undone. `day` is the earliest that this bears on. */
    changed: (context: Context, driverId: number, day: string) => void;
  };
  books: {
    /** An entry was posted. Its items and allocations come after it. */
    posted: (context: Context, entry: EntryRow) => void;
  };
  /** What all features declare, the lowest feature first. */
  tables: TableRule[];
  checks: Check[];
  senders: Sender[];
};
