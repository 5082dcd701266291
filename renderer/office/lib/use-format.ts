import { useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { dayAt, dayOf, timeOf, wallTimeAt } from '#shared/values/dates.ts';
import { windowText } from '#shared/values/time-window-text.ts';
import { useSession } from './session.ts';

type Schedule = { scheduledDate: string; anyTime: boolean; timeWindow?: string };

/** `03/15/2027` in both languages: Intl's Spanish would put the day first. */
function date(day: string) {
  return `${day.slice(5, 7)}/${day.slice(8, 10)}/${day.slice(0, 4)}`;
}

function time(wallTime: string) {
  const [hour = 0, minute = 0] = timeOf(wallTime).split(':').map(Number);
  return `${hour % 12 || 12}:${String(minute).padStart(2, '0')} ${hour < 12 ? 'AM' : 'PM'}`;
}

/** Dates and times as the company's clock shows them, whatever zone this browser is in. */
export function useFormat() {
  const { t, i18n } = useTranslation();
  const { timeZone } = useSession().company;
  const locale = `${i18n.language}-US`;
  function scheduledTime({ scheduledDate, anyTime, timeWindow }: Schedule) {
    if (timeWindow) return windowText(timeWindow, t);
    return anyTime ? t('common.anyTime') : time(scheduledDate);
  }
  const wallTime = (instant: string | Date) => wallTimeAt(instant, timeZone);

  return {
    /** A day, or the day of a wall-clock time. With options, in words: `{ weekday: 'long' }`. */
    day: (day: string, options?: Intl.DateTimeFormatOptions) =>
      options ? new Date(dayOf(day)).toLocaleDateString(locale, { ...options, timeZone: 'UTC' }) : date(day),
    scheduledTime,
    schedule: (job: Schedule) => `${date(job.scheduledDate)}, ${scheduledTime(job)}`,
    instantDay: (instant: string | Date) => date(wallTime(instant)),
    instantTime: (instant: string | Date) => time(wallTime(instant)),
    instant: (instant: string | Date) => `${date(wallTime(instant))}, ${time(wallTime(instant))}`,
  };
}

function everyFewSeconds(check: () => void) {
  const timer = setInterval(check, 10_000);
  return () => clearInterval(timer);
}

/** The company's present day. It changes at midnight on a screen left open. */
export function useToday() {
  const { timeZone } = useSession().company;
  return useSyncExternalStore(everyFewSeconds, () => dayAt(new Date(), timeZone));
}
