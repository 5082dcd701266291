import { Textarea, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { yardCountInput } from '#shared/schemas/work/yard-counts.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';

export function TypeCountDialog({ onSaved, onClose }: { onSaved: (uuid: string) => void; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: yardCountInput,
    initialValues: { numbers: '', occurredAt: '' },
    toBody: ({ numbers, occurredAt }) => ({ numbers: numbers.replace(/[,;\t]/g, '\n'), occurredAt }),
    send: (body, request) => api.post('/api/yard-counts', { body, ...request }),
    refresh: ['inventory'],
    failure: t('yardCounts.type.failed'),
    onSuccess: ({ uuid }) => onSaved(uuid),
  });

  return (
    <FormDialog
      form={form}
      size="md"
      title={t('yardCounts.type.title')}
      submitLabel={t('yardCounts.type.submit')}
      onClose={onClose}
    >
      <Textarea
        label={t('yardCounts.seen')}
        description={t('yardCounts.type.numbersHint')}
        rows={10}
        required
        data-autofocus
        {...form.getInputProps('numbers')}
      />
      <TextInput
        type="datetime-local"
        label={t('yardCounts.when')}
        description={t('yardCounts.type.whenHint')}
        {...form.getInputProps('occurredAt')}
      />
    </FormDialog>
  );
}
