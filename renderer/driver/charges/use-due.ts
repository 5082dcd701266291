import { dueAt, likelyServiceDay } from '../outbox/due.ts';
import type { Stop } from '../outbox/stops.ts';
import { useFormat } from '../parts/use-format.ts';
import { clock } from '../state/clock.ts';

export function useDue(stop: Stop) {
  const { timeZone } = useFormat();
  return dueAt(stop, likelyServiceDay(stop, timeZone, clock.useState().now));
}
