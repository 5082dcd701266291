import { Table, Text } from '@mantine/core';
import { groupBy } from 'es-toolkit/array';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chargeLabel, fromChargeLine } from '#shared/rules/money/bill-lines.ts';
import type { Allocation } from '#shared/schemas/money/books.ts';
import type { Item } from '#shared/schemas/money/invoices.ts';
import { formatCents, fromAmount, totalCents } from '#shared/values/money.ts';
import { formatPercent } from '#shared/values/percent.ts';
import { EntryLink } from '#office/features/money/books/index.ts';
import { methodWords } from '#office/features/money/payments/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import classes from './paper.module.css';

type TotalsTableProps = {
  items: Item[];
  sign?: 1 | -1;
  total: string;
  allocations: Allocation[];
  /** What the allocations leave. */
  rest: { label: string; amount: string };
};

export function TotalsTable({ items, sign = 1, total, allocations, rest }: TotalsTableProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const taxLines = items.flatMap(({ lines }) => lines.filter(({ kind }) => kind === 'tax').map(fromChargeLine));
  const taxes = groupBy(taxLines, (line) =>
    line.percent === undefined ? chargeLabel(t, line) : `${chargeLabel(t, line)} (${formatPercent(line.percent)})`,
  );

  return (
    <Table aria-label={t('invoices.items.totals')} className={classes.totals} withRowBorders={false}>
      <Table.Tbody>
        {taxLines.length > 0 && (
          <Row cents={fromAmount(total) - sign * totalCents(taxLines)}>{t('invoices.fields.subtotal')}</Row>
        )}
        {Object.entries(taxes).map(([name, lines]) => (
          <Row key={name} cents={sign * totalCents(lines) || 0}>
            {name}
          </Row>
        ))}
        <Row cents={fromAmount(total)} isBold>
          {t('invoices.fields.total')}
        </Row>
        {allocations.map(({ entryId, kind, number, method, reference, date, amount }, position) => (
          <Row key={position} cents={-fromAmount(amount)}>
            <EntryLink entry={{ id: entryId, kind, number }} />{' '}
            <Text span size="xs" c="dimmed">
              {[format.day(date), method && methodWords(t, { method, reference })].filter(Boolean).join(' · ')}
            </Text>
          </Row>
        ))}
        <Row cents={fromAmount(rest.amount)} isBold>
          {rest.label}
        </Row>
      </Table.Tbody>
    </Table>
  );
}

function Row({ cents, isBold, children }: { cents: number; isBold?: boolean; children: ReactNode }) {
  return (
    <Table.Tr fw={isBold ? 700 : undefined}>
      <Table.Td>{children}</Table.Td>
      <Table.Td className={classes.amount}>{formatCents(cents)}</Table.Td>
    </Table.Tr>
  );
}
