import { z } from 'zod';
import { amount, flag, requiredLine } from '../fields.ts';

export const reclassifyInput = z.object({
  material: z
    .preprocess((typed: string | null) => (typed === '' ? null : typed), requiredLine.nullable())
    .describe("What the load turned out to be. Null makes it its box's material again."),
  useItsTerms: flag.default(false).describe("Charge the tons by the price book's terms for that material."),
});
export type ReclassifyInput = z.infer<typeof reclassifyInput>;

/** Null included tons means unlimited. */
const tonTerms = z.object({ includedTons: z.number().nullable(), perExtraTon: amount.nullable() });
export type TonTerms = z.infer<typeof tonTerms>;

export const loadRecord = z.object({
  /** What the load is unless the office says otherwise. */
  bookedMaterial: z.string().nullable(),
  reclassifiedAs: z.string().nullable(),
  /** The terms that it took when it was reclassified, if any. */
  terms: tonTerms.nullable(),
  /** Each material, with the price book's terms for this load. Null where the book has no entry. */
  choices: z.array(z.object({ material: z.string(), terms: tonTerms.nullable() })),
});
export type LoadRecord = z.infer<typeof loadRecord>;

const loadFigures = z.object({
  extraTons: amount,
  /** The job's whole bill, with fees and tax. */
  total: amount,
  dumpCost: amount.nullable(),
});

export const loadPreview = z.object({ before: loadFigures, after: loadFigures });
export type LoadPreview = z.infer<typeof loadPreview>;
