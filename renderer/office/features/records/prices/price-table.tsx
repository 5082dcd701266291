import { Anchor, Text } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Price } from '#shared/schemas/records/prices.ts';
import { formatAmount } from '#shared/values/money.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import type { Column } from '#office/components/lists/data-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { customerPath } from '#office/lib/customer-path.ts';
import type { Entry } from './entries.ts';
import classes from './price-book.module.css';
import { entryName, termsPhrases } from './price-texts.ts';

export type PriceRow = { entry: Entry; price: Price | undefined; customerName?: string | null };
type PriceTableProps = { label: string; rows: PriceRow[]; onEdit?: (entry: Entry) => void };

const keyOf = ({ entry }: PriceRow) => JSON.stringify([entry.customerId, entry.siteId, entry.size, entry.material]);

/** Prices one to a line. */
export function PriceTable({ label, rows, onEdit }: PriceTableProps) {
  const { t } = useTranslation();
  const nameOf = ({ entry, customerName }: PriceRow) =>
    [entryName(t, entry.size, entry.material), customerName, entry.siteAddress].filter(Boolean).join(', ');

  const columns: (Column<PriceRow> | false)[] = [
    rows.some((row) => row.customerName) && {
      header: t('prices.customer'),
      cell: ({ entry, customerName }) =>
        entry.customerId && (
          <Anchor component={Link} to={customerPath(entry.customerId)} size="sm">
            {customerName}
          </Anchor>
        ),
    },
    {
      header: t('prices.entry'),
      card: 'title',
      cell: ({ entry }) => (
        <>
          <Text fw={500}>{entryName(t, entry.size, entry.material)}</Text>
          {entry.siteAddress && (
            <Text size="xs" c="dimmed">
              {t('prices.atSite', { address: entry.siteAddress })}
            </Text>
          )}
        </>
      ),
    },
    {
      header: t('prices.price'),
      align: 'right',
      nowrap: true,
      cell: ({ price }) => (price?.price ? formatAmount(price.price) : <Text c="dimmed">{t('prices.notSet')}</Text>),
    },
    {
      header: t('prices.includes'),
      width: 260,
      cell: ({ price }) =>
        price && price.size !== 'relocate'
          ? termsPhrases(t, price).map((phrase) => (
              <Text key={phrase} size="xs">
                {phrase}
              </Text>
            ))
          : null,
    },
    {
      header: t('prices.dryRunFee'),
      align: 'right',
      cell: ({ price }) => price?.dryRunFee && formatAmount(price.dryRunFee),
    },
    onEdit !== undefined && {
      header: t('common.edit'),
      card: 'aside',
      width: 1,
      cell: (row) => (
        <IconButton
          label={t('prices.set', { name: nameOf(row) })}
          icon={IconPencil}
          onClick={() => onEdit(row.entry)}
        />
      ),
    },
  ];
  return (
    <div className={onEdit && classes.editable}>
      <DataTable<PriceRow>
        label={label}
        rows={rows}
        rowKey={keyOf}
        columns={columns}
        onRowClick={onEdit && ((row) => onEdit(row.entry))}
      />
    </div>
  );
}
