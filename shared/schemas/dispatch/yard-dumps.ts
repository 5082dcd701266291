import { z } from 'zod';
import { blankable, day, instant } from '../fields.ts';
import { scaleTicketInput, whenAndWhere } from './field-work.ts';

const text = z.string().nullable();
const reference = z.int().nullable();

/** A load's trip from the yard to the dump. Its driver gets all of this, so it holds no money. */
export const yardDumpRecord = z.object({
  isYardDump: z.literal(true),
  /** These two are the hauling job's. */
  id: z.int(),
  uuid: z.uuid(),
  containerNumber: text,
  size: text,
  material: text,
  customerName: text,
  /** When it was left in the yard. */
  loadedAt: instant,
  /** The dump that it went to, else the one that dispatch planned, else its material's. An address may be of none on the list. */
  dumpSiteId: reference,
  dumpName: text,
  dumpAddress: text,
  /** With the next two, its place among the stops, in the fields that a job has for that. */
  assignedDriverId: reference,
  scheduledDate: z.string(),
  routePosition: reference,
  driverName: text,
  status: z.enum(['waiting', 'needs-ticket', 'dumped']),
  /** Null too where nobody reported the dump, and only the job's weight says that it was made. */
  dumpedAt: instant.nullable(),
});
export type YardDump = z.infer<typeof yardDumpRecord>;

export const yardDumpsQuery = z.object({
  /** Those on that day's board. Without it, all that wait. */
  date: blankable(day),
});

const origin = { occurredAt: true, gpsLocation: true, recordedBy: true, dataEpoch: true, jobSummary: true } as const;

/** With no weight, the ticket follows later by the same call. */
export const dumpInput = scaleTicketInput.pick({
  ...origin,
  weight: true,
  tonnage: true,
  weightLbs: true,
  scaleTicketNumber: true,
  dumpSiteId: true,
  dumpNotListed: true,
});

export const ticketPhotoInput = whenAndWhere.pick(origin);
