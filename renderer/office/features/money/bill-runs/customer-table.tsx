import { Anchor, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { BilledCustomer } from '#shared/schemas/money/bill-runs.ts';
import { formatAmount } from '#shared/values/money.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { customerPath } from '#office/lib/customer-path.ts';

type CustomerTableProps = {
  customers: BilledCustomer[];
  ticked: BilledCustomer[];
  onTick: (ticked: BilledCustomer[]) => void;
};

const chargeKinds = ['job', 'adjustment', 'rent', 'extra-days'] as const;

const nameOf = ({ customerId, customerName, warnings }: BilledCustomer) => (
  <>
    <Anchor component={Link} to={customerPath(customerId)} inherit>
      {customerName}
    </Anchor>
    {warnings.map(({ kind, message }) => (
      <Text key={kind} size="xs" c="dimmed" maw={420}>
        {message}
      </Text>
    ))}
  </>
);

export function CustomerTable({ customers, ticked, onTick }: CustomerTableProps) {
  const { t } = useTranslation();
  const chargesOf = ({ charges, credits, credited }: BilledCustomer) =>
    chargeKinds
      .filter((kind) => charges[kind] > 0)
      .map((kind): string => t(`billRuns.charges.${kind}`, { count: charges[kind] }))
      .concat(credits > 0 ? t('billRuns.charges.credit', { total: formatAmount(credited) }) : [])
      .join(', ');

  return (
    <DataTable
      label={t('billRuns.toIssue')}
      rows={customers}
      rowKey={({ customerId }) => customerId}
      selection={{
        selected: ticked,
        onChange: onTick,
        rowLabel: ({ customerName: name }) => t('billRuns.tick', { name }),
      }}
      columns={[
        { header: t('billRuns.customer'), cell: nameOf, card: 'title' },
        { header: t('billRuns.for'), cell: chargesOf },
        { header: t('billRuns.invoices'), cell: ({ invoices }) => invoices, align: 'right' },
        { header: t('billRuns.total'), cell: ({ total }) => formatAmount(total), align: 'right', card: 'aside' },
      ]}
    />
  );
}
