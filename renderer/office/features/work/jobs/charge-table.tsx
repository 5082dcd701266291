import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chargeArithmetic, chargeLabel } from '#shared/rules/money/bill-lines.ts';
import type { BillLine } from '#shared/rules/money/draft-bill.ts';
import { formatCents } from '#shared/values/money.ts';
import classes from './charge-table.module.css';

/** A job's price, line by line. Its children are `ChargeRow`s. */
export function ChargeTable({ total, children }: { total: ReactNode; children: ReactNode }) {
  const { t } = useTranslation();
  return (
    <table className={classes.table}>
      <tbody>{children}</tbody>
      <tfoot>
        <tr>
          <th scope="row">{t('jobs.quote.total')}</th>
          <td>{total}</td>
        </tr>
      </tfoot>
    </table>
  );
}

type ChargeRowProps = { line: BillLine; isWaived?: boolean; children?: ReactNode };

/** `children` follow the line's name and its arithmetic. */
export function ChargeRow({ line, isWaived, children }: ChargeRowProps) {
  const { t } = useTranslation();
  return (
    <tr>
      <th scope="row">
        <div className={classes.words}>
          {chargeLabel(t, line)}
          <Text span size="xs" c="dimmed" className={classes.words}>
            {chargeArithmetic(t, line)}
            {children}
          </Text>
        </div>
      </th>
      <td>{isWaived ? t('jobs.quote.waived') : formatCents(line.cents)}</td>
    </tr>
  );
}
