import type { TFunction } from 'i18next';
import { cardOn } from '#shared/rules/money/driver-pay/rates.ts';
import type { DriverPay, RateCardRecord } from '#shared/schemas/money/driver-pay.ts';

export function cardInForce(
  { rateCards }: DriverPay,
  driverId: number | null,
  day: string,
): RateCardRecord | undefined {
  const cards = rateCards.map((card) => ({ ...card, fromDay: card.from }));
  return cardOn(cards, driverId, day);
}

export const ownerName = (t: TFunction, { drivers }: DriverPay, { driverId }: RateCardRecord) =>
  drivers.find(({ id }) => id === driverId)?.name ?? t('driverPay.allDrivers');
