// Whom to call first about an overdue balance.
import { addDays } from '../../values/dates.ts';
import { agingBuckets, bucketOf, type Standing } from './aging.ts';

type Overdue = Pick<Standing, 'overdueCents' | 'daysOverdue'>;
export type PromiseToPay = { date: string; isBroken: boolean };

/** A promise says nothing about debts that fell due after its day. */
export const isAboutPresentDebt = (promisedDate: string, { daysOverdue }: Overdue, today: string) =>
  promisedDate > addDays(today, -daysOverdue);

/** It stands through its day. After that it is broken, unless some money has come since it was made. */
export function promiseOn(today: string, date: string, paidSinceCents: number): PromiseToPay | null {
  if (date >= today) return { date, isBroken: false };
  return paidSinceCents > 0 ? null : { date, isBroken: true };
}

type Call = { standing: Overdue; promise: PromiseToPay | null };

/** Broken promises come first and standing ones last. Within each, the oldest age group, and in that the most money. */
export function worstFirst<Row extends Call>(calls: Row[], today: string) {
  const placeOf = ({ promise }: Call) => (promise ? (promise.isBroken ? 0 : 2) : 1);
  const ageOf = ({ standing }: Call) => agingBuckets.indexOf(bucketOf(addDays(today, -standing.daysOverdue), today));
  return calls
    .map((call) => ({ call, place: placeOf(call), age: ageOf(call), cents: call.standing.overdueCents }))
    .toSorted((one, other) => one.place - other.place || other.age - one.age || other.cents - one.cents)
    .map(({ call }) => call);
}
