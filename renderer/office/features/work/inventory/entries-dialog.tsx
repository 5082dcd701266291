import { Button, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { BoxEntry } from '#shared/schemas/work/inventory.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import type { Column } from '#office/components/lists/data-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useInventoryOutcome } from './use-inventory-outcome.ts';

export function EntriesDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const entries = usePagedList({ topic: 'inventory', url: apiUrl('/api/inventory/entries'), inUrl: false });
  const undo = useAction({
    run: (id: number) => api.delete('/api/inventory/entries/:id', { params: { id } }),
    ...useInventoryOutcome(),
  });

  const columns: Column<BoxEntry>[] = [
    { header: t('inventory.customer'), card: 'title', cell: (entry) => entry.customer },
    { header: t('inventory.address'), cell: (entry) => entry.address },
    { header: t('inventory.size'), cell: (entry) => [entry.size, entry.material].filter(Boolean).join(' · ') },
    { header: t('inventory.entries.kind'), cell: (entry) => t(`inventory.entries.kinds.${entry.kind}`) },
    { header: t('inventory.entries.date'), nowrap: true, cell: (entry) => format.day(entry.date) },
    { header: t('inventory.entries.note'), cell: (entry) => entry.note },
    {
      header: t('common.actions'),
      card: 'footer',
      cell: (entry) => (
        <Button size="xs" variant="default" disabled={undo.isPending} onClick={() => undo.mutate(entry.id)}>
          {t('inventory.entries.undo')}
        </Button>
      ),
    },
  ];

  const title = t('inventory.entries.title');
  return (
    <Dialog title={title} size="xl" onClose={onClose}>
      <Stack gap="sm">
        <QueryState query={entries} empty={<Text c="dimmed">{t('inventory.entries.empty')}</Text>}>
          {(rows) => <DataTable label={title} rows={rows} rowKey={(entry) => entry.id} columns={columns} />}
        </QueryState>
        <Pager list={entries} />
      </Stack>
      <DialogFooter>
        <ExportButton url={apiUrl('/api/exports/box-entries.csv')} />
      </DialogFooter>
    </Dialog>
  );
}
