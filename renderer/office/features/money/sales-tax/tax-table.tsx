import { Stack, Text } from '@mantine/core';
import { IconReceiptTax } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { SalesTaxReport, TaxFigures } from '#shared/schemas/money/sales-tax.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { formatPercent } from '#shared/values/percent.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';

type Row = Partial<TaxFigures>;

export function TaxTable({ report: { taxes, unassignedTax } }: { report: SalesTaxReport }) {
  const { t } = useTranslation();
  const hasUnassigned = fromAmount(unassignedTax) !== 0;
  const hasUntaxed = taxes.some(({ untaxedSales }) => fromAmount(untaxedSales) !== 0);
  const rows: Row[] = hasUnassigned ? [...taxes, { name: t('salesTax.unassigned'), tax: unassignedTax }] : taxes;
  if (rows.length === 0) return <EmptyState icon={IconReceiptTax} title={t('salesTax.empty')} />;

  const amounts = (figure: 'taxableSales' | 'exemptSales' | 'untaxedSales' | 'tax') => ({
    header: t(`salesTax.figures.${figure}`),
    cell: (row: Row) => row[figure] && formatAmount(row[figure]),
    align: 'right' as const,
  });

  return (
    <>
      <DataTable
        label={t('salesTax.byTax')}
        rows={rows}
        rowKey={({ taxId, percent }) => `${taxId} ${percent}`}
        columns={[
          { header: t('salesTax.figures.name'), cell: ({ name }) => name, card: 'title' },
          { header: t('taxes.percent'), cell: ({ percent }) => percent && formatPercent(percent), align: 'right' },
          amounts('taxableSales'),
          amounts('exemptSales'),
          hasUntaxed && amounts('untaxedSales'),
          amounts('tax'),
        ]}
      />
      <Stack gap={2} c="dimmed">
        {taxes.length > 0 && <Text size="xs">{t('salesTax.notes.rounding')}</Text>}
        {hasUntaxed && <Text size="xs">{t('salesTax.notes.untaxed')}</Text>}
        {hasUnassigned && <Text size="xs">{t('salesTax.notes.unassigned')}</Text>}
      </Stack>
    </>
  );
}
