import { z } from 'zod';
import { rentPeriods, rentTimings } from '#shared/values/book-kinds.ts';
import { amount, amountAsCents, blankable, choice, day, flag, id, pageQuery, requiredLine } from '../fields.ts';

const price = { amount: amountAsCents, period: choice(rentPeriods), timing: choice(rentTimings) };

const rentFields = z.object({
  size: requiredLine,
  ...price,
  from: day,
  until: blankable(day).describe('The last day that is charged. Without it the rent runs on.'),
});

export const rentInput = z.object({ siteId: id, ...rentFields.shape });
export type RentInput = z.infer<typeof rentInput>;

export const rentChanges = rentFields.partial();
export type RentChanges = z.infer<typeof rentChanges>;

export const newRentPrice = z.object({
  ...price,
  period: price.period.optional(),
  timing: price.timing.optional(),
  from: day.describe('The first day at the new amount.'),
});
export type NewRentPrice = z.infer<typeof newRentPrice>;

export const rentQuery = pageQuery.extend({
  customerId: id.optional(),
  siteId: id.optional(),
  lacksBox: flag.optional().describe('Only rents that run on although their box is gone.'),
});
export type RentQuery = z.infer<typeof rentQuery>;

export const rentRecord = z.object({
  id: z.int(),
  customerId: z.int(),
  customerName: z.string(),
  siteId: z.int(),
  address: z.string(),
  size: z.string(),
  amount,
  period: z.enum(rentPeriods),
  timing: z.enum(rentTimings),
  from: z.string(),
  until: z.string().nullable(),
  /** Some invoice or credit note stands for it, so its amount and period are fixed. */
  isBilled: z.boolean(),
  /** The last day that is charged and not credited. */
  billedThrough: z.string().nullable(),
  /** The next charge before tax, or a credit if negative. With no `dueDate`, any bill run issues it. */
  next: z.object({ from: z.string(), until: z.string(), amount, dueDate: z.string().nullable() }).nullable(),
  /** The site's taxes that are not set to cover rent. */
  taxesLeftOut: z.array(z.string()),
  /** It has begun and runs on past this period, and its site has fewer boxes of its size than such rents. */
  lacksBox: z.boolean(),
  /** With `lacksBox`: when the last of those boxes left, and with which job. */
  boxLeft: z.object({ day: z.string(), jobId: z.int().nullable() }).nullable(),
});
export type RentRecord = z.infer<typeof rentRecord>;
