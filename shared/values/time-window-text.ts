import type { TFunction } from 'i18next';
import { minuteOf, windowBounds, type TimeOrWindow } from './time-window.ts';

const half = (minutes: number) => (minutes < 12 * 60 ? 'AM' : 'PM');

/** On a 12-hour clock, as `8` or `9:30`. */
export function hourText(minutes: number) {
  const past = minutes % 60 === 0 ? '' : `:${String(minutes % 60).padStart(2, '0')}`;
  return `${Math.floor(minutes / 60) % 12 || 12}${past}`;
}

const time = (minutes: number) => `${hourText(minutes)} ${half(minutes)}`;

/** Short enough for a card, as `8–10 AM`. `readTimeWindow` reads it back, in either language. */
export function windowText(timeWindow: string, t: TFunction) {
  const { from, to, isFirst } = windowBounds(timeWindow);
  if (isFirst) return t('common.timeWindow.first');
  if (timeWindow === 'AM' || timeWindow === 'PM') return timeWindow;
  if (timeWindow.startsWith('before')) return t('common.timeWindow.before', { time: time(to) });
  if (to === Infinity) return t('common.timeWindow.after', { time: time(from) });
  return `${half(from) === half(to) ? hourText(from) : time(from)}–${time(to)}`;
}

/** As `readTimeOrWindow` reads it back. */
export function promiseText({ time: exactTime, timeWindow }: TimeOrWindow, t: TFunction) {
  if (timeWindow) return windowText(timeWindow, t);
  return exactTime ? time(minuteOf(exactTime)) : '';
}
