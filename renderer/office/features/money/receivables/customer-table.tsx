import { Anchor, Group } from '@mantine/core';
import { IconCash, IconFileText } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { agingColumns, type CustomerAging } from '#shared/schemas/money/receivables.ts';
import { fromAmount } from '#shared/values/money.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import type { Column } from '#office/components/lists/data-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { useChangeParams } from '#office/lib/use-url-state.ts';
import { figureOf } from './figures.ts';
import { StatementDialog } from './statement-dialog.tsx';

type CustomerTableProps = { rows: CustomerAging[]; asOf: string; onOpen: (row: CustomerAging) => void };

export function CustomerTable({ rows, asOf, onOpen }: CustomerTableProps) {
  const { t } = useTranslation();
  const changeParams = useChangeParams();
  const [stated, setStated] = useState<{ id: number; name: string }>();

  const columns: Column<CustomerAging>[] = [
    {
      header: t('customers.one'),
      card: 'title',
      cell: (row) => (
        <Anchor
          component="button"
          inherit
          fw={600}
          ta="left"
          style={{ overflowWrap: 'anywhere' }}
          onClick={() => onOpen(row)}
        >
          {row.customerName}
        </Anchor>
      ),
    },
    ...agingColumns.map((column): Column<CustomerAging> => ({
      header: t(`receivables.columns.${column}`),
      align: 'right',
      nowrap: true,
      cell: (row) => (fromAmount(row[column]) === 0 ? null : figureOf(row, column)),
    })),
    {
      header: t('receivables.columns.total'),
      align: 'right',
      nowrap: true,
      card: 'aside',
      cell: (row) => <b>{figureOf(row, 'total')}</b>,
    },
    {
      header: t('common.actions'),
      align: 'right',
      width: 1,
      card: 'footer',
      cell: ({ customerId: id, customerName: name }) => (
        <Group gap={0} justify="flex-end" wrap="nowrap">
          <IconButton
            label={t('receivables.statement.one')}
            icon={IconFileText}
            onClick={() => setStated({ id, name })}
          />
          <IconButton
            label={t('receivables.receivePayment')}
            icon={IconCash}
            onClick={() => changeParams({ pay: String(id) })}
          />
        </Group>
      ),
    },
  ];

  return (
    <>
      <DataTable
        label={t('receivables.views.customers')}
        rows={rows}
        rowKey={(row) => row.customerId}
        onRowClick={onOpen}
        columns={columns}
      />
      {stated && <StatementDialog customer={stated} asOf={asOf} onClose={() => setStated(undefined)} />}
    </>
  );
}
