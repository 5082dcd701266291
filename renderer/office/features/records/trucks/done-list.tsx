import { Button, Title } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { DoneDue } from '#shared/schemas/records/trucks.ts';
import { apiUrl } from '#common/api-request.ts';
import type { Column } from '#office/components/lists/data-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { useCan } from '#office/lib/session.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { milesText } from './words.ts';

const FIRST_ROWS = 10;

export function DoneList({ truckId, onUndo }: { truckId: number; onUndo: (id: number) => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const can = useCan();
  const url = apiUrl('/api/trucks/:id/done', { params: { id: truckId } });
  const list = usePagedList({ topic: 'trucks', url, inUrl: false, firstPageSize: String(FIRST_ROWS) });
  if (list.rows.length === 0) return null;

  const columns: (Column<DoneDue> | false)[] = [
    { header: t('trucks.due.what'), card: 'title', cell: ({ name }) => name },
    { header: t('trucks.done.day'), cell: ({ day }) => format.day(day) },
    { header: t('trucks.odometer.title'), cell: ({ miles }) => (miles === null ? null : milesText(miles, t)) },
    { header: t('trucks.done.by'), cell: ({ userName }) => userName },
    can('dispatch.write') && {
      header: t('common.actions'),
      card: 'aside',
      width: 1,
      cell: ({ id, canUndo }) =>
        canUndo && (
          <Button size="xs" variant="default" onClick={() => onUndo(id)}>
            {t('trucks.done.undo')}
          </Button>
        ),
    },
  ];

  return (
    <>
      <Title order={3}>{t('trucks.done.title')}</Title>
      <DataTable label={t('trucks.done.title')} rows={list.rows} rowKey={({ id }) => id} columns={columns} />
      {(list.total ?? 0) > FIRST_ROWS && <Pager list={list} />}
    </>
  );
}
