import type { TFunction } from 'i18next';
import { windowText } from './time-window-text.ts';

export const weekParts = ['weekdays', 'saturday', 'sunday'] as const;
export type WeekPart = (typeof weekParts)[number];

/** Times as `07:00`. A part of the week that is null is closed. */
export type OpeningHours = Record<WeekPart, { opens: string; closes: string } | null>;

export function weekPartOf(day: string): WeekPart {
  const weekday = new Date(day).getUTCDay();
  if (weekday === 0) return 'sunday';
  return weekday === 6 ? 'saturday' : 'weekdays';
}

export const openingLines = (week: OpeningHours, t: TFunction) =>
  weekParts.map((part) => {
    const hours = week[part];
    const span = hours ? windowText(`${hours.opens} to ${hours.closes}`, t) : t('dumpSites.hours.closed');
    return `${t(`dumpSites.hours.parts.${part}`)}: ${span}`;
  });
