import { z } from 'zod';
import { boxEntryKinds, jobStatuses, jobTypes } from '../../values/job-kinds.ts';
import { nameKey } from '../../values/plain-words.ts';
import { amount, blankable, day, flag, id, instant, line, pageQuery, requiredLine, wholeNumber } from '../fields.ts';

const MAX_BOXES = 100_000;
const MAX_FORECAST_DAYS = 60;

export const totalInput = z.object({ totalCount: wholeNumber(0, MAX_BOXES) });
export const sizeInput = totalInput.extend({
  size: requiredLine.refine((size) => size === '' || nameKey(size) !== '', 'inventory.sizeNeedsWords'),
});

/** Boxes that are at no customer, and still not available. A loaded one need not have a number. */
const held = { inRepair: z.int(), loaded: z.int() };

/** `available` is negative when more boxes are out than the company says it owns. */
const stock = z.object({ totalCount: z.int(), deployed: z.int(), available: z.int(), numbered: z.int(), ...held });

export const inventoryItem = stock.extend({ id: z.int(), size: z.string() });
export type InventoryItem = z.infer<typeof inventoryItem>;

export const inventorySummary = stock.extend({ overdue: z.int(), overdueCharges: amount });
export type InventorySummary = z.infer<typeof inventorySummary>;

export const deploymentSorts = ['newest', 'oldest', 'fewest-days', 'most-days'] as const;

export const deploymentFilters = z.object({
  search: line.optional(),
  size: blankable(line),
  customerId: blankable(id),
  /** With `customerId`: only the site at this address. */
  address: blankable(line),
  overdue: blankable(flag),
  sort: z.enum(deploymentSorts).default('newest'),
});
export type DeploymentFilters = z.infer<typeof deploymentFilters>;
export const deploymentQuery = pageQuery.extend(deploymentFilters.shape);

export const deploymentRecord = z.object({
  boxId: z.int(),
  customerId: z.int(),
  customer: z.string(),
  siteId: z.int(),
  address: z.string(),
  size: z.string().nullable(),
  /** What it was delivered for. Left out when nothing was named. */
  material: z.string().optional(),
  /** Its painted number. Both are left out where that is not known. */
  containerId: z.int().optional(),
  containerNumber: z.string().optional(),
  /** The job that delivered the box. Null for one that was entered by hand. */
  jobId: z.int().nullable(),
  serviceType: z.enum(jobTypes).nullable(),
  /** `completed` once the box stands there. */
  status: z.enum(jobStatuses),
  /** The day that days on site count from. */
  deployedDate: z.string(),
  completionDate: instant.nullable(),
  /** At least 1. Charges go by the whole days since `deployedDate`. */
  daysOnSite: z.int(),
  includedDays: z.int().nullable(),
  daysOverdue: z.int(),
  /** What the extra days come to so far. They stop at the ready date of a booked job. */
  overdueCharge: amount,
  /** The open job that will next take, empty or move the box. */
  nextJob: z.object({ id: z.int(), type: z.enum(jobTypes), scheduledDate: z.string() }).nullable(),
  /** The open pickup that will take the box away, next or after other jobs. */
  bookedPickup: z.object({ id: z.int(), scheduledDate: z.string() }).nullable(),
});
export type Deployment = z.infer<typeof deploymentRecord>;

export const forecastQuery = z.object({
  from: blankable(day),
  days: wholeNumber(1, MAX_FORECAST_DAYS).default(14),
  /** A job that is being edited, and must not count against itself. */
  exceptJobId: blankable(id),
});
export type ForecastQuery = z.infer<typeof forecastQuery>;

export const sizeForecast = z.object({
  size: z.string(),
  totalCount: z.int(),
  ...held,
  /** As of the end of each day, if every booked job is done on its day. */
  days: z.array(z.object({ date: z.string(), deployed: z.int(), available: z.int() })),
});
export type SizeForecast = z.infer<typeof sizeForecast>;

export const boxParams = z.object({ boxId: wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) });

const entryInput = z.object({ date: day, note: blankable(line) });

/** `cancelJobId` is the box's `bookedPickup`, to be cancelled with the return. */
export const returnInput = entryInput.extend({ cancelJobId: blankable(id) });
export type ReturnInput = z.infer<typeof returnInput>;

export const boxOnSiteInput = entryInput.extend({
  customerId: id,
  address: requiredLine,
  size: requiredLine,
  material: blankable(line),
});
export type BoxOnSiteInput = z.infer<typeof boxOnSiteInput>;

export const boxEntryRecord = z.object({
  id: z.int(),
  kind: z.enum(boxEntryKinds),
  boxId: z.int(),
  customerId: z.int(),
  customer: z.string(),
  address: z.string(),
  size: z.string().nullable(),
  material: z.string().optional(),
  date: z.string(),
  note: z.string().nullable(),
});
export type BoxEntry = z.infer<typeof boxEntryRecord>;
