import type { TFunction } from 'i18next';
import type { PayDays } from '#shared/rules/money/driver-pay/periods.ts';
import { usDate } from '#shared/values/dates.ts';

export const daysText = (t: TFunction, { from, to }: PayDays) =>
  t('driverPay.days', { from: usDate(from), to: usDate(to) });
