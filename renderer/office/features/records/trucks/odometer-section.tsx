import { Button, Group, Text } from '@mantine/core';
import { IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OdometerReading } from '#shared/schemas/records/trucks.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import type { Column } from '#office/components/lists/data-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useCan } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { ReadingDialog } from './reading-dialog.tsx';
import { milesText } from './words.ts';

const FIRST_ROWS = 10;

export function OdometerSection({ truckId }: { truckId: number }) {
  const { t } = useTranslation();
  const format = useFormat();
  const mayEdit = useCan()('dispatch.write');
  const [dialog, setDialog] = useState<{ reading: OdometerReading | null }>();
  const url = apiUrl('/api/trucks/:id/readings', { params: { id: truckId } });
  const list = usePagedList({ topic: 'trucks', url, inUrl: false, firstPageSize: String(FIRST_ROWS) });

  const remove = useAction({
    run: (seen: OdometerReading) => api.delete('/api/odometer-readings/:id', { params: { id: seen.id }, seen }),
    refresh: ['trucks'],
    failure: t('trucks.removeFailed'),
  });

  function actionsOf(reading: OdometerReading) {
    const time = format.instant(reading.at);
    const title = t('trucks.odometer.deleteNamed', { time });
    return (
      <Group gap={4} wrap="nowrap">
        <IconButton
          label={t('trucks.odometer.correctNamed', { time })}
          icon={IconPencil}
          onClick={() => setDialog({ reading })}
        />
        <IconButton
          label={title}
          icon={IconTrash}
          color="red"
          onClick={async () => (await confirmDelete(title, milesText(reading.miles, t))) && remove.mutate(reading)}
        />
      </Group>
    );
  }

  const columns: (Column<OdometerReading> | false)[] = [
    { header: t('trucks.odometer.reading'), card: 'title', cell: (reading) => <Miles reading={reading} /> },
    { header: t('trucks.odometer.time'), cell: ({ at }) => format.instant(at) },
    {
      header: t('trucks.odometer.source'),
      cell: ({ source, userName }) => [t(`trucks.odometer.sources.${source}`), userName].filter(Boolean).join(' · '),
    },
    mayEdit && { header: t('common.actions'), card: 'aside', width: 1, cell: actionsOf },
  ];

  const addButton = mayEdit && (
    <Button variant="default" leftSection={<IconPlus size={16} />} onClick={() => setDialog({ reading: null })}>
      {t('trucks.odometer.add')}
    </Button>
  );

  return (
    <Section title={t('trucks.odometer.title')} actions={addButton}>
      <QueryState query={list} empty={<Text c="dimmed">{t('trucks.odometer.empty')}</Text>}>
        {(rows) => (
          <DataTable label={t('trucks.odometer.title')} rows={rows} rowKey={(row) => row.id} columns={columns} />
        )}
      </QueryState>
      {(list.total ?? 0) > FIRST_ROWS && <Pager list={list} />}
      {dialog && <ReadingDialog truckId={truckId} reading={dialog.reading} onClose={() => setDialog(undefined)} />}
    </Section>
  );
}

function Miles({ reading: { miles, reportedMiles, isDoubted } }: { reading: OdometerReading }) {
  const { t } = useTranslation();
  return (
    <Group gap="xs">
      <Text fw={500}>{milesText(miles, t)}</Text>
      {isDoubted && <ToneBadge tone="warning">{t('trucks.odometer.notCounted')}</ToneBadge>}
      {miles !== reportedMiles && (
        <Text size="xs" c="dimmed">
          {t('trucks.odometer.was', { miles: milesText(reportedMiles, t) })}
        </Text>
      )}
    </Group>
  );
}
