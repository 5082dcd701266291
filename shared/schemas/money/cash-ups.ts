import { z } from 'zod';
import { limits } from '#shared/limits.ts';
import { amount, amountAsCents, blankable, day, id, instant, line, note, servicePeriod } from '../fields.ts';
import { positiveCents } from './books.ts';

/** The day from which money counts. What came before is left alone. */
export const startInput = z.object({ from: day });

const seenAmounts = z.array(z.object({ id, amount: amountAsCents })).max(limits.listRows);

export const cashUpLinesInput = z.object({
  /** Each with what it was shown to have reported. One that has changed since is refused. */
  collections: seenAmounts.default([]),
  /** Jobs with no report, each with what was handed in for it. More than 0 is recorded as its collection. */
  jobs: seenAmounts.default([]),
});
export type CashUpLinesInput = z.infer<typeof cashUpLinesInput>;

const checkInput = z.object({ payer: blankable(line), reference: blankable(line), amount: positiveCents });

export const cashUpInput = cashUpLinesInput.extend({
  driverId: id,
  date: blankable(day),
  cash: amountAsCents,
  checks: z.array(checkInput).max(limits.listRows).default([]),
  note: blankable(note),
});
export type CashUpInput = z.infer<typeof cashUpInput>;

export const cashUpFilters = z.object({ driverId: blankable(id), ...servicePeriod });
export type CashUpFilters = z.infer<typeof cashUpFilters>;

const lineRecord = z.object({
  /** Null for a job on which nothing was reported. */
  collectionId: z.int().nullable(),
  /** Null while the job is lost. */
  jobId: z.int().nullable(),
  customerName: z.string().nullable(),
  day: z.string(),
  isCheck: z.boolean(),
  /** Null where the job has no price, or is lost. */
  expected: amount.nullable(),
  /** Less any part that a deposit had already. */
  reported: amount,
});
export type CashUpLine = z.infer<typeof lineRecord>;

export const cashUpSummary = z.object({
  id: z.int(),
  driverId: z.int(),
  driverName: z.string(),
  date: z.string(),
  expected: amount,
  reported: amount,
  counted: amount,
  /** Counted less reported: negative when short. */
  overShort: amount,
  depositId: z.int().nullable(),
});
export type CashUpSummary = z.infer<typeof cashUpSummary>;

export const checkRecord = z.object({ payer: z.string().nullable(), reference: z.string().nullable(), amount });

export const cashUpRecord = cashUpSummary.extend({
  cash: amount,
  checks: z.array(checkRecord),
  lines: z.array(lineRecord),
  note: z.string().nullable(),
  createdAt: instant,
  createdByName: z.string().nullable(),
});
export type CashUp = z.infer<typeof cashUpRecord>;

export const waitingDrivers = z.object({
  /** Null until cash-ups are started. */
  from: z.string().nullable(),
  drivers: z.array(
    z.object({
      driverId: z.int(),
      driverName: z.string(),
      /** The day of the oldest line. */
      since: z.string(),
      collections: z.int(),
      reported: amount,
      unreportedJobs: z.int(),
    }),
  ),
});
export type WaitingDrivers = z.infer<typeof waitingDrivers>;

export const driverCount = z.object({
  driverId: z.int(),
  driverName: z.string(),
  lines: z.array(
    lineRecord.extend({
      /** A clerk billed the job as paid before any report came, so the money may be in the office. */
      wasBilledAsPaid: z.boolean(),
    }),
  ),
  lastCashUp: cashUpSummary.nullable(),
});
export type DriverCount = z.infer<typeof driverCount>;
