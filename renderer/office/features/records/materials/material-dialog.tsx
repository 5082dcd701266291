import { Checkbox, Group, NativeSelect, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { materialInput, type Material } from '#shared/schemas/records/materials.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';

const materialValues = (material: Material | null) => ({
  name: material?.name ?? '',
  sizes: material?.sizes ?? [],
  dumpSiteId: String(material?.dumpSiteId ?? ''),
});

/** Edits `material`, or adds one. */
export function MaterialDialog({ material, onClose }: { material: Material | null; onClose: () => void }) {
  const { t } = useTranslation();
  const stocked = useQuery({ queryKey: ['inventory', 'sizes'], queryFn: () => api.get('/api/inventory/asset-types') });
  const sizes = [...new Set([...(stocked.data ?? []), ...(material?.sizes ?? [])])];
  const dumps = useQuery({ queryKey: ['locations', 'all'], queryFn: () => api.get('/api/dump-sites') }).data ?? [];
  const dumpOptions = dumps.map(({ id, name }) => ({ value: String(id), label: name }));

  const form = useApiForm({
    schema: materialInput,
    ...editing(material, materialValues, (field, value) =>
      field === 'dumpSiteId' ? (dumpOptions.find((dump) => dump.value === value)?.label ?? value) : value,
    ),
    send: (body, { seen, idempotencyKey }) =>
      seen
        ? api.put('/api/materials/:id', { params: { id: seen.id }, body, seen })
        : api.post('/api/materials', { body, idempotencyKey }),
    refresh: ['materials'],
    success: { title: t('materials.saved') },
    failure: t('materials.saveFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      size="md"
      title={material ? t('materials.edit') : t('materials.add')}
      submitLabel={material ? t('common.saveChanges') : t('materials.add')}
      onClose={onClose}
    >
      <TextInput
        label={t('materials.name')}
        placeholder={t('materials.example')}
        required
        data-autofocus
        {...form.getInputProps('name')}
      />
      <Checkbox.Group
        label={t('materials.sizes')}
        description={t('materials.sizesHint')}
        {...form.getInputProps('sizes')}
      >
        <Group gap="md" my={6}>
          {sizes.map((size) => (
            <Checkbox key={size} value={size} label={size} />
          ))}
        </Group>
      </Checkbox.Group>
      {dumps.length > 0 && (
        <NativeSelect
          label={t('materials.dump')}
          description={t('materials.dumpHint')}
          data={[{ value: '', label: t('materials.noDump') }, ...dumpOptions]}
          {...form.getInputProps('dumpSiteId')}
        />
      )}
    </FormDialog>
  );
}
