export const weekParts = ['weekdays', 'saturday', 'sunday'] as const;
export type WeekPart = (typeof weekParts)[number];

/** Times as `07:00`. A part of the week that is null is closed. */
export type OpeningHours = Record<WeekPart, { opens: string; closes: string } | null>;

export function weekPartOf(day: string): WeekPart {
  const weekday = new Date(day).getUTCDay();
  if (weekday === 0) return 'sunday';
  return weekday === 6 ? 'saturday' : 'weekdays';
}
