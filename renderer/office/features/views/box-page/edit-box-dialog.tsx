import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { containerChanges, type Container } from '#shared/schemas/work/containers.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useSizeNames } from '#office/features/records/prices/index.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';

export function EditBoxDialog({ box, onClose }: { box: Container; onClose: () => void }) {
  const { t } = useTranslation();
  const sizes = useSizeNames();
  const form = useApiForm({
    schema: containerChanges,
    ...editing(box, ({ number, size, notes }) => ({ number, size, notes: notes ?? '' })),
    send: (body, request) => api.patch('/api/containers/:id', { params: { id: box.id }, body, ...request }),
    refresh: ['jobs'],
    failure: t('boxPage.notSaved'),
    onSuccess: onClose,
  });

  return (
    <FormDialog form={form} title={t('boxPage.edit.title')} submitLabel={t('common.save')} onClose={onClose}>
      <TextInput
        label={t('boxPage.number')}
        description={t('boxPage.edit.hint')}
        required
        data-autofocus
        {...form.getInputProps('number')}
      />
      <NativeSelect
        label={t('inventory.size')}
        data={[...new Set([...sizes, box.size])]}
        {...form.getInputProps('size')}
      />
      <Textarea label={t('boxPage.notes')} autosize minRows={2} {...form.getInputProps('notes')} />
    </FormDialog>
  );
}
