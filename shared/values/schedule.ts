import { Temporal } from 'temporal-polyfill';
import { addDays, dayAt, DEFAULT_TIME, isDay, wallTimeAt } from './dates.ts';
import { MINUTE_MS } from './durations.ts';

const CLOCK_TIME = /^(?:[01]?\d|2[0-3]):[0-5]\d$/;
const DATE_TIME =
  /^(\d{4}-\d\d-\d\d)[T ]((?:[01]\d|2[0-3]):[0-5]\d)(?::[0-5]\d(?:\.\d{1,9})?)?(Z|[+-](?:0\d|1[0-4]):[0-5]\d)?$/;

/** A phone's clock may run this far ahead before its times count as being in the future. */
export const CLOCK_TOLERANCE_MS = 10 * MINUTE_MS;

function splitDateTime(text: string) {
  const [, day, time, offset] = DATE_TIME.exec(text) ?? [];
  return day && time && isDay(day) ? { wallTime: `${day}T${time}`, hasOffset: offset !== undefined } : undefined;
}

export const isClockTime = (text: string) => CLOCK_TIME.test(text);
export const isDateTime = (text: string) => splitDateTime(text) !== undefined;

/** Turns a day, a wall-clock time or an instant with an offset into the company's wall-clock time. */
export function toSchedule(text: string, timeZone: string) {
  const parts = splitDateTime(text);
  if (!parts) return { scheduledAt: `${text}T${DEFAULT_TIME}`, anyTime: true };
  return { scheduledAt: parts.hasOffset ? wallTimeAt(text, timeZone) : parts.wallTime, anyTime: false };
}

/** The instant at which the company's clock shows a wall-clock time. A day alone means its first moment. */
export function instantAt(wallTime: string, timeZone: string) {
  return new Date(Temporal.PlainDateTime.from(wallTime).toZonedDateTime(timeZone).epochMilliseconds);
}

/** Turns a reported time into an ISO instant. `HH:MM` means its latest occurrence up to ten minutes from now. */
export function toInstant(text: string, timeZone: string, now: Date) {
  if (!isClockTime(text))
    return (splitDateTime(text)?.hasOffset ? new Date(text) : instantAt(text, timeZone)).toISOString();

  const latest = new Date(now.getTime() + CLOCK_TOLERANCE_MS);
  const day = dayAt(latest, timeZone);
  const on = (someDay: string) => instantAt(`${someDay}T${text.padStart(5, '0')}`, timeZone);
  return (on(day) <= latest ? on(day) : on(addDays(day, -1))).toISOString();
}
