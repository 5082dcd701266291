import { z } from 'zod';
import { isTimeZone } from '../../values/dates.ts';
import { blankable, day, flag, line, note, requiredLine, webAddress, wholeNumber } from '../fields.ts';
import { clockTime, degrees, withWholePoint } from '../place-fields.ts';

export const timeZone = requiredLine.refine(isTimeZone, 'validation.timeZone');

const text = line.nullable().transform((value) => value ?? '');
const secret = blankable(note.regex(/^[!-~]+$/, 'validation.secret')).unwrap();
const optionalAddress = blankable(webAddress).unwrap();
const printerColumns = wholeNumber(32, 48).pipe(z.literal([32, 35, 42, 44, 48]));

const groups = {
  company: z.object({ name: text, phone: text, website: text, address: text }),
  printer: z.object({
    host: blankable(line.regex(/^[\w.:-]+$/, 'validation.host')).unwrap(),
    port: wholeNumber(1, 65_535),
    columns: printerColumns,
  }),
  receipt: z.object({
    paperSize: z.enum(['A4', 'LETTER']),
    complianceLines: z.array(requiredLine).max(20),
    showDumpCost: flag,
  }),
  samsara: z.object({ baseUrl: webAddress, token: secret, tagFilter: text }),
  map: z.object({ tileUrl: optionalAddress }),
  places: z.object({ provider: z.enum(['off', 'photon', 'google']), baseUrl: optionalAddress, apiKey: secret }),
  geocoder: z.object({ enabled: flag, baseUrl: optionalAddress }),
  planning: z.object({
    milesPerHour: wholeNumber(5, 80),
    siteMinutes: wholeNumber(0, 240),
    dumpMinutes: wholeNumber(0, 240),
    yardMinutes: wholeNumber(0, 240),
    shiftStart: clockTime,
    shiftMinutes: wholeNumber(60, 24 * 60),
  }),
  model: z.object({ baseUrl: optionalAddress, name: text, apiKey: secret, timeoutSeconds: wholeNumber(1, 600) }),
  /** `serviceUrl` allows one push service besides the browser makers' own. */
  alerts: z.object({ enabled: flag, serviceUrl: optionalAddress }),
  monitoring: z.object({ autonomous: flag }),
  backup: z.object({ folder: blankable(note).unwrap() }),
  invoicing: z.object({
    enabled: flag,
    /** It can be chosen until the first invoice is issued. */
    nextNumber: wholeNumber(1, 999_999_999),
    /** For customers who have no terms of their own. */
    termsDays: wholeNumber(0, 365),
    lockedThrough: blankable(day).unwrap(),
    /** Where checks go, if not to the company's address. */
    remitTo: text,
    /** Printed at the foot of each invoice. */
    note: text,
    /** A customer with an invoice further past due is on hold. */
    holdAfterDays: blankable(wholeNumber(0, 999)).unwrap(),
  }),
};

const allSettings = z.object({
  ...groups,
  timeZone,
  publicUrl: optionalAddress,
  /** Who the public address serves: anyone, or only the devices that the office has paired. */
  publicAccess: z.enum(['open', 'paired']),
  /** Where the trucks start and end. Without it, no route is worked out. */
  yard: withWholePoint(z.object(degrees)).nullable(),
});
export type Settings = z.infer<typeof allSettings>;

/** A PATCH merges: whatever is left out, at either level, stays as it is. */
export const settingsChanges = allSettings
  .extend({
    company: groups.company.partial(),
    printer: groups.printer.partial(),
    receipt: groups.receipt.partial(),
    samsara: groups.samsara.partial(),
    map: groups.map.partial(),
    places: groups.places.partial(),
    geocoder: groups.geocoder.partial(),
    planning: groups.planning.partial(),
    model: groups.model.partial(),
    alerts: groups.alerts.partial(),
    monitoring: groups.monitoring.partial(),
    backup: groups.backup.partial(),
    invoicing: groups.invoicing.partial(),
  })
  .partial();
export type SettingsChanges = z.infer<typeof settingsChanges>;

/** Secrets are write-only: the reply says only whether one is set. */
export const settingsRecord = allSettings.extend({
  samsara: groups.samsara.omit({ token: true }).extend({ hasToken: z.boolean() }),
  places: groups.places.omit({ apiKey: true }).extend({ hasApiKey: z.boolean() }),
  model: groups.model.omit({ apiKey: true }).extend({ hasApiKey: z.boolean() }),
});
export type SettingsRecord = z.infer<typeof settingsRecord>;

/** `GET /api/company`: the part of the settings that every signed-in user needs. */
export const companyRecord = groups.company.extend({
  timeZone: z.string(),
  hasYard: z.boolean(),
  /** Where maps get their pictures. It may hold a key, so a driver gets none. */
  tileUrl: z.string().nullable(),
});
export type CompanyRecord = z.infer<typeof companyRecord>;

/** As a letterhead needs it. */
export type Company = Omit<CompanyRecord, 'hasYard' | 'tileUrl'>;

export const connectionTest = z.object({ success: z.boolean(), error: z.string().optional() });

export type ConnectionTest = z.infer<typeof connectionTest>;
