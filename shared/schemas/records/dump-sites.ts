import { z } from 'zod';
import { amount, amountAsCents, blankable, email, line, note, requiredLine } from '../fields.ts';

export const dumpSiteInput = z.object({
  name: requiredLine,
  address: requiredLine,
  contactName: blankable(line),
  contactPhone: blankable(line),
  contactEmail: blankable(email),
  operatingHours: blankable(line),
  notes: blankable(note),
  costPerTon: blankable(amountAsCents),
  minimumFee: blankable(amountAsCents),
});
export type DumpSiteInput = z.infer<typeof dumpSiteInput>;

export const dumpSiteRates = dumpSiteInput.pick({ costPerTon: true, minimumFee: true }).partial();

export const dumpSiteRecord = z.object({
  id: z.int(),
  name: z.string(),
  address: z.string(),
  contactName: z.string().nullable(),
  contactPhone: z.string().nullable(),
  contactEmail: z.string().nullable(),
  operatingHours: z.string().nullable(),
  notes: z.string().nullable(),
  // Only for those who may see dump costs.
  costPerTon: amount.nullable().optional(),
  minimumFee: amount.nullable().optional(),
});
export type DumpSite = z.infer<typeof dumpSiteRecord>;
