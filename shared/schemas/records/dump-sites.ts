import { z } from 'zod';
import { limits } from '../../limits.ts';
import { amount, amountAsCents, blankable, email, id, line, note, requiredLine } from '../fields.ts';
import { clockTime, pointFields } from '../place-fields.ts';

/** With neither amount, the material goes by the site's usual rate again. */
const materialRateInput = z
  .object({ material: requiredLine, costPerTon: blankable(amountAsCents), costPerLoad: blankable(amountAsCents) })
  .refine((rate) => rate.costPerTon == null || rate.costPerLoad == null, {
    path: ['costPerLoad'],
    message: 'dumpSites.oneWay',
  });
export type MaterialRateInput = z.infer<typeof materialRateInput>;

const materialRate = z.object({
  materialId: z.int(),
  material: z.string(),
  costPerTon: amount.nullable(),
  costPerLoad: amount.nullable(),
});
export type MaterialRate = z.infer<typeof materialRate>;

const hoursOfDay = z
  .object({ opens: clockTime, closes: clockTime })
  .refine(({ opens, closes }) => opens < closes, { path: ['closes'], message: 'dumpSites.hours.closesFirst' })
  .nullable()
  .describe('Null when it is closed.');

const openingHours = z.object({ weekdays: hoursOfDay, saturday: hoursOfDay, sunday: hoursOfDay });

export const dumpSiteInput = z.object({
  name: requiredLine,
  address: requiredLine,
  contactName: blankable(line),
  contactPhone: blankable(line),
  contactEmail: blankable(email),
  operatingHours: blankable(line),
  openingHours: openingHours.nullable().optional().describe('What routes go by. Null for always open.'),
  materialIds: z.array(id).max(limits.listRows).nullable().optional().describe('What it takes. With none, everything.'),
  ...pointFields,
  notes: blankable(note),
  costPerTon: blankable(amountAsCents),
  minimumFee: blankable(amountAsCents),
  materialRates: z.array(materialRateInput).max(limits.listRows).optional().describe('Materials left out keep theirs.'),
});
export type DumpSiteInput = z.infer<typeof dumpSiteInput>;

export const dumpSiteRates = dumpSiteInput.pick({ costPerTon: true, minimumFee: true, materialRates: true }).partial();

export const dumpSiteRecord = z.object({
  id: z.int(),
  name: z.string(),
  address: z.string(),
  contactName: z.string().nullable(),
  contactPhone: z.string().nullable(),
  contactEmail: z.string().nullable(),
  operatingHours: z.string().nullable(),
  openingHours: openingHours.nullable(),
  /** What it takes. With none, everything. Left out while the company has no materials. */
  materials: z.array(z.object({ id: z.int(), name: z.string(), isRemoved: z.boolean() })).optional(),
  latitude: z.number().nullable(),
  longitude: z.number().nullable(),
  notes: z.string().nullable(),
  // Only for those who may see dump costs.
  costPerTon: amount.nullable().optional(),
  minimumFee: amount.nullable().optional(),
  /** Left out, too, while the company has no materials. */
  materialRates: z.array(materialRate).optional(),
});
export type DumpSite = z.infer<typeof dumpSiteRecord>;
