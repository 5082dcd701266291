import { z } from 'zod';
import { moneyMethods } from '#shared/values/book-kinds.ts';
import { amount, amountAsCents, blankable, choice, day, flag, id, line, note, servicePeriod } from '../fields.ts';
import { jobParams } from '../work/jobs/jobs.ts';
import { allocationsInput, cancelInput, entryRecord, positiveCents } from './books.ts';

const money = {
  customerId: id,
  amount: positiveCents,
  method: choice(moneyMethods),
  date: blankable(day),
  reference: blankable(line),
  note: blankable(note),
};

export const paymentInput = z.object({
  ...money,
  /** Makes it a prepayment, which waits for that job. */
  jobId: blankable(jobParams.shape.id),
  /** Left out, it goes to the oldest invoices. What is not allocated is the customer's credit. */
  allocations: allocationsInput.optional(),
});
export type PaymentInput = z.infer<typeof paymentInput>;

export const reversalInput = cancelInput.extend({
  /** The bank returned it. */
  bounced: flag.optional(),
  /** Invoiced to the customer on the same day. */
  fee: blankable(amountAsCents),
});
export type ReversalInput = z.infer<typeof reversalInput>;

/** Out of the customer's credit, or with `paymentId` out of what is unused of that payment, even a prepayment. */
export const refundInput = z.object({ ...money, paymentId: blankable(id) });
export type RefundInput = z.infer<typeof refundInput>;

export const paymentFilters = z.object({
  customerId: blankable(id),
  jobId: blankable(id),
  method: blankable(choice(moneyMethods)),
  /** The whole of a check's number or other reference. */
  reference: blankable(line),
  /** A reference, or a customer's name. */
  search: blankable(line),
  /** By the payment's date. */
  ...servicePeriod,
});
export type PaymentFilters = z.infer<typeof paymentFilters>;

/** The money that a job has behind it before it is billed. */
export const jobMoney = z.object({
  /** What its invoice would get: unused prepayments, and what a driver collected. */
  available: amount,
  /** With any, billing the job as paid makes no new payment unless the clerk says that the rest was received. */
  hasPayment: z.boolean(),
});
export type JobMoney = z.infer<typeof jobMoney>;

export const prepaymentRecord = entryRecord
  .pick({ id: true, date: true, amount: true, method: true, reference: true })
  .extend({ isReversed: z.boolean() });
export type Prepayment = z.infer<typeof prepaymentRecord>;
