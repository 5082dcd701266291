import { z } from 'zod';
import { jobTypes } from '../../values/job-kinds.ts';
import { amount, periodQuery } from '../fields.ts';

/** In the order of the page. */
export const leakKinds = [
  'not-invoiced',
  'no-price',
  'no-weight',
  'idle-box',
  'stray-ticket',
  'driver-cash',
  'waived',
  'losing-customer',
] as const;
export type LeakKind = (typeof leakKinds)[number];

export const FIRST_PERIOD_DAYS = 90;

/** For past losses alone. Without `to` it ends today, and without `from` it is 90 days long. */
export const moneyLeftQuery = periodQuery;

/** How a figure was made, or why it was lowered. Each has a sentence in `moneyLeft.notes`. */
const noteKinds = [
  'waits',
  'lessPaid',
  'lessCash',
  'bookPrice',
  'customersPrice',
  'lastPrice',
  'noPriceKnown',
  'billedWithout',
  'alsoNoWeight',
  'stillInYard',
  'usualWeight',
  'ticketWeight',
  'offeredWeight',
  'noTonRate',
  'noWeightsKnown',
  'pastIncludedDays',
  'pastUsualDays',
  'dailyRate',
  'noDailyRate',
  'notOurs',
  'mayBeOurs',
  'disputed',
  'cashSince',
  'billedBelow',
  'overageWaived',
  'noCharge',
  'loss',
  'notBilledYet',
  'lessCounted',
] as const;

const leakNote = z.object({
  kind: z.enum(noteKinds),
  amount: amount.optional(),
  /** What `amount` is compared with. */
  against: amount.optional(),
  /** Days, loads or payments. */
  count: z.int().optional(),
  day: z.string().optional(),
});
export type LeakNote = z.infer<typeof leakNote>;

const leakRow = z.object({
  /** Unique in the reply. A job is in one row at most. */
  key: z.string(),
  /** Null where there is no ground for an estimate. */
  amount: amount.nullable(),
  isEstimate: z.boolean(),
  notes: z.array(leakNote),
  /** The customer's, the dump's or the driver's. */
  name: z.string().nullable(),
  day: z.string().optional(),
  customerId: z.int().optional(),
  job: z
    .object({
      id: z.int(),
      type: z.enum(jobTypes),
      dumpsterSize: z.string().nullable(),
      state: z.enum(['unbilled', 'billed', 'in-books']),
    })
    .optional(),
  box: z.object({ id: z.int(), siteId: z.int(), size: z.string().nullable(), address: z.string() }).optional(),
  /** On a haul, the landfill's ticket that may be its load. */
  ticket: z.object({ statementId: z.int(), number: z.string().nullable() }).optional(),
  driverId: z.int().optional(),
});
export type LeakRow = z.infer<typeof leakRow>;

const leakTotals = z.object({
  count: z.int(),
  sure: amount,
  estimated: amount,
  /** How many rows have no figure. */
  withoutFigure: z.int(),
});
export type LeakTotals = z.infer<typeof leakTotals>;

const leakGroup = leakTotals.extend({
  kind: z.enum(leakKinds),
  /** The largest hundred. The totals are of all. */
  rows: z.array(leakRow),
  /** What has no row here, because a row of another kind stands for it. */
  countedElsewhere: z.object({ count: z.int(), amount }),
});
export type LeakGroup = z.infer<typeof leakGroup>;

export const moneyLeft = leakTotals.extend({ from: z.string(), to: z.string(), groups: z.array(leakGroup) });
export type MoneyLeft = z.infer<typeof moneyLeft>;
