import { Checkbox, SimpleGrid, Text, TextInput } from '@mantine/core';
import { IconPercentage } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { taxRateInput, type TaxRateRecord } from '#shared/schemas/records/taxes.ts';
import { taxableKinds } from '#shared/values/charge-kinds.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import { formatZipList } from '#shared/values/zip-list.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { ZipListInput } from '#office/components/forms/zip-list-input.tsx';
import { useSettings } from '#office/features/platform/settings/index.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { useTaxes } from './queries.ts';

/** A new tax, the rate that follows `rate`, or a correction of `rate` itself. */
export type RateTask = { kind: 'add' } | { kind: 'next' | 'correct'; rate: TaxRateRecord };

const rateValues = (rate: TaxRateRecord | null) => ({
  name: rate?.name ?? '',
  percent: String(rate?.percent ?? ''),
  from: rate?.from ?? '',
  kinds: [...(rate?.kinds ?? taxableKinds)] as string[],
  zips: formatZipList(rate?.zips),
});

function startOf(task: RateTask) {
  if (task.kind === 'correct') return editing<TaxRateRecord, ReturnType<typeof rateValues>>(task.rate, rateValues);
  return { initialValues: { ...rateValues(task.kind === 'next' ? task.rate : null), percent: '', from: '' } };
}

export function RateDialog({ task, onClose }: { task: RateTask; onClose: () => void }) {
  const { t } = useTranslation();
  const { data: taxes = [] } = useTaxes();
  const isNext = task.kind === 'next';
  const isInvoicingOn = useSettings().data?.invoicing.enabled;
  const asksAboutRent = isInvoicingOn || (task.kind !== 'add' && task.rate.kinds?.includes('rent'));
  const shownKinds = taxableKinds.filter((kind) => kind !== 'rent' || asksAboutRent);
  // Where nobody is asked, only a tax on everything covers rent.
  const coveredKinds = (ticked: string[]) => {
    const shown = shownKinds.filter((kind) => ticked.includes(kind));
    return shown.length < shownKinds.length ? shown : [...taxableKinds];
  };
  const isTaken = (name: string) => taxes.some((tax) => nameKey(tax.name) === nameKey(name));
  const isDayTaken = (from: string) =>
    isNext && taxes.some(({ id, rates }) => id === task.rate.taxId && rates.some((rate) => rate.from === from));

  const form = useApiForm({
    schema: taxRateInput,
    ...startOf(task),
    toBody: (values) => ({ ...values, kinds: coveredKinds(values.kinds) }),
    // The server would take each of these as the replacement of a rate that is there.
    validate: ({ name, from }) => ({
      ...(task.kind === 'add' && isTaken(name) && { name: t('taxes.problems.useNewRate') }),
      ...(isDayTaken(from) && { from: t('taxes.problems.dayTaken') }),
      ...(isNext && !from && { from: t('validation.required') }),
    }),
    send: (body, { seen, idempotencyKey }) =>
      seen
        ? api.put('/api/taxes/:id', { params: { id: seen.id }, body, seen })
        : api.post('/api/taxes', { body, idempotencyKey }),
    refresh: ['prices', 'jobs'],
    success: { title: t('taxes.saved') },
    failure: t('taxes.saveFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      title={isNext ? t('taxes.nextRateOf', { name: task.rate.name }) : t(`taxes.tasks.${task.kind}`)}
      submitLabel={t('common.save')}
      onClose={onClose}
    >
      <Text c="dimmed">{t(`taxes.taskHints.${task.kind}`)}</Text>
      {!isNext && (
        <TextInput
          label={t('taxes.name')}
          placeholder={t('taxes.nameExample')}
          required
          data-autofocus
          {...form.getInputProps('name')}
        />
      )}
      <SimpleGrid cols={2} spacing="sm">
        <TextInput
          label={t('taxes.percent')}
          required
          inputMode="decimal"
          autoComplete="off"
          data-autofocus={isNext || undefined}
          rightSection={<IconPercentage size={16} />}
          {...form.getInputProps('percent')}
        />
        <TextInput
          type="date"
          max="2099-12-31"
          label={t('taxes.from')}
          required={isNext}
          description={isNext ? undefined : t('taxes.fromHint')}
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          {...form.getInputProps('from')}
        />
      </SimpleGrid>
      <Checkbox.Group label={t('taxes.kinds')} {...form.getInputProps('kinds')}>
        <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="xs" my={6}>
          {shownKinds.map((kind) => (
            <Checkbox key={kind} value={kind} label={t(`taxes.kindNames.${kind}`)} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      <ZipListInput placeholder={t('taxes.zipsHint')} {...form.getInputProps('zips')} />
    </FormDialog>
  );
}
