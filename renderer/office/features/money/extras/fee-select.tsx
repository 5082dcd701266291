import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { isAddedByHand } from '#shared/rules/records/fees.ts';
import { feePrice, useFees } from '#office/features/records/fees/index.ts';

export const useFeesToAdd = () => useFees().data?.filter(isAddedByHand) ?? [];

export function FeeSelect(props: NativeSelectProps) {
  const { t } = useTranslation();
  const choices = useFeesToAdd().map((fee) => ({ value: String(fee.id), label: `${fee.name} (${feePrice(fee)})` }));
  return (
    <NativeSelect
      label={t('extras.fee')}
      required
      data={[{ value: '', label: t('extras.chooseFee') }, ...choices]}
      {...props}
    />
  );
}
