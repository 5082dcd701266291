import { TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { extraCorrection, type ExtraRecord } from '#shared/schemas/money/extras.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';

type QuantityDialogProps = { jobId: number; extra: ExtraRecord; onClose: () => void };

export function QuantityDialog({ jobId, extra, onClose }: QuantityDialogProps) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: extraCorrection,
    ...editing(extra, ({ quantity }) => ({ quantity: String(quantity) })),
    send: (body, { seen }) =>
      api.put('/api/jobs/:id/extras/:extraId', { params: { id: jobId, extraId: extra.id }, body, seen }),
    refresh: ['jobs'],
    failure: t('extras.changeFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog form={form} title={extra.name} submitLabel={t('common.save')} size="sm" onClose={onClose}>
      <TextInput
        label={t('extras.quantity')}
        required
        inputMode="numeric"
        data-autofocus
        {...form.getInputProps('quantity')}
      />
    </FormDialog>
  );
}
