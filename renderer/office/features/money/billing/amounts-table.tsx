import { Table, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { formatAmount } from '#shared/values/money.ts';

type AmountsTableProps = {
  rows: { label: string; detail?: string; amount: string }[];
  total: string;
  totalLabel?: string;
};

export function AmountsTable({ rows, total, totalLabel }: AmountsTableProps) {
  const { t } = useTranslation();
  return (
    <Table aria-label={t('billing.fields.charges')} horizontalSpacing={0} verticalSpacing={6}>
      <Table.Tbody>
        {rows.map(({ label, detail, amount }, position) => (
          <Table.Tr key={position}>
            <Table.Td>
              {label}
              <Text size="xs" c="dimmed">
                {detail}
              </Text>
            </Table.Td>
            <Table.Td ta="right" pl="xs" style={{ whiteSpace: 'nowrap' }}>
              {formatAmount(amount)}
            </Table.Td>
          </Table.Tr>
        ))}
        <Table.Tr fw={700}>
          <Table.Td>{totalLabel ?? t('billing.lines.total')}</Table.Td>
          <Table.Td ta="right">{formatAmount(total)}</Table.Td>
        </Table.Tr>
      </Table.Tbody>
    </Table>
  );
}
