import { z } from 'zod';
import { flag, line, note } from '../fields.ts';

export const MIN_ADDRESS_SEARCH_LENGTH = 3;

/** One token for all the keystrokes of one address and its details, which Google bills as one session. */
const sessionToken = z
  .string()
  .regex(/^[\w-]{1,36}$/)
  .optional();

export const autocompleteInput = z.object({
  input: line,
  sessionToken,
  /** Only the company's own places, which never keep anyone waiting. */
  ownOnly: flag.default(false),
});
export type AutocompleteInput = z.infer<typeof autocompleteInput>;

const prediction = z.object({
  place_id: z.string(),
  description: z.string(),
  structured_formatting: z.object({ main_text: z.string(), secondary_text: z.string() }),
  source: z.enum(['site', 'dump-site', 'photon', 'google']),
});
export type Prediction = z.infer<typeof prediction>;

export const autocompleteReply = z.object({
  predictions: z.array(prediction),
  /** Why the provider added nothing. The company's own places are there all the same. */
  problem: z.string().optional(),
});
export type AutocompleteReply = z.infer<typeof autocompleteReply>;

/** `input` is what was typed, so that its house number is kept. */
export const placeDetailsInput = z.object({ place_id: note.min(1), input: line.default(''), sessionToken });
export type PlaceDetailsInput = z.infer<typeof placeDetailsInput>;

export const placeDetailsReply = z.object({ result: z.object({ formatted_address: z.string() }) });
