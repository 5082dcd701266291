import { Input, Radio, SegmentedControl, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { IconPercentage } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { feeInput, type FeeRecord } from '#shared/schemas/records/fees.ts';
import { readZipList } from '#shared/values/zip-list.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { ZipListInput } from '#office/components/forms/zip-list-input.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { feeBody, feeFigures, feeRules, feeValues } from './fee-values.ts';

/** Edits `fee`, or adds one. */
export function FeeDialog({ fee, onClose }: { fee: FeeRecord | null; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: feeInput,
    ...editing(fee, feeValues),
    toBody: feeBody,
    validate(values) {
      const { zips, wrong } = readZipList(values.zips);
      return values.rule === 'zone' && zips.length === 0 && !wrong ? { zips: t('validation.required') } : {};
    },
    send: (body, { seen, idempotencyKey }) =>
      seen
        ? api.put('/api/fees/:id', { params: { id: seen.id }, body, seen })
        : api.post('/api/fees', { body, idempotencyKey }),
    refresh: ['prices'],
    success: { title: t('fees.saved') },
    failure: t('fees.saveFailed'),
    onSuccess: onClose,
  });
  const { figure, rule } = form.getValues();

  return (
    <FormDialog
      form={form}
      title={fee ? t('fees.edit', { name: fee.name }) : t('fees.add')}
      submitLabel={fee ? t('common.saveChanges') : t('fees.add')}
      size="md"
      onClose={onClose}
    >
      <TextInput
        label={t('fees.name')}
        placeholder={t('fees.nameExample')}
        required
        data-autofocus
        {...form.getInputProps('name')}
      />
      <SimpleGrid cols={2} spacing="sm">
        <Input.Wrapper label={t('fees.chargedAs')} labelElement="div">
          <SegmentedControl
            fullWidth
            aria-label={t('fees.chargedAs')}
            data={feeFigures.map((value) => ({ value, label: t(`fees.figures.${value}`) }))}
            value={figure}
            onChange={(value) => form.setFieldValue('figure', value)}
          />
        </Input.Wrapper>
        {figure === 'amount' ? (
          <MoneyInput label={t('fees.amount')} required {...form.getInputProps('amount')} />
        ) : (
          <TextInput
            label={t('fees.percent')}
            required
            inputMode="decimal"
            autoComplete="off"
            rightSection={<IconPercentage size={16} />}
            {...form.getInputProps('percent')}
          />
        )}
      </SimpleGrid>
      <Radio.Group label={t('fees.appliesTo')} {...form.getInputProps('rule')}>
        <Stack gap="xs" mt={6}>
          {feeRules.map((value) => (
            <Radio
              key={value}
              value={value}
              label={t(`fees.rules.${value}`)}
              description={t(`fees.ruleHints.${value}`)}
            />
          ))}
        </Stack>
      </Radio.Group>
      {rule === 'zone' && <ZipListInput required {...form.getInputProps('zips')} />}
      {(fee !== null || rule !== 'by-hand') && (
        <Text size="xs" c="dimmed">
          {t('fees.bookedJobsStay')}
        </Text>
      )}
    </FormDialog>
  );
}
