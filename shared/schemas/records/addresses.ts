import { z } from 'zod';
import { flag, id, line, note, point, requiredLine } from '../fields.ts';
import { degrees, withWholePoint } from '../place-fields.ts';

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

const targets = z.object({
  siteId: id.optional(),
  dumpSiteId: id.optional(),
  /** For a stop or a drop-off that is neither a site nor a dump. */
  address: requiredLine.optional(),
  isYard: flag.optional(),
});
export type PinTarget = z.infer<typeof targets>;

function withOneTarget<Schema extends z.ZodType<PinTarget>>(schema: Schema) {
  return schema.refine(
    ({ siteId, dumpSiteId, address, isYard }) => [siteId, dumpSiteId, address, isYard].filter(Boolean).length === 1,
    { path: ['siteId'], message: 'addresses.pin.oneTarget' },
  );
}

export const pinQuery = withOneTarget(targets);

export const pinInput = withWholePoint(withOneTarget(targets.extend(degrees)));

export const pinRecord = z.object({
  /** For the yard, the company's. */
  address: z.string(),
  point: point.nullable(),
  /** What else is on the map, to find one's way by. */
  yard: point.nullable(),
  dumps: z.array(z.object({ id: z.int(), name: z.string(), point })),
  /** Roughly where the company works. */
  area: point.nullable(),
  canLookUp: z.boolean(),
});
export type PinRecord = z.infer<typeof pinRecord>;

export const lookUpInput = z.object({ address: requiredLine });

/** Without a point, `problem` says why, and what to do. */
export const lookUpReply = z.object({ point: point.nullable(), problem: z.string().optional() });
export type LookUpReply = z.infer<typeof lookUpReply>;

/** It counts the addresses of open jobs and of dumps that have no point. */
export const geocoderStatus = z.object({
  waiting: z.int(),
  /** These need a pin, or a fuller address. */
  notFound: z.int(),
  /** Why the waiting ones are held up. */
  problem: z.string().optional(),
});
export type GeocoderStatus = z.infer<typeof geocoderStatus>;
