import { z } from 'zod';
import { nameKey } from '../../values/plain-words.ts';
import { blankable, id, requiredLine } from '../fields.ts';

const MOST_SIZES = 100;

export const materialInput = z.object({
  name: requiredLine.refine((name) => name === '' || nameKey(name) !== '', 'materials.nameNeedsLetters'),
  sizes: z.array(requiredLine).max(MOST_SIZES).nullable().optional().describe('Null or empty for every size.'),
  dumpSiteId: blankable(id).describe('The dump to suggest for it.'),
});
export type MaterialInput = z.infer<typeof materialInput>;

export const materialRecord = z.object({
  id: z.int(),
  name: z.string(),
  /** The sizes that may carry it. Null for all. */
  sizes: z.array(z.string()).nullable(),
  dumpSiteId: z.int().nullable(),
  dumpSiteName: z.string().nullable(),
});
export type Material = z.infer<typeof materialRecord>;
