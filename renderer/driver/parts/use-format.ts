import { useTranslation } from 'react-i18next';
import { isKnownStep } from '#shared/rules/work/photo-steps.ts';
import { addDays, dayAt, dayOf } from '#shared/values/dates.ts';
import { sizePlaceholders } from '#shared/values/job-kinds.ts';
import { windowText } from '#shared/values/time-window-text.ts';
import type { StopExtra } from '../outbox/extras.ts';
import type { Stop } from '../outbox/stops.ts';
import { clock } from '../state/clock.ts';
import { phone } from '../state/phone.ts';

/** Days and times on the company's clock, whatever zone the phone is in. */
export function useFormat() {
  const { t, i18n } = useTranslation();
  const timeZone = phone.useState().day?.timeZone ?? 'UTC';
  const locale = `${i18n.language}-US`;
  const today = dayAt(clock.useState().now, timeZone);
  const clockTime = (at: string, zone: string) =>
    new Date(at).toLocaleTimeString(locale, { timeStyle: 'short', timeZone: zone });

  function day(date: string) {
    if (date === today) return t('driver.day.today');
    if (date === addDays(today, 1)) return t('driver.day.tomorrow');
    return new Date(date).toLocaleDateString(locale, {
      weekday: 'short',
      month: 'short',
      day: 'numeric',
      timeZone: 'UTC',
    });
  }

  function instant(at: string) {
    const date = dayAt(at, timeZone);
    return date === today ? clockTime(at, timeZone) : `${day(date)}, ${clockTime(at, timeZone)}`;
  }

  function scheduledTime({ scheduledDate, anyTime, timeWindow }: Stop) {
    if (timeWindow) return windowText(timeWindow, t);
    return anyTime ? t('common.anyTime') : clockTime(`${scheduledDate}Z`, 'UTC');
  }

  return {
    timeZone,
    day,
    instant,
    isToday: (stop: Stop) => dayOf(stop.scheduledDate) === today,
    isDue: (stop: Stop) => dayOf(stop.scheduledDate) <= today,
    isOverdue: (date: string) => date < today,
    scheduledTime,
    step: (step: string) => (isKnownStep(step) ? t(`common.photoSteps.${step}`) : t('driver.photos.extra')),
    service: ({ type, dumpsterSize }: Stop) =>
      [t(`common.jobTypes.${type}`), dumpsterSize !== sizePlaceholders[type] && dumpsterSize]
        .filter(Boolean)
        .join(' · '),
    extra: ({ name, quantity }: Pick<StopExtra, 'name' | 'quantity'>) => `${name} × ${quantity}`,
    place: (stop: Stop) => [stop.customerName, stop.serviceAddress].filter(Boolean).join(' · '),
  };
}
