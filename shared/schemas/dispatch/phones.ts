import { z } from 'zod';
import { limits } from '../../limits.ts';
import { fieldActionKinds } from '../../values/job-kinds.ts';
import { subjectTypes, subjectWorkKinds } from '../../values/subject-work.ts';
import { blankable, flag, id, instant, line } from '../fields.ts';
import { driverRecord, userRecord } from '../platform/users.ts';
import { feeRecord } from '../records/fees.ts';
import { phoneTrucks } from '../records/trucks.ts';
import { containerRecord } from '../work/containers.ts';
import { jobRecord } from '../work/jobs/job-record.ts';
import { conflictRecord, lateWorkMark } from './conflicts.ts';
import { phoneInspections } from './inspections.ts';
import { termsForPhone } from './proof.ts';
import { newsForPhone } from './stop-news.ts';
import { yardDumpRecord } from './yard-dumps.ts';

/** What a phone needs besides its jobs. It also learns whose session it holds before it sends anything. */
export const phoneBriefing = z.object({
  user: userRecord,
  timeZone: z.string(),
  completedTotal: z.int(),
  dumpSites: z.array(z.object({ id: z.int(), name: z.string(), address: z.string() })),
  /** What the driver may add to a job, with prices only while they collect on one. Left out when there is none. */
  fees: z.array(feeRecord).optional(),
  /** Left out while no truck is in service. */
  trucks: phoneTrucks.optional(),
  /** Left out until the company's first report. */
  inspections: phoneInspections.optional(),
  /** Left out until a box has a number. The numbers themselves come from `/phones/boxes`. */
  hasBoxNumbers: z.boolean().optional(),
  /** Left out while customers' signatures are off. */
  signatureTerms: termsForPhone.optional(),
  /** Which of the day's customers get the Spanish terms first. */
  spanishCustomerIds: z.array(z.int()).optional(),
  /** Those given to the driver or left by them, and those whose ticket they owe. Left out until the company has had one. */
  yardDumps: z.array(yardDumpRecord).optional(),
  /** Left out until the office switches alerts on. */
  offersAlerts: z.boolean().optional(),
  /** The driver's own: what waits for the office, and what it has decided in the last two weeks. */
  lateWork: z.array(conflictRecord.pick({ id: true, jobId: true, jobUuid: true, jobSummary: true, status: true })),
  /** What waits from other drivers on this one's jobs. */
  othersLateWork: z.array(lateWorkMark),
});
export type PhoneBriefing = z.infer<typeof phoneBriefing>;

/** Optional parts that are large and seldom change. A phone's day carries each only when it differs. */
export const seldomParts = ['signatureTerms', 'inspections', 'fees'] as const satisfies (keyof PhoneBriefing)[];

export const phoneDayQuery = z.object({
  /** Nothing waits on the phone, so this counts as a sync, unless it brings news or the whole list. */
  isAllSent: flag.default(false),
});

export const phoneDay = phoneBriefing.extend({
  version: z.string(),
  jobs: z.array(jobRecord),
  /** Null when `jobs` is the whole list. Otherwise it holds only what differs from the phone's version, less these. */
  droppedUuids: z.array(z.string()).nullable(),
  /** Parts that are left out because the phone's version has them as they are. */
  keptParts: z.array(z.enum(seldomParts)).optional(),
  /** What the driver is not known to have seen, on any of their phones. */
  news: z.array(newsForPhone),
});
export type PhoneDay = z.infer<typeof phoneDay>;

export const phoneBoxesQuery = z.object({ number: blankable(line) });

export const phoneBoxes = z.object({
  version: z.string(),
  boxes: z.array(
    containerRecord.pick({ number: true, size: true, status: true }).extend({ siteId: z.int().optional() }),
  ),
});
export type PhoneBoxes = z.infer<typeof phoneBoxes>;

const revisions = z.array(z.string().max(limits.nameLength)).max(2 * limits.listRows);

export const phoneReceipt = z.object({
  /** Whose day it is about: someone else may have signed in on the phone meanwhile. */
  driverId: id,
  onPhone: revisions,
  seen: revisions,
  isAllSent: z.boolean(),
});

export const driverSync = driverRecord.extend({ lastSyncAt: instant.nullable() });

/** Public: where a phone that arrived over plain HTTP finds the secure app. */
export const secureAccess = z.object({ httpsPort: z.int().nullable() });
export type SecureAccess = z.infer<typeof secureAccess>;

export const phoneConnection = secureAccess.extend({
  httpPort: z.int(),
  tunnelPort: z.int().nullable(),
  publicUrl: z.string().nullable(),
  /** This PC's addresses on the office network, the likeliest first. */
  addresses: z.array(z.string()),
  certificate: z.object({ fingerprint: z.string(), expiresAt: instant }).nullable(),
});
export type PhoneConnection = z.infer<typeof phoneConnection>;

const rescuedWork = z.object({
  key: z.string().regex(/^[\w-]{1,200}$/),
  driver: driverRecord,
  fields: z.record(z.string(), z.string()),
  photo: z
    .object({
      type: z.string(),
      base64: z.string().refine((text) => text.length % 4 === 0 && !/[^A-Za-z\d+/=]|=[^=]/.test(text)),
    })
    .optional(),
});

const rescuedAction = z.union([
  rescuedWork.extend({
    kind: z.enum(fieldActionKinds),
    jobUuid: z.uuid(),
    jobId: z.int(),
    subject: z.undefined().optional(),
  }),
  rescuedWork.extend({
    kind: z.enum(subjectWorkKinds),
    subject: z.object({ type: z.enum(subjectTypes), id: z.string().regex(/^[\w-]{1,200}$/), label: z.string() }),
  }),
]);
export type RescuedAction = z.infer<typeof rescuedAction>;

/** A phone's unsent work, saved as a file when the phone cannot reach the server. */
export const rescueFile = z.object({ format: z.literal('hauldesk-rescue-1'), actions: z.array(rescuedAction) });
export type RescueFile = z.infer<typeof rescueFile>;
