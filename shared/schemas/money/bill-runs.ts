import { z } from 'zod';
import { billingCycles } from '#shared/values/account-kinds.ts';
import { limits } from '../../limits.ts';
import { amount, blankable, choice, day, flag, id, instant, requiredLine } from '../fields.ts';
import { jobParams } from '../work/jobs/jobs.ts';

export const billRunQuery = z.object({
  /** The last day of service, and of rent, that is billed. */
  through: day,
  /** The invoices' date. Today, if left out. */
  date: blankable(day),
  /** Also bills the extra days so far of boxes that are still out. */
  extraDays: flag.default(true),
});

const customerIds = z.array(id).max(limits.importRows).optional();

/** Every customer is billed, unless these narrow it. */
export const billRunInput = billRunQuery.extend({
  cycles: z.array(choice(billingCycles)).max(billingCycles.length).optional(),
  customerIds,
  exceptCustomerIds: customerIds,
});
export type BillRunInput = z.infer<typeof billRunInput>;

export const poNumberInput = z.object({
  jobIds: z.array(jobParams.shape.id).min(1).max(limits.listRows),
  poNumber: requiredLine,
});
export type PoNumberInput = z.infer<typeof poNumberInput>;

const whose = { customerId: z.int(), customerName: z.string() };

/** What a run leaves for the next. The customer's other work is billed all the same. */
const heldBackRecord = z.object({
  ...whose,
  reason: z.enum(['not-approved', 'no-po', 'no-site-po', 'no-zip']),
  /** What is wrong and what cures it, in the caller's language. */
  message: z.string(),
  cure: z.string(),
  jobIds: z.array(z.int()),
  siteId: z.int().nullable(),
  /** Null where it is not known yet. */
  amount: amount.nullable(),
});
export type HeldBack = z.infer<typeof heldBackRecord>;

const sums = {
  invoices: z.int(),
  total: amount,
  /** Credit notes, for rent that was billed and not used. */
  credits: z.int(),
  credited: amount,
};

const billedCustomer = z.object({
  ...whose,
  ...sums,
  billingCycle: z.enum(billingCycles),
  /** How many of each kind of charge the invoices have. */
  charges: z.object({ job: z.int(), adjustment: z.int(), rent: z.int(), 'extra-days': z.int() }),
  /** They stop nothing. */
  warnings: z.array(z.object({ kind: z.enum(['no-address', 'owed-twice']), message: z.string() })),
});
export type BilledCustomer = z.infer<typeof billedCustomer>;

/** What this call issued or, in a preview, would. */
export const billRunResult = z.object({
  /** Null in a preview, and when there was nothing to issue. A run that was cut short keeps its id when it is run again. */
  id: z.int().nullable(),
  through: z.string(),
  date: z.string(),
  ...sums,
  customers: z.array(billedCustomer),
  /** Those whose work all comes to $0. They get no invoice, and it stops waiting. */
  freeCustomerIds: z.array(z.int()),
  heldBack: z.array(heldBackRecord),
});
export type BillRunResult = z.infer<typeof billRunResult>;

export const billRunRecord = z.object({
  id: z.int(),
  through: z.string(),
  date: z.string(),
  status: z.enum(['running', 'interrupted', 'finished']),
  /** As issued: those that were voided since count too. */
  ...sums,
  firstNumber: z.string().nullable(),
  lastNumber: z.string().nullable(),
  createdAt: instant,
  createdByName: z.string().nullable(),
});
export type BillRun = z.infer<typeof billRunRecord>;

/** `done` and `total` count customers. */
export const billRunProgress = z.object({
  running: z.object({ startedByName: z.string(), done: z.int(), total: z.int() }).nullable(),
});
export type BillRunProgress = z.infer<typeof billRunProgress>;
