// Sets of days, kept as stretches so that a rental of years costs no more than one of a week.
import { addDays, daysBetween } from '../../values/dates.ts';

/** Both days are included. */
export type Span = { from: string; until: string };

/** Days that were charged `times` times. A credit counts as -1. */
export type CountedSpan = Span & { times: number };

/** No day that can be typed is later. */
export const LAST_DAY = '2099-12-31';

export const lengthOf = ({ from, until }: Span) => daysBetween(from, until) + 1;

export const daysIn = (spans: Span[]) => spans.reduce((days, span) => days + lengthOf(span), 0);

const counted = (spans: Span[], times: number) => spans.map(({ from, until }) => ({ from, until, times }));

/** Adds up the counts of each day. What comes out is in order, never overlaps, and leaves out the days that come to 0. */
export function netOf(spans: CountedSpan[]): CountedSpan[] {
  const steps = new Map<string, number>();
  for (const { from, until, times } of spans) {
    if (until < from) continue;
    const after = addDays(until, 1);
    steps.set(from, (steps.get(from) ?? 0) + times).set(after, (steps.get(after) ?? 0) - times);
  }
  const net: CountedSpan[] = [];
  let [from, times] = ['', 0];
  for (const day of [...steps.keys()].toSorted()) {
    const step = steps.get(day);
    if (!step) continue;
    if (times !== 0) net.push({ from, until: addDays(day, -1), times });
    [from, times] = [day, times + step];
  }
  return net;
}

/** The days that count above 0. */
export function chargedIn(spans: CountedSpan[]): Span[] {
  const above = netOf(spans).filter(({ times }) => times > 0);
  return netOf(counted(above, 1)).map(({ from, until }) => ({ from, until }));
}

export const joined = (spans: Span[]) => chargedIn(counted(spans, 1));

export const without = (spans: Span[], others: Span[]) =>
  chargedIn([...counted(joined(spans), 1), ...counted(others, -1)]);

export const within = (spans: Span[], others: Span[]) => without(spans, without(spans, others));

/** Undefined where the two have no day in common. */
export function overlapOf(one: Span, other: Span): Span | undefined {
  const from = one.from > other.from ? one.from : other.from;
  const until = one.until < other.until ? one.until : other.until;
  return from <= until ? { from, until } : undefined;
}
