import type { Reading } from '#shared/values/reading.ts';

/** `asWritten` differs from `time` where the half of the day was guessed. */
export type ClockTime = { time: string; asWritten: string };

// Nobody books a box for these hours of the night. `02:30` is the 24-hour clock, and means what it says.
const AFTERNOON_HOUR = /^[1-5]$/;

const clock = (hour: number, minutes: string) => `${String(hour).padStart(2, '0')}:${minutes}`;

/** `14:30`, from that or from `2:30 PM`, `2pm` or `2:30`. */
export function readTime(text: string): Reading<ClockTime> {
  const [, hours, minutes = '00', half] =
    /^(\d\d?)(?::([0-5]\d)(?::[\d.]+)?)?\s?(?:([ap])\.?\s?m?\.?)?$/i.exec(text) ?? [];
  if (!hours || Number(hours) > (half ? 12 : 23)) return { problem: 'imports.problems.time' };
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  const isAfternoon = !half && AFTERNOON_HOUR.test(hours);
  return { value: { time: clock(isAfternoon ? hour + 12 : hour, minutes), asWritten: clock(hour, minutes) } };
}

/** `ASAP` or `8-10am`, as against a clock time, even a mistyped one. */
export const isTimeInWords = (text: string) => text !== '' && !/^\d[\d\s:.]*([ap]\.?\s?m?\.?)?$/i.test(text);
