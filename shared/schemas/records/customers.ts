import { z } from 'zod';
import { limits } from '../../limits.ts';
import { languages } from '../../texts.ts';
import { billingCycles, invoiceGroupings } from '../../values/account-kinds.ts';
import { paymentMethods } from '../../values/job-kinds.ts';
import {
  amount,
  amountAsCents,
  blankable,
  choice,
  email,
  flag,
  id,
  idParams,
  instant,
  line,
  note,
  pageQuery,
  requiredLine,
  wholeNumber,
} from '../fields.ts';
import { pointFields, withWholePoint } from '../place-fields.ts';

export const siteAccountInput = z.object({
  /** Its jobs copy it. */
  poNumber: blankable(line),
  /** The taxes that apply here. Null goes by the ZIP code, and an empty list means none. */
  taxIds: z.array(id).max(limits.listRows).nullable().optional(),
});
export type SiteAccountChanges = z.infer<typeof siteAccountInput>;

export const siteInput = z.object({
  address: requiredLine,
  siteName: blankable(line),
  contactName: blankable(line),
  contactPhone: blankable(line),
  notes: blankable(note),
  isDefault: flag.optional(),
  ...pointFields,
  ...siteAccountInput.shape,
});
export type SiteInput = z.infer<typeof siteInput>;

export const accountInput = z.object({
  /** The days that the customer has to pay. */
  termsDays: blankable(wholeNumber(0, 365)),
  billingCycle: choice(billingCycles).optional(),
  invoiceBy: choice(invoiceGroupings).optional(),
  defaultPaymentMethod: blankable(choice(paymentMethods)),
  poRequired: flag.optional(),
  creditLimit: blankable(amountAsCents),
  onHold: flag.optional(),
  taxExempt: flag.optional(),
  taxExemptReason: blankable(line),
  billingEmails: blankable(email),
  language: blankable(choice(languages)),
  alert: blankable(line),
  notes: blankable(note),
});
export type AccountChanges = z.infer<typeof accountInput>;

const customerFields = z.object({
  name: requiredLine,
  phone: requiredLine,
  email: blankable(email),
  billingAddress: requiredLine,
  ...accountInput.shape,
});

/** A row of the customer dialog. A new one with no address is skipped. */
const newSiteRow = siteInput.extend({ address: line });

export const customerInput = customerFields.extend({
  sites: z.array(withWholePoint(newSiteRow)).max(limits.listRows).optional(),
});
export type CustomerInput = z.infer<typeof customerInput>;

export const customerChanges = customerFields.partial().extend({
  /** A row with an `id` changes that site, and one without adds a site. Sites that are not named stay. */
  sites: z
    .array(withWholePoint(newSiteRow.partial().extend({ id: id.optional() })))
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
  poNumber: z.string().nullable(),
  taxIds: z.array(z.int()).nullable(),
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
  termsDays: z.int().nullable(),
  billingCycle: z.enum(billingCycles),
  invoiceBy: z.enum(invoiceGroupings),
  defaultPaymentMethod: z.enum(paymentMethods).nullable(),
  poRequired: z.boolean(),
  creditLimit: amount.nullable(),
  onHold: z.boolean(),
  taxExempt: z.boolean(),
  taxExemptReason: z.string().nullable(),
  billingEmails: z.string().nullable(),
  language: z.enum(languages).nullable(),
  alert: z.string().nullable(),
  notes: z.string().nullable(),
});
export type Customer = z.infer<typeof customerRecord>;

export const contactInput = z.object({
  name: requiredLine,
  /** What they do there: "Accounts payable". */
  role: blankable(line),
  phone: blankable(line),
  email: blankable(email),
});
export type ContactInput = z.infer<typeof contactInput>;

export const contactParams = idParams.extend({ contactId: id });

export const contactRecord = z.object({
  id: z.int(),
  customerId: z.int(),
  name: z.string(),
  role: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
});
export type Contact = z.infer<typeof contactRecord>;
