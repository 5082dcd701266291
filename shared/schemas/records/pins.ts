import { z } from 'zod';
import { flag, id, point, requiredLine } from '../fields.ts';
import { degrees, withWholePoint } from '../place-fields.ts';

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
