// What a rent comes to, period by period, and how that differs from what has been billed.
import type { rentPeriods, rentTimings } from '../../values/book-kinds.ts';
import { addDays, daysBetween } from '../../values/dates.ts';
import { totalCents } from '../../values/money.ts';
import { percentOf } from '../../values/percent.ts';
import { daysIn, LAST_DAY, lengthOf, netOf, overlapOf, type Span } from './day-spans.ts';

export type RentTerms = {
  cents: number;
  period: (typeof rentPeriods)[number];
  timing: (typeof rentTimings)[number];
  fromDay: string;
  untilDay: string | null;
};

/** Some days of one period, and their amount before tax. A credit's is negative. */
export type RentPart = Span & { cents: number };

const CYCLE_DAYS = 28;

/** The whole period that a day falls in. Those of 28 days count from the rent's first day. */
export function periodOn({ period, fromDay }: Pick<RentTerms, 'period' | 'fromDay'>, day: string): Span {
  if (period === 'month') {
    const from = `${day.slice(0, 8)}01`;
    return { from, until: addDays(`${addDays(from, 31).slice(0, 8)}01`, -1) };
  }
  const from = addDays(fromDay, Math.floor(daysBetween(fromDay, day) / CYCLE_DAYS) * CYCLE_DAYS);
  return { from, until: addDays(from, CYCLE_DAYS - 1) };
}

export const daysOfRent = ({ fromDay, untilDay }: Pick<RentTerms, 'fromDay' | 'untilDay'>): Span => ({
  from: fromDay,
  until: untilDay ?? LAST_DAY,
});

/** The first `through` of a bill run that charges these days. */
const dueDayOf = ({ timing }: RentTerms, charged: Span) => (timing === 'advance' ? charged.from : charged.until);

const prorated = ({ cents }: RentTerms, days: number, period: Span) =>
  Math.sign(days) * percentOf(cents, 100, { part: Math.abs(days), whole: lengthOf(period) });

/** Credits come first. The parts always bring the period's total to its days' share, rounded once. */
function differencesIn(rent: RentTerms, period: Span, charged: Span | undefined, billed: RentPart[]) {
  const billedDays = billed.map((part) => ({ ...part, times: Math.sign(part.cents) }));
  const differences = netOf([
    ...(charged ? [{ ...charged, times: 1 }] : []),
    ...billedDays.map((part) => ({ ...part, times: -part.times })),
  ]);
  let days = billedDays.reduce((sum, part) => sum + part.times * lengthOf(part), 0);
  let sum = totalCents(billed);
  if (sum === prorated(rent, daysIn(charged ? [charged] : []), period)) return [];

  const parts: RentPart[] = [];
  for (const { from, until, times } of differences.toSorted((one, other) => one.times - other.times)) {
    // Twice where a credit stands for days whose charge was voided.
    for (let layer = 0; layer < Math.abs(times); layer++) {
      days += Math.sign(times) * lengthOf({ from, until });
      const cents = prorated(rent, days, period) - sum;
      if (Math.sign(cents) !== Math.sign(times)) continue;
      parts.push({ from, until, cents });
      sum += cents;
    }
  }
  return parts;
}

/** A period that is not billed as it should be. `day` is its first charged day, and `dueDay` is blank for "at once". */
export type RentChange = { period: Span; day: string; dueDay: string; parts: RentPart[] };

/**
 * What is left to charge or credit, in order of periods, up to the period of `through` and over all that is billed.
 * `billed` must hold every standing part from the period of `since` on.
 */
export function* rentChanges(rent: RentTerms, billed: RentPart[], through: string, since = rent.fromDay) {
  const days = daysOfRent(rent);
  const billedIn = Map.groupBy(billed, ({ from }) => periodOn(rent, from).from);
  const starts = [...billedIn.keys()];
  const first = starts.reduce((day, each) => (each < day ? each : day), since);
  const last = starts.reduce((day, each) => (each > day ? each : day), through < days.until ? through : days.until);

  for (let period = periodOn(rent, first); period.from <= last; period = periodOn(rent, addDays(period.until, 1))) {
    const charged = overlapOf(period, days);
    const parts = differencesIn(rent, period, charged, billedIn.get(period.from) ?? []);
    if (parts.length === 0) continue;
    const change: RentChange = {
      period,
      day: (charged ?? period).from,
      dueDay: charged ? dueDayOf(rent, charged) : '',
      parts,
    };
    yield change;
  }
}

/** What a bill run through a day charges and credits. */
export const rentDue = (rent: RentTerms, billed: RentPart[], through: string, since?: string) =>
  [...rentChanges(rent, billed, through, since)].filter(({ dueDay }) => dueDay <= through);
