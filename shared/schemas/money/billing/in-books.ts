import { z } from 'zod';
import { entryKinds, settlements } from '#shared/values/book-kinds.ts';
import { amount } from '../../fields.ts';

const charged = z.object({
  amount,
  /** With no entry and no waiting, it came to $0. */
  isWaiting: z.boolean(),
  entry: z
    .object({
      id: z.int(),
      kind: z.enum(entryKinds),
      number: z.string().nullable(),
      open: amount,
      /** Of an invoice that is no longer owed. */
      settledAs: z.enum(settlements).nullable(),
    })
    .nullable(),
});
export type Charged = z.infer<typeof charged>;

/** Where a reconciled job's charges stand in the books. */
export const jobInBooks = charged.extend({ jobId: z.int(), adjustments: z.array(charged) });
export type JobInBooks = z.infer<typeof jobInBooks>;
