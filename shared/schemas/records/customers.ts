import { z } from 'zod';
import { limits } from '../../limits.ts';
import { blankable, email, flag, id, idParams, instant, line, note, pageQuery, requiredLine } from '../fields.ts';

export const siteInput = z.object({
  address: requiredLine,
  siteName: blankable(line),
  contactName: blankable(line),
  contactPhone: blankable(line),
  notes: blankable(note),
  isDefault: flag.optional(),
});
export type SiteInput = z.infer<typeof siteInput>;

const customerFields = z.object({
  name: requiredLine,
  phone: requiredLine,
  email: blankable(email),
  billingAddress: requiredLine,
});

/** A row of the customer dialog. A new one with no address is skipped. */
const newSiteRow = siteInput.extend({ address: line });

export const customerInput = customerFields.extend({ sites: z.array(newSiteRow).max(limits.listRows).optional() });

export const customerChanges = customerFields.partial().extend({
  /** A row with an `id` changes that site, and one without adds a site. Sites that are not named stay. */
  sites: z
    .array(newSiteRow.partial().extend({ id: id.optional() }))
    .max(limits.listRows)
    .optional(),
  removedSiteIds: z.array(id).max(limits.listRows).optional(),
});
export type CustomerChanges = z.infer<typeof customerChanges>;

export const customerQuery = pageQuery.extend({ search: line.optional() });

export const siteParams = idParams.extend({ siteId: id });
export const siteQuery = pageQuery.extend({ search: line.optional() });

export const similarQuery = z.object({ name: line.default(''), phone: line.default(''), email: line.default('') });
export type SimilarQuery = z.infer<typeof similarQuery>;

export const siteRecord = z.object({
  id: z.int(),
  customerId: z.int(),
  address: z.string(),
  siteName: z.string().nullable(),
  contactName: z.string().nullable(),
  contactPhone: z.string().nullable(),
  notes: z.string().nullable(),
  isDefault: z.boolean(),
  latitude: z.number().nullable(),
  longitude: z.number().nullable(),
});
export type Site = z.infer<typeof siteRecord>;

export const customerRecord = z.object({
  id: z.int(),
  name: z.string(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  billingAddress: z.string().nullable(),
  /** Imported without a phone or a billing address. */
  incomplete: z.boolean(),
  createdAt: instant,
});
export type Customer = z.infer<typeof customerRecord>;
