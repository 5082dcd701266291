import { z } from 'zod';
import { limits } from '#shared/limits.ts';
import { moneyMethods } from '#shared/values/book-kinds.ts';
import { depositKinds } from '#shared/values/cash-kinds.ts';
import { amount, amountAsCents, blankable, choice, day, id, instant, note, servicePeriod } from '../fields.ts';
import { checkRecord } from './cash-ups.ts';

const ids = z.array(id).max(limits.listRows).default([]);

export const depositInput = z.object({
  /** `cash` is cash and checks. */
  kind: choice(depositKinds).default('cash'),
  date: blankable(day),
  cashUpIds: ids,
  /** Payments, and refunds made in cash or by card. */
  entryIds: ids,
  /** What the bank or the card processor kept. */
  fee: blankable(amountAsCents),
  note: blankable(note),
});
export type DepositInput = z.infer<typeof depositInput>;

export const depositFilters = z.object({
  /** The deposits that have this payment or refund. */
  entryId: blankable(id),
  ...servicePeriod,
});
export type DepositFilters = z.infer<typeof depositFilters>;

export const depositRecord = z.object({
  id: z.int(),
  kind: z.enum(depositKinds),
  date: z.string(),
  /** All cash is one line, with no payer. A refund is negative. */
  lines: z.array(checkRecord.extend({ method: z.enum(moneyMethods) })),
  fee: amount,
  /** The lines less the fee: what the bank's statement shows. */
  total: amount,
  note: z.string().nullable(),
  cashUpIds: z.array(z.int()),
  createdAt: instant,
  createdByName: z.string().nullable(),
});
export type Deposit = z.infer<typeof depositRecord>;

export const undepositedQuery = z.object({ kind: choice(depositKinds).default('cash') });

export const undepositedRecord = z.object({
  /** Null until deposits are started. */
  from: z.string().nullable(),
  cashUps: z.array(
    z.object({ id: z.int(), date: z.string(), driverName: z.string(), cash: amount, checks: z.array(checkRecord) }),
  ),
  /** The latest 1,000, the oldest first. A refund is negative. */
  entries: z.array(checkRecord.extend({ id: z.int(), date: z.string(), method: z.enum(moneyMethods) })),
});
export type Undeposited = z.infer<typeof undepositedRecord>;
