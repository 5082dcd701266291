import { z } from 'zod';
import { taxableKinds } from '#shared/values/charge-kinds.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import { blankable, choice, day, percent, requiredLine, zipList } from '../fields.ts';

/** Every kind is the same as no limit, so that a kind which a later version adds is covered too. */
const coveredKinds = z
  .array(choice(taxableKinds))
  .max(20)
  .refine((kinds) => kinds.length > 0, 'taxes.problems.noKinds')
  .transform((sent) => {
    const kinds = taxableKinds.filter((kind) => sent.includes(kind));
    return kinds.length < taxableKinds.length ? kinds : null;
  });

/** What is left out means all: days, kinds of line or ZIP codes. A rate of 0 ends its tax. */
export const taxRateInput = z.object({
  name: requiredLine.refine((name) => !name || nameKey(name) !== '', 'taxes.problems.nameNeedsLetters'),
  percent,
  from: blankable(day),
  kinds: blankable(coveredKinds),
  zips: zipList,
});
export type TaxRateInput = z.infer<typeof taxRateInput>;

export const taxRateRecord = z.object({
  id: z.int(),
  /** The same for all rates of one name. Bills and sites refer to it. */
  taxId: z.int(),
  name: z.string(),
  percent: z.number(),
  from: z.string().nullable(),
  /** The first day of the tax's next rate. */
  until: z.string().nullable(),
  kinds: z.array(z.enum(taxableKinds)).nullable(),
  zips: z.array(z.string()).nullable(),
});
export type TaxRateRecord = z.infer<typeof taxRateRecord>;
