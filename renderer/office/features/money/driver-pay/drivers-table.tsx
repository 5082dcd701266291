import { Anchor, Badge, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { payParts } from '#shared/rules/money/driver-pay/line-words.ts';
import type { PayPeriod, PaySummary } from '#shared/schemas/money/driver-pay.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';

export function DriversTable({ period, onOpen }: { period: PayPeriod; onOpen: (sheet: PaySummary) => void }) {
  const { t } = useTranslation();
  if (period.sheets.length === 0) return <EmptyState title={t('driverPay.problems.noSheet')} />;

  const driver = (sheet: PaySummary) => (
    <Group gap="xs">
      <Anchor component="button" type="button" fw={600} ta="left" onClick={() => onOpen(sheet)}>
        {sheet.name}
      </Anchor>
      {sheet.problems > 0 && <Badge color="yellow">{t('driverPay.notices.badge', { count: sheet.problems })}</Badge>}
    </Group>
  );

  return (
    <>
      <DataTable
        label={t('driverPay.period.byDriver')}
        rows={period.sheets}
        rowKey={({ driverId }) => driverId}
        onRowClick={onOpen}
        columns={[
          { header: t('driverPay.driver'), cell: driver, card: 'title' },
          { header: t('driverPay.figures.jobs'), cell: ({ jobs }) => jobs, align: 'right' },
          { header: t('driverPay.figures.dryRuns'), cell: ({ dryRuns }) => dryRuns || null, align: 'right' },
          ...payParts.map((part) => ({
            header: t(`driverPay.figures.${part}`),
            cell: (sheet: PaySummary) => (fromAmount(sheet[part]) === 0 ? null : formatAmount(sheet[part])),
            align: 'right' as const,
          })),
          {
            header: t('driverPay.figures.gross'),
            cell: ({ gross }) => <b>{formatAmount(gross)}</b>,
            align: 'right',
            card: 'aside',
          },
        ]}
      />
      <Text fw={600} ta="right" px="sm">
        {t('driverPay.period.total', { total: formatAmount(period.total) })}
      </Text>
    </>
  );
}
