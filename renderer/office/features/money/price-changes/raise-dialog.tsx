import { Checkbox, Group, MultiSelect, NativeSelect, Radio, SimpleGrid, TextInput } from '@mantine/core';
import { IconPercentage } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { pricedServices } from '#shared/rules/records/rental-terms.ts';
import {
  raisableTermNames,
  raisePreviewInput,
  whosePrices,
  type RaiseRecord,
} from '#shared/schemas/money/price-changes.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { useMaterials } from '#office/features/records/materials/index.ts';
import { entryName, useSizeNames } from '#office/features/records/prices/index.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { RaisePreview } from './raise-preview.tsx';
import { blankRaise, raiseBody, type RaiseBody } from './raise-values.ts';

export function RaiseDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const sizes = [...useSizeNames(), ...pricedServices];
  const materials = useMaterials().map(({ name }) => name);
  const [previewed, setPreviewed] = useState<{ raise: RaiseBody; preview: RaiseRecord }>();

  const form = useApiForm({
    schema: raisePreviewInput,
    initialValues: blankRaise,
    toBody: raiseBody,
    validate: (values) => (values[values.by].trim() ? {} : { percent: null, [values.by]: t('validation.required') }),
    send: async (raise) => ({ raise, preview: await api.post('/api/price-changes/raise/preview', { body: raise }) }),
    failure: t('priceChanges.previewFailed'),
    onSuccess: setPreviewed,
  });
  if (previewed) return <RaisePreview {...previewed} onBack={() => setPreviewed(undefined)} onClose={onClose} />;

  return (
    <FormDialog form={form} title={t('priceChanges.raise')} submitLabel={t('priceChanges.preview')} onClose={onClose}>
      <SimpleGrid cols={2} spacing="sm">
        <Radio.Group label={t('priceChanges.raiseBy')} {...form.getInputProps('by')}>
          <Group mt={8} gap="sm">
            <Radio value="percent" label={t('priceChanges.byPercent')} />
            <Radio value="amount" label={t('priceChanges.byAmount')} />
          </Group>
        </Radio.Group>
        {form.values.by === 'percent' ? (
          <TextInput
            data-autofocus
            inputMode="decimal"
            autoComplete="off"
            label={t('priceChanges.percent')}
            rightSection={<IconPercentage size={16} />}
            {...form.getInputProps('percent')}
          />
        ) : (
          <MoneyInput label={t('priceChanges.amount')} {...form.getInputProps('amount')} />
        )}
      </SimpleGrid>
      <Checkbox label={t('priceChanges.wholeDollars')} {...form.getInputProps('wholeDollars', { type: 'checkbox' })} />
      <Checkbox.Group label={t('priceChanges.terms')} {...form.getInputProps('terms')}>
        <Group my={4}>
          {raisableTermNames.map((term) => (
            <Checkbox key={term} value={term} label={t(`prices.${term}`)} />
          ))}
        </Group>
      </Checkbox.Group>
      <Radio.Group label={t('priceChanges.whose')} {...form.getInputProps('whose')}>
        <Group my={4}>
          {whosePrices.map((whose) => (
            <Radio key={whose} value={whose} label={t(`priceChanges.whoseChoices.${whose}`)} />
          ))}
        </Group>
      </Radio.Group>
      <SimpleGrid cols={{ base: 1, sm: materials.length > 0 ? 2 : 1 }} spacing="sm">
        <MultiSelect
          label={t('priceChanges.sizes')}
          placeholder={form.values.sizes.length === 0 ? t('priceChanges.allSizes') : undefined}
          data={sizes.map((size) => ({ value: size, label: entryName(t, size) }))}
          {...form.getInputProps('sizes')}
        />
        {materials.length > 0 && (
          <NativeSelect
            label={t('materials.one')}
            data={[{ value: '', label: t('priceChanges.allMaterials') }, ...materials]}
            {...form.getInputProps('material')}
          />
        )}
      </SimpleGrid>
    </FormDialog>
  );
}
