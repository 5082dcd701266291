import type { TFunction } from 'i18next';
import type { RentRecord } from '#shared/schemas/money/rents.ts';
import { usDate } from '#shared/values/dates.ts';
import { formatAmount, formatCents, fromAmount } from '#shared/values/money.ts';

export const rentName = (t: TFunction, { size, address }: RentRecord) => t('rents.name', { size, address });

export const priceText = (t: TFunction, { amount, period }: RentRecord) =>
  t(`rents.price.${period}`, { amount: formatAmount(amount) });

export const daysText = (t: TFunction, { from, until }: RentRecord) =>
  until ? t('rents.between', { from: usDate(from), until: usDate(until) }) : t('rents.since', { from: usDate(from) });

export const billedText = (t: TFunction, { billedThrough }: RentRecord) =>
  billedThrough ? t('rents.billedThrough', { date: usDate(billedThrough) }) : t('rents.notBilled');

export function nextText(t: TFunction, { next }: RentRecord) {
  if (!next) return t('rents.nothingLeft');
  const cents = fromAmount(next.amount);
  const values = { amount: formatCents(Math.abs(cents)), from: usDate(next.from), until: usDate(next.until) };
  if (cents < 0) return t('rents.nextCredit', values);
  return t('rents.nextCharge', { ...values, date: usDate(next.dueDate ?? next.from) });
}
