import { Alert, Anchor, Group, Table, Text } from '@mantine/core';
import { IconAlertTriangle, IconCircleCheckFilled } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { receivableRows, salesRows, tieText, type FigureRow } from '#shared/rules/money/month-words.ts';
import type { MonthRecord } from '#shared/schemas/money/accounting.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { Section } from '#office/components/pages/section.tsx';

export function Receivables({ record }: { record: MonthRecord }) {
  const { t } = useTranslation();
  return (
    <Section title={t('accounting.figures.receivables')}>
      <Figures rows={receivableRows(t, record)} />
      {fromAmount(record.receivables.difference) === 0 ? (
        <Group gap="xs" wrap="nowrap" data-tone="success">
          <IconCircleCheckFilled size={20} color="var(--tone)" />
          <Anchor component={Link} to={`/invoices/owed?asOf=${record.to}`} size="sm" flex={1}>
            {tieText(t, record)}
          </Anchor>
        </Group>
      ) : (
        <Alert color="red" py="xs" icon={<IconAlertTriangle />}>
          {tieText(t, record)}
        </Alert>
      )}
    </Section>
  );
}

export function Sales({ record }: { record: MonthRecord }) {
  const { t } = useTranslation();
  return (
    <Section title={t('accounting.figures.sales')}>
      {record.sales.length > 0 ? (
        <Figures rows={salesRows(t, record)} />
      ) : (
        <Text c="dimmed">{t('accounting.figures.noSales')}</Text>
      )}
    </Section>
  );
}

function Figures({ rows }: { rows: FigureRow[] }) {
  return (
    <Table verticalSpacing={4} horizontalSpacing={0} highlightOnHover={false}>
      <Table.Tbody>
        {rows.map(({ label, amount, isSum }) => (
          <Table.Tr key={label} fw={isSum ? 600 : undefined}>
            <Table.Td style={{ overflowWrap: 'anywhere' }}>{label}</Table.Td>
            <Table.Td ta="right" style={{ whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}>
              {formatAmount(amount)}
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
