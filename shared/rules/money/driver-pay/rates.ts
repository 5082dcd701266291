// What one piece of work earns its driver.
import { toAmount } from '#shared/values/money.ts';
import type { PayProblem, PayRate, WorkKind } from '#shared/values/pay-kinds.ts';
import { formatPercent, percentOf } from '#shared/values/percent.ts';

/** It holds from its day until the next card of the same owner. With no driver, it is for all drivers. */
export type RateCard = { driverId: number | null; fromDay: string; rates: Partial<Record<WorkKind, PayRate>> };

export type DoneWork = { driverId: number; day: string; kind: WorkKind; haulCents: number | null };

export type Earning = {
  rate: PayRate | null;
  /** Only where the rate is a percent of it. */
  haulCents: number | null;
  earnedCents: number;
  problem: PayProblem | null;
};

export function cardOn<Card extends Omit<RateCard, 'rates'>>(cards: Card[], driverId: number | null, day: string) {
  let latest: Card | undefined;
  for (const card of cards) {
    if (card.driverId === driverId && card.fromDay <= day && card.fromDay > (latest?.fromDay ?? '')) latest = card;
  }
  return latest;
}

/** Nothing is owed for the days before it. */
export const firstPaidDay = (cards: RateCard[]) => cards.map(({ fromDay }) => fromDay).toSorted()[0];

/** What a driver's own card leaves blank is paid as for everybody. */
export function earningOf(cards: RateCard[], { driverId, day, kind, haulCents }: DoneWork): Earning {
  const rate = cardOn(cards, driverId, day)?.rates[kind] ?? cardOn(cards, null, day)?.rates[kind];
  if (!rate) return { rate: null, haulCents: null, earnedCents: 0, problem: 'no-rate' };
  if ('cents' in rate) return { rate, haulCents: null, earnedCents: rate.cents, problem: null };
  // A pickup is often priced at 0 because its delivery bore the price, and its driver must not work unpaid unseen.
  if (!haulCents) return { rate, haulCents: null, earnedCents: 0, problem: 'no-price' };
  return { rate, haulCents, earnedCents: percentOf(haulCents, rate.percent), problem: null };
}

/** As the API sends it: `"40.00"` or `"25%"`. */
export function rateText(rate: PayRate | null | undefined) {
  if (!rate) return null;
  return 'cents' in rate ? toAmount(rate.cents) : formatPercent(rate.percent);
}
