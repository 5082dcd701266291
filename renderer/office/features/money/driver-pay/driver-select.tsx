import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { PayDriver } from '#shared/schemas/money/driver-pay.ts';

export const driverLabel = (t: TFunction, { name, isDriving }: PayDriver) =>
  isDriving ? name : t('driverPay.formerDriver', { name });

export function DriverSelect({ drivers, ...props }: { drivers: PayDriver[] } & NativeSelectProps) {
  const { t } = useTranslation();
  const options = drivers
    .toSorted((first, second) => Number(second.isDriving) - Number(first.isDriving))
    .map((driver) => ({ value: String(driver.id), label: driverLabel(t, driver) }));
  return <NativeSelect label={t('driverPay.driver')} required data-autofocus data={['', ...options]} {...props} />;
}
