import { daysBetween } from '../../values/dates.ts';

export const agingBuckets = ['current', 'days1to30', 'days31to60', 'days61to90', 'over90'] as const;
export type AgingBucket = (typeof agingBuckets)[number];

/** What is unpaid of an invoice on some day or, negative, unused of a payment or credit. */
export type OpenAmount = { cents: number; dueDate: string; isPrepayment: boolean };

export function bucketOf(dueDate: string, asOf: string): AgingBucket {
  const daysLate = daysBetween(dueDate, asOf);
  return agingBuckets[Math.max(0, Math.ceil(daysLate / 30))] ?? 'over90';
}

export type Aging = Record<AgingBucket | 'credit' | 'total', number>;

/** `credit` is positive, and `total` is the buckets less it. */
export function agingOf(open: OpenAmount[], asOf: string): Aging {
  const aging = { current: 0, days1to30: 0, days31to60: 0, days61to90: 0, over90: 0, credit: 0, total: 0 };
  for (const { cents, dueDate } of open) {
    if (cents < 0) aging.credit -= cents;
    else aging[bucketOf(dueDate, asOf)] += cents;
    aging.total += cents;
  }
  return aging;
}

/** One customer's. Their credit counts against the oldest debts, but a prepayment waits for its job. */
export function standingOf(open: OpenAmount[], asOf: string) {
  const standing = { balanceCents: 0, overdueCents: 0, daysOverdue: 0, creditCents: 0, prepaidCents: 0 };
  for (const { cents, isPrepayment } of open) {
    standing.balanceCents += cents;
    if (cents < 0) standing[isPrepayment ? 'prepaidCents' : 'creditCents'] -= cents;
  }

  const late = open.filter(({ cents, dueDate }) => cents > 0 && dueDate < asOf);
  let uncovered = -standing.creditCents;
  for (const { cents, dueDate } of late.toSorted((one, other) => one.dueDate.localeCompare(other.dueDate))) {
    uncovered += cents;
    if (uncovered > 0) standing.daysOverdue ||= daysBetween(dueDate, asOf);
  }
  return { ...standing, overdueCents: Math.max(0, uncovered) };
}
export type Standing = ReturnType<typeof standingOf>;
