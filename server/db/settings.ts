import { z } from 'zod';
import type { Settings, SettingsChanges } from '#shared/schemas/platform/settings.ts';
import type { Db } from '#server/db/connection.ts';
import { storedValue } from '#server/db/stored-values.ts';

export const defaultSettings: Settings = {
  company: { name: '', phone: '', website: '', address: '' },
  timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
  publicUrl: null,
  publicAccess: 'open',
  printer: { host: null, port: 9100, columns: 42 },
  receipt: { paperSize: 'A4', complianceLines: [], showDumpCost: true },
  samsara: { baseUrl: 'https://api.samsara.com', token: null, tagFilter: 'LVR' },
  map: { tileUrl: null },
  places: { provider: 'off', baseUrl: null, apiKey: null },
  geocoder: { enabled: false, baseUrl: null },
  yard: null,
  planning: {
    milesPerHour: 30,
    siteMinutes: 15,
    dumpMinutes: 20,
    yardMinutes: 10,
    shiftStart: '07:00',
    shiftMinutes: 600,
  },
  model: { baseUrl: null, name: '', apiKey: null, timeoutSeconds: 90 },
  alerts: { enabled: false, serviceUrl: null },
  monitoring: { autonomous: false },
  backup: { folder: null },
  invoicing: {
    enabled: false,
    nextNumber: 1001,
    termsDays: 30,
    lockedThrough: null,
    remitTo: '',
    note: '',
    holdAfterDays: null,
  },
};

// Checked when written, not when read: a stricter rule in a later version must not lock a company out.
export const storedSettings = storedValue('settings', z.custom<SettingsChanges>().default({}));

/** The settings, secrets included. One that a later version adds starts at its default. */
export const readSettings = (db: Db) => mergeSettings(defaultSettings, storedSettings.read(db));

export function mergeSettings(base: Settings, changes: SettingsChanges): Settings {
  return {
    company: { ...base.company, ...changes.company },
    timeZone: changes.timeZone ?? base.timeZone,
    publicUrl: changes.publicUrl === undefined ? base.publicUrl : changes.publicUrl,
    publicAccess: changes.publicAccess ?? base.publicAccess,
    printer: { ...base.printer, ...changes.printer },
    receipt: { ...base.receipt, ...changes.receipt },
    samsara: { ...base.samsara, ...changes.samsara },
    map: { ...base.map, ...changes.map },
    places: { ...base.places, ...changes.places },
    geocoder: { ...base.geocoder, ...changes.geocoder },
    yard: changes.yard === undefined ? base.yard : changes.yard,
    planning: { ...base.planning, ...changes.planning },
    model: { ...base.model, ...changes.model },
    alerts: { ...base.alerts, ...changes.alerts },
    monitoring: { ...base.monitoring, ...changes.monitoring },
    backup: { ...base.backup, ...changes.backup },
    invoicing: { ...base.invoicing, ...changes.invoicing },
  };
}
