import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImpliedBox } from '#shared/schemas/upkeep/imports.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';

/** A spreadsheet often misses a pickup, which would leave a box on a site for ever. */
export function ImpliedBoxes({ importId }: { importId: number }) {
  const { t } = useTranslation();
  const format = useFormat();
  const today = useToday();
  const boxes = usePagedList({
    topic: 'inventory',
    url: apiUrl('/api/imports/:id/boxes', { params: { id: importId } }),
    inUrl: false,
  });
  const [ticked, setTicked] = useState<ImpliedBox[]>([]);
  const selected = boxes.rows.filter((box) => ticked.some(({ boxId }) => boxId === box.boxId));
  const markReturned = useAction({
    async run() {
      for (const { boxId } of selected) {
        await api.post('/api/inventory/boxes/:boxId/return', {
          params: { boxId },
          body: { date: today, note: t('imports.boxes.note') },
        });
      }
    },
    refresh: ['inventory'],
    success: { title: t('imports.boxes.returned') },
    failure: t('common.error'),
  });

  return (
    <QueryState query={boxes} empty={<Text c="dimmed">{t('imports.boxes.none')}</Text>}>
      {(rows) => (
        <Stack gap="xs">
          <Group justify="space-between" gap="xs">
            <Stack gap={0} flex="1 1 16rem">
              <Title order={3}>{t('imports.boxes.title')}</Title>
              <Text c="dimmed">{t('imports.boxes.hint')}</Text>
            </Stack>
            <Button
              variant="default"
              disabled={selected.length === 0}
              loading={markReturned.isPending}
              onClick={() => markReturned.mutate()}
            >
              {t('imports.boxes.markReturned')}
            </Button>
          </Group>
          <DataTable
            label={t('imports.boxes.title')}
            rows={rows}
            rowKey={(box) => box.boxId}
            selection={{
              selected,
              onChange: setTicked,
              rowLabel: ({ address }) => t('imports.boxes.select', { address }),
            }}
            columns={[
              { header: t('imports.fields.customer'), card: 'title', cell: (box) => box.customer },
              { header: t('imports.fields.address'), cell: (box) => box.address },
              { header: t('imports.fields.size'), nowrap: true, cell: (box) => box.size },
              { header: t('imports.boxes.since'), nowrap: true, cell: (box) => format.day(box.sinceDay) },
            ]}
          />
          <Pager list={boxes} />
        </Stack>
      )}
    </QueryState>
  );
}
