import { Text } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Price } from '#shared/schemas/records/prices.ts';
import { formatAmount } from '#shared/values/money.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import type { Column } from '#office/components/lists/data-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { entryName, termsPhrases } from './price-texts.ts';

type Row = { size: string; entry: Price | undefined };
type PriceTableProps = { label: string; rows: Row[]; onEdit?: (size: string) => void };

export function PriceTable({ label, rows, onEdit }: PriceTableProps) {
  const { t } = useTranslation();
  const columns: (Column<Row> | false)[] = [
    {
      header: t('prices.entry'),
      card: 'title',
      nowrap: true,
      cell: ({ size }) => <Text fw={500}>{entryName(t, size)}</Text>,
    },
    {
      header: t('prices.price'),
      align: 'right',
      nowrap: true,
      cell: ({ entry }) => (entry?.price ? formatAmount(entry.price) : <Text c="dimmed">{t('prices.notSet')}</Text>),
    },
    {
      header: t('prices.includes'),
      cell: ({ size, entry }) =>
        entry && size !== 'relocate'
          ? termsPhrases(t, entry).map((phrase) => (
              <Text key={phrase} size="xs">
                {phrase}
              </Text>
            ))
          : null,
    },
    {
      header: t('prices.dryRunFee'),
      align: 'right',
      cell: ({ entry }) => entry?.dryRunFee && formatAmount(entry.dryRunFee),
    },
    onEdit !== undefined && {
      header: t('common.edit'),
      card: 'aside',
      width: 1,
      cell: ({ size }) => (
        <IconButton
          label={t('prices.set', { name: entryName(t, size) })}
          icon={IconPencil}
          onClick={() => onEdit(size)}
        />
      ),
    },
  ];
  return <DataTable label={label} rows={rows} rowKey={(row) => row.size} columns={columns} />;
}
