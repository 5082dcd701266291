import { Anchor, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import type { Container } from '#shared/schemas/work/containers.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { boxPath } from '#office/lib/box-path.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { BoxStatusBadge, CustomerAndSite, useDaysFrom } from './box-place.tsx';

type BoxTableProps = {
  label: string;
  boxes: Container[];
  selection?: { selected: Container[]; onChange: (selected: Container[]) => void };
};

export function BoxTable({ label, boxes, selection }: BoxTableProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const navigate = useNavigate();
  const daysFrom = useDaysFrom();

  return (
    <DataTable
      label={label}
      rows={boxes}
      rowKey={(box) => box.id}
      onRowClick={(box) => void navigate(boxPath(box.id))}
      selection={selection && { ...selection, rowLabel: ({ number }) => t('boxPage.list.select', { number }) }}
      columns={[
        {
          header: t('boxPage.number'),
          card: 'title',
          nowrap: true,
          cell: (box) => (
            <Anchor component={Link} to={boxPath(box.id)} size="sm" fw={650}>
              {box.number}
            </Anchor>
          ),
        },
        { header: t('inventory.size'), nowrap: true, cell: (box) => box.size },
        { header: t('boxPage.where'), card: 'aside', cell: (box) => <BoxStatusBadge status={box.status} /> },
        { header: t('inventory.customer'), cell: (box) => box.customerId && <CustomerAndSite {...box} /> },
        {
          header: t('boxPage.lastMoved'),
          nowrap: true,
          cell: ({ movedAt, createdAt }) =>
            movedAt ? (
              <>
                {format.instantDay(movedAt)}{' '}
                <Text span inherit c="dimmed">
                  · {daysFrom(movedAt)}
                </Text>
              </>
            ) : (
              <Text span inherit c="dimmed">
                {t('boxPage.listedOn', { date: format.instantDay(createdAt) })}
              </Text>
            ),
        },
      ]}
    />
  );
}
