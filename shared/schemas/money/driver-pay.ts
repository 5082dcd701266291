import { z } from 'zod';
import { limits } from '#shared/limits.ts';
import { readCents } from '#shared/values/money.ts';
import { payCauses, payProblems, workKinds, type PayRate } from '#shared/values/pay-kinds.ts';
import { readPercent } from '#shared/values/percent.ts';
import { amount, amountAsCents, blankable, choice, day, flag, id, instant, line, requiredLine } from '../fields.ts';

const typedRate = z.union([z.string().max(limits.nameLength), z.number()]).transform((typed, context): PayRate => {
  const isPercent = String(typed).trim().endsWith('%');
  const reading = isPercent ? readPercent(typed) : readCents(typed);
  if (!reading.problem) return isPercent ? { percent: reading.value } : { cents: reading.value };
  context.addIssue({ code: 'custom', message: reading.problem });
  return z.NEVER;
});

export const rateCardChanges = z.object({
  from: day.describe('The first day of service that they apply to.'),
  rates: z
    .partialRecord(z.enum(workKinds), blankable(typedRate))
    .refine((rates) => !rates['dry-run'] || 'cents' in rates['dry-run'], {
      path: ['dry-run'],
      message: 'driverPay.problems.dryRunPercent',
    })
    .describe('An amount, or a percent of the haul such as "25%". A driver\'s blanks are paid as for all drivers.'),
});
export type RateCardChanges = z.infer<typeof rateCardChanges>;

export const rateCardInput = rateCardChanges.extend({ driverId: blankable(id).describe('None: for all drivers.') });
export type RateCardInput = z.infer<typeof rateCardInput>;

const rate = z.string().nullable().describe('An amount such as "40.00", or a percent of the haul such as "25%".');

export const rateCardRecord = z.object({
  id: z.int(),
  driverId: z.int().nullable(),
  from: z.string(),
  rates: z.record(z.enum(workKinds), rate),
});
export type RateCardRecord = z.infer<typeof rateCardRecord>;

export const payAdjustmentInput = z.object({
  driverId: id,
  kind: choice(['add', 'deduct']),
  amount: amountAsCents.refine((cents) => cents > 0, 'driverPay.problems.zero'),
  reason: requiredLine,
  date: blankable(day).describe('Today if left out. One of a closed period goes into the next.'),
});
export type PayAdjustmentInput = z.infer<typeof payAdjustmentInput>;

export const payAdjustmentRecord = z.object({
  id: z.int(),
  driverId: z.int(),
  date: z.string(),
  amount,
  reason: z.string(),
});

// It goes into the payroll file as it is, so it must hold nothing that a spreadsheet would run.
export const payrollIdInput = z.object({
  payrollId: blankable(line.regex(/^[a-z\d][\w .-]{0,39}$/i, 'driverPay.problems.payrollId')),
});

export const payDriver = z.object({
  id: z.int(),
  name: z.string(),
  payrollId: z.string().nullable(),
  /** False once they are deleted or have stopped driving. */
  isDriving: z.boolean(),
});
export type PayDriver = z.infer<typeof payDriver>;

export const payAccessInput = z.object({ isOpenToOffice: flag });
export const payAccess = z.object({ isOpenToOffice: z.boolean() });

const days = { from: z.string(), to: z.string() };

export const driverPay = payAccess.extend({
  drivers: z.array(payDriver),
  rateCards: z.array(rateCardRecord),
  /** The open period, as it is proposed. Null until there are rates. */
  open: z.object(days).nullable(),
  /** The latest first. */
  closed: z.array(z.object({ id: z.int(), ...days, total: amount })),
});
export type DriverPay = z.infer<typeof driverPay>;

export const payPeriodParams = z.object({ id: z.union([z.literal('open'), id]) });
export const paySheetParams = payPeriodParams.extend({ driverId: id });

export const payPeriodQuery = z.object({
  to: blankable(day).describe('The last day of the open period, if not the one that is proposed.'),
});
export const paySheetsQuery = payPeriodQuery.extend({ driverId: id.optional() });

export const closePayInput = z.object({
  from: day,
  to: day,
  stamp: requiredLine.describe('As the open period gave it. If the figures have changed since, the answer is 409.'),
});
export type ClosePayInput = z.infer<typeof closePayInput>;

const payLine = z.object({
  jobId: z.int().nullable(),
  adjustmentId: z.int().nullable(),
  date: z.string(),
  /** Null for an adjustment. */
  kind: z.enum(workKinds).nullable(),
  /** The job's customer, or the adjustment's reason. */
  description: z.string(),
  rate,
  haul: amount.nullable(),
  problem: z.enum(payProblems).nullable(),
  cause: z.enum(payCauses).nullable(),
  /** What closed periods paid this driver for the job. `amount` is the difference. */
  paidBefore: amount,
  amount,
});
export type PayLine = z.infer<typeof payLine>;

const paySummary = z.object({
  driverId: z.int(),
  name: z.string(),
  payrollId: z.string().nullable(),
  jobs: z.int(),
  dryRuns: z.int(),
  /** The lines that have no rate, or no price for their percent. */
  problems: z.int(),
  work: amount,
  /** Late work, and differences on work that was paid before. */
  corrections: amount,
  adjustments: amount,
  gross: amount,
  /** Among the adjustments: what brings pay below zero up to zero, and the next period deducts. */
  carriedOver: amount,
});
export type PaySummary = z.infer<typeof paySummary>;

export const paySheet = paySummary.extend({ lines: z.array(payLine) });
export type PaySheet = z.infer<typeof paySheet>;

export const payPeriod = z.object({
  /** Null while it is open. */
  id: z.int().nullable(),
  ...days,
  closedAt: instant.nullable(),
  closedByName: z.string().nullable(),
  stamp: z.string().nullable(),
  total: amount,
  sheets: z.array(paySummary),
  /** Finished work that nobody is paid for, because it has no driver. */
  jobsWithoutDriver: z.array(z.int()),
});
export type PayPeriod = z.infer<typeof payPeriod>;
