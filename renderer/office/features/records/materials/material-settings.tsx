import { Button, Group, Text } from '@mantine/core';
import { IconPencil, IconPlus, IconTrash, IconWall } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Material } from '#shared/schemas/records/materials.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import type { Column } from '#office/components/lists/data-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { MaterialDialog } from './material-dialog.tsx';
import { useMaterialsQuery } from './queries.ts';

export default function MaterialSettings() {
  const { t } = useTranslation();
  const materials = useMaterialsQuery();
  const [dialog, setDialog] = useState<{ material: Material | null }>();
  const remove = useAction({
    run: (seen: Material) => api.delete('/api/materials/:id', { params: { id: seen.id }, seen }),
    refresh: ['materials'],
    success: { title: t('materials.removed') },
    failure: t('materials.removeFailed'),
  });

  async function askToRemove(material: Material) {
    const question = {
      title: t('materials.removeNamed', { name: material.name }),
      message: t('materials.confirmRemove'),
      confirmLabel: t('materials.remove'),
      danger: true,
    };
    if (await confirm(question)) remove.mutate(material);
  }

  const columns: Column<Material>[] = [
    { header: t('materials.one'), card: 'title', cell: ({ name }) => <Text fw={500}>{name}</Text> },
    { header: t('materials.sizes'), cell: ({ sizes }) => sizes?.join(', ') ?? t('materials.anySize') },
    { header: t('materials.dump'), cell: ({ dumpSiteName }) => dumpSiteName },
    {
      header: t('common.actions'),
      card: 'aside',
      width: 1,
      cell: (material) => (
        <Group gap={4} wrap="nowrap">
          <IconButton
            label={t('materials.editNamed', { name: material.name })}
            icon={IconPencil}
            onClick={() => setDialog({ material })}
          />
          <IconButton
            label={t('materials.removeNamed', { name: material.name })}
            icon={IconTrash}
            color="red"
            onClick={() => askToRemove(material)}
          />
        </Group>
      ),
    },
  ];

  return (
    <Section
      title={t('materials.title')}
      description={t('materials.description')}
      actions={
        <Button leftSection={<IconPlus size={16} />} onClick={() => setDialog({ material: null })}>
          {t('materials.add')}
        </Button>
      }
    >
      <QueryState
        query={materials}
        empty={<EmptyState icon={IconWall} title={t('materials.empty')} hint={t('materials.emptyHint')} />}
      >
        {(rows) => <DataTable label={t('materials.title')} rows={rows} rowKey={({ id }) => id} columns={columns} />}
      </QueryState>
      {dialog && <MaterialDialog material={dialog.material} onClose={() => setDialog(undefined)} />}
    </Section>
  );
}
