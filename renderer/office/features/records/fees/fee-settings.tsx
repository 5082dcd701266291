import { Button, Group, Text } from '@mantine/core';
import { IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { FeeRecord } from '#shared/schemas/records/fees.ts';
import { formatZipList } from '#shared/values/zip-list.ts';
import { api } from '#common/api.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import type { Column } from '#office/components/lists/data-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { FeeDialog } from './fee-dialog.tsx';
import { feePrice } from './fee-price.ts';
import { ruleOf } from './fee-values.ts';
import { useFees } from './queries.ts';

export default function FeeSettings() {
  const { t } = useTranslation();
  const fees = useFees();
  const [edited, setEdited] = useState<{ fee: FeeRecord | null }>();
  const remove = useAction({
    run: (fee: FeeRecord) => api.delete('/api/fees/:id', { params: { id: fee.id }, seen: fee }),
    refresh: ['prices'],
    success: { title: t('fees.deleted') },
    failure: t('fees.deleteFailed'),
  });

  async function askAndRemove(fee: FeeRecord) {
    if (await confirmDelete(t('fees.delete', { name: fee.name }), t('fees.deleteHint'))) remove.mutate(fee);
  }

  const columns: Column<FeeRecord>[] = [
    { header: t('fees.name'), card: 'title', cell: ({ name }) => <Text fw={500}>{name}</Text> },
    { header: t('fees.price'), align: 'right', nowrap: true, cell: feePrice },
    {
      header: t('fees.appliesTo'),
      cell: (fee) => (
        <>
          {t(`fees.rules.${ruleOf(fee)}`)}
          {fee.zips && (
            <Text size="xs" c="dimmed" lineClamp={2}>
              {formatZipList(fee.zips)}
            </Text>
          )}
        </>
      ),
    },
    {
      header: t('common.actions'),
      card: 'aside',
      width: 1,
      cell: (fee) => (
        <Group gap={2} wrap="nowrap">
          <IconButton label={t('fees.edit', { name: fee.name })} icon={IconPencil} onClick={() => setEdited({ fee })} />
          <IconButton
            label={t('fees.delete', { name: fee.name })}
            icon={IconTrash}
            color="red"
            onClick={() => void askAndRemove(fee)}
          />
        </Group>
      ),
    },
  ];

  return (
    <Section
      title={t('fees.title')}
      description={t('fees.description')}
      actions={
        <Button leftSection={<IconPlus size={16} />} onClick={() => setEdited({ fee: null })}>
          {t('fees.add')}
        </Button>
      }
    >
      <QueryState query={fees} empty={<Text c="dimmed">{t('fees.empty')}</Text>}>
        {(rows) => <DataTable label={t('fees.title')} rows={rows} rowKey={({ id }) => id} columns={columns} />}
      </QueryState>
      {edited && <FeeDialog fee={edited.fee} onClose={() => setEdited(undefined)} />}
    </Section>
  );
}
