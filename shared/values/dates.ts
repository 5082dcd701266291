// Days are `2027-01-04` and wall-clock times `2027-01-04T09:00`, both in the company's zone, so they sort as text.
import { DAY_MS } from './durations.ts';

/** Where a job with no promised time sorts. */
export const DEFAULT_TIME = '09:00';

/** True for a real calendar day between 2000 and 2099. */
export function isDay(text: string) {
  return /^20\d\d-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function addDays(day: string, days: number) {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export const daysBetween = (from: string, to: string) => Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);

export const dayOf = (wallTime: string) => wallTime.slice(0, 10);
export const timeOf = (wallTime: string) => wallTime.slice(11, 16);

/** `03/15/2027` in both languages: Intl's Spanish would put the day first. */
export const usDate = (day: string) => `${day.slice(5, 7)}/${day.slice(8, 10)}/${day.slice(0, 4)}`;

// Making a formatter costs far more than using one.
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatterFor(timeZone: string) {
  let formatter = formatters.get(timeZone);
  if (!formatter) {
    const digits = '2-digit';
    const fields = { year: 'numeric', month: digits, day: digits, hour: digits, minute: digits } as const;
    formatter = new Intl.DateTimeFormat('en-US', { ...fields, hourCycle: 'h23', timeZone });
    formatters.set(timeZone, formatter);
  }
  return formatter;
}

/** What the company's clock showed at an instant. */
export function wallTimeAt(instant: Date | string, timeZone: string) {
  const parts = formatterFor(timeZone).formatToParts(new Date(instant));
  const part = (type: Intl.DateTimeFormatPartTypes) => parts.find((each) => each.type === type)?.value;
  return `${part('year')}-${part('month')}-${part('day')}T${part('hour')}:${part('minute')}`;
}

export const dayAt = (instant: Date | string, timeZone: string) => dayOf(wallTimeAt(instant, timeZone));

export function isTimeZone(name: string) {
  try {
    return Boolean(new Intl.DateTimeFormat('en-US', { timeZone: name }));
  } catch {
    return false;
  }
}

/** Of days, or of instants. */
export const latestOf = (first: string, ...others: (string | null | undefined)[]) =>
  others.reduce<string>((latest, day) => (day && day > latest ? day : latest), first);

export const earliestOf = (first: string, ...others: (string | null | undefined)[]) =>
  others.reduce<string>((earliest, day) => (day && day < earliest ? day : earliest), first);
