import type { TFunction } from 'i18next';
import type { Stop } from '#shared/schemas/dispatch/board.ts';
import { timeOf } from '#shared/values/dates.ts';
import { hourText } from '#shared/values/time-window-text.ts';
import { minuteOf, windowBounds } from '#shared/values/time-window.ts';

/** "Concrete", or for an exchange between two: "Hauls Concrete, leaves Roofing". */
export function materialWords(
  { type, material, loadMaterial }: Pick<Stop, 'type' | 'material' | 'loadMaterial'>,
  t: TFunction,
) {
  if (type !== 'exchange' || !loadMaterial) return loadMaterial ?? material;
  return t(material ? 'board.haulsAndLeaves' : 'board.hauls', { hauled: loadMaterial, left: material });
}

/** `20` for a 20-yard box. Any other name stays whole, since its words may be what tells it apart. */
export const shortSize = (size: string | null) => size?.replace(/^(\d+)[- ]?(?:yards?|yardas?|yds?)$/i, '$1') ?? '';

const withHalf = (minutes: number) => hourText(minutes) + (minutes < 12 * 60 ? 'a' : 'p');

/** `8–10a`, `by 2p` or `9:30a`, and nothing for a stop that may be made at any time. */
export function shortTime({ timeWindow, anyTime, scheduledDate }: Stop, t: TFunction) {
  if (!timeWindow) return anyTime ? '' : withHalf(minuteOf(timeOf(scheduledDate)));
  if (timeWindow === 'AM' || timeWindow === 'PM') return timeWindow;
  const { from, to, isFirst } = windowBounds(timeWindow);
  if (isFirst) return t('board.short.first');
  if (from === 0) return t('board.short.before', { time: withHalf(to) });
  return to === Infinity ? t('board.short.after', { time: withHalf(from) }) : `${hourText(from)}–${withHalf(to)}`;
}
