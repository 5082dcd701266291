import { NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { numberRange } from '#shared/rules/work/container-numbers.ts';
import { MAX_RANGE } from '#shared/schemas/work/containers.ts';
import { MAX_NUMBER_LENGTH } from '#shared/values/container-kinds.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useSizeNames } from '#office/features/records/prices/index.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';

const NUMBERS_NAMED = 6;

/** "20-01, 20-02, 20-03 … 20-40" */
function inShort(numbers: string[]) {
  return numbers.length <= NUMBERS_NAMED ? numbers.join(', ') : `${numbers.slice(0, 3).join(', ')} … ${numbers.at(-1)}`;
}

/** One box, or with a last number a whole run. */
export function AddBoxesDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const sizes = useSizeNames();
  const form = useApiForm({
    initialValues: { number: '', to: '', size: '' },
    validate: ({ number, size }) => ({
      number: !number.trim() && t('validation.required'),
      size: !size && t('validation.required'),
    }),
    async send({ number, to, size }, request) {
      if (to.trim()) return api.post('/api/containers/range', { body: { from: number, to, size }, ...request });
      return { added: [await api.post('/api/containers', { body: { number, size }, ...request })], existing: [] };
    },
    refresh: ['inventory'],
    success: ({ added, existing }) => ({
      title: t('boxPage.add.done', { count: added.length }),
      message: existing.length > 0 ? t('boxPage.add.existing', { numbers: inShort(existing) }) : undefined,
    }),
    failure: t('boxPage.add.failed'),
    onSuccess: onClose,
  });
  const numberInput = { maxLength: MAX_NUMBER_LENGTH, autoComplete: 'off' };

  return (
    <FormDialog form={form} title={t('boxPage.add.title')} submitLabel={t('boxPage.add.submit')} onClose={onClose}>
      <Text c="dimmed">{t('boxPage.add.hint')}</Text>
      <SimpleGrid cols={2} spacing="sm">
        <TextInput
          label={t('boxPage.number')}
          required
          data-autofocus
          {...numberInput}
          {...form.getInputProps('number')}
        />
        <TextInput label={t('boxPage.add.to')} {...numberInput} {...form.getInputProps('to')} />
      </SimpleGrid>
      <NativeSelect label={t('inventory.size')} required data={['', ...sizes]} {...form.getInputProps('size')} />
      <Text role="status" fw={500} mih="1lh">
        <RangePreview from={form.values.number.trim()} to={form.values.to.trim()} />
      </Text>
    </FormDialog>
  );
}

function RangePreview({ from, to }: { from: string; to: string }) {
  const { t } = useTranslation();
  const range = numberRange(from, to || from);
  if (!range) return null;
  if (range.count > MAX_RANGE) return t('containers.problems.rangeTooLong', { limit: MAX_RANGE });
  const numbers = Array.from({ length: range.count }, (_, index) => range.numberAt(index));
  return t('boxPage.add.preview', { count: range.count, numbers: inShort(numbers) });
}
