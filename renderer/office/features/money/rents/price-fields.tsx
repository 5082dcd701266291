import { NativeSelect, SimpleGrid, type TextInputProps } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { rentPeriods, rentTimings } from '#shared/values/book-kinds.ts';
import { MoneyInput } from '#office/components/forms/money-input.tsx';

type PriceFieldsProps = {
  inputProps: (field: 'amount' | 'period' | 'timing') => Pick<TextInputProps, 'error'>;
  /** The amount and period of a rent that is billed. */
  isFixed?: boolean;
  hasFocus?: boolean;
};

export function PriceFields({ inputProps, isFixed, hasFocus }: PriceFieldsProps) {
  const { t } = useTranslation();
  return (
    <>
      <SimpleGrid cols={2} spacing="sm">
        <MoneyInput
          label={t('rents.amount')}
          required
          disabled={isFixed}
          data-autofocus={hasFocus || undefined}
          {...inputProps('amount')}
        />
        <NativeSelect
          label={t('rents.period')}
          disabled={isFixed}
          data={rentPeriods.map((value) => ({ value, label: t(`rents.periods.${value}`) }))}
          {...inputProps('period')}
        />
      </SimpleGrid>
      <NativeSelect
        label={t('rents.timing')}
        data={rentTimings.map((value) => ({ value, label: t(`rents.timings.${value}`) }))}
        {...inputProps('timing')}
      />
    </>
  );
}
