import { CloseButton, Select, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { isAddedByHand } from '#shared/rules/records/fees.ts';
import { feePrice, useFees } from '#office/features/records/fees/index.ts';
import type { JobForm } from './job-values.ts';

/** Cells of a grid: the list of extras to sell with the job, and how many of each that was chosen. */
export function ExtrasFields({ form }: { form: JobForm }) {
  const { t } = useTranslation();
  const { extras } = form.values;
  const fees = useFees().data?.filter(isAddedByHand) ?? [];

  function add(chosen: string | null) {
    const fee = fees.find(({ id }) => String(id) === chosen);
    if (fee) form.insertListItem('extras', { feeId: fee.id, name: fee.name, quantity: '1' });
  }

  return (
    <>
      {fees.length > 0 && (
        <Select
          label={t('jobs.form.extras')}
          placeholder={t('jobs.form.addExtra')}
          comboboxProps={{ width: 'max-content', position: 'bottom-start' }}
          data={fees.map((fee) => ({
            value: String(fee.id),
            label: `${fee.name} · ${feePrice(fee)}`,
            disabled: extras.some(({ feeId }) => feeId === fee.id),
          }))}
          value={null}
          onChange={add}
        />
      )}
      {extras.map(({ feeId, name }, position) => (
        <TextInput
          key={feeId}
          label={name}
          inputMode="numeric"
          autoComplete="off"
          leftSection="×"
          rightSection={
            <CloseButton
              aria-label={t('jobs.form.removeExtra', { name })}
              onClick={() => form.removeListItem('extras', position)}
            />
          }
          {...form.getInputProps(`extras.${position}.quantity`)}
          error={form.errors[`extras.${position}.quantity`] ?? form.errors[`extras.${position}.feeId`]}
        />
      ))}
    </>
  );
}
