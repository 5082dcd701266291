import { TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { sizeInput } from '#shared/schemas/work/inventory.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useInventoryOutcome } from './use-inventory-outcome.ts';

export function AddSizeDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: sizeInput,
    initialValues: { size: '', totalCount: '' },
    send: (body, request) => api.post('/api/inventory', { body, ...request }),
    ...useInventoryOutcome(onClose, t('inventory.created')),
  });

  return (
    <FormDialog
      form={form}
      size="sm"
      title={t('inventory.add')}
      submitLabel={t('inventory.addSubmit')}
      onClose={onClose}
    >
      <TextInput
        label={t('inventory.size')}
        placeholder={t('inventory.sizeExample')}
        required
        data-autofocus
        {...form.getInputProps('size')}
      />
      <TextInput label={t('inventory.totalCount')} inputMode="numeric" required {...form.getInputProps('totalCount')} />
    </FormDialog>
  );
}
