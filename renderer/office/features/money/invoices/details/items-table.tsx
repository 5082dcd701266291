import { Anchor, Table, Text } from '@mantine/core';
import { groupBy } from 'es-toolkit/array';
import { useTranslation } from 'react-i18next';
import { chargeArithmetic, fromChargeLine } from '#shared/rules/money/bill-lines.ts';
import { itemLineLabel } from '#shared/rules/money/book-items.ts';
import type { Item } from '#shared/schemas/money/invoices.ts';
import { formatCents } from '#shared/values/money.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { useChangeParams } from '#office/lib/use-url-state.ts';
import { haulOf, placeOf } from '../item-words.ts';
import classes from './paper.module.css';

/** `sign` is -1 for a credit note, whose amounts read better without their minus. */
type ItemsTableProps = { items: Item[]; sign?: 1 | -1; marksCredited?: boolean };

/** What was charged, by site and PO. Tax is left to the totals. */
export function ItemsTable({ items, ...shown }: ItemsTableProps) {
  const { t } = useTranslation();
  if (items.length === 0) return null;
  const label = t(shown.sign === -1 ? 'invoices.items.credited' : 'billing.fields.charges');
  // The prefix keeps a place that reads as a number from being sorted first.
  const groups = Object.entries(groupBy(items, (item) => ` ${placeOf(t, item)}`));

  return (
    <Table aria-label={label} className={classes.items} withRowBorders={false}>
      {groups.map(([place, ofPlace]) => (
        <Table.Tbody key={place}>
          <Table.Tr>
            <Table.Th colSpan={2} scope="rowgroup">
              {place.trim() || (groups.length > 1 ? t('books.itemKinds.other') : label)}
            </Table.Th>
          </Table.Tr>
          {ofPlace.map((item) => (
            <ItemRows key={item.id} item={item} {...shown} />
          ))}
        </Table.Tbody>
      ))}
    </Table>
  );
}

function ItemRows({ item, sign = 1, marksCredited }: { item: Item } & Omit<ItemsTableProps, 'items'>) {
  const { t } = useTranslation();
  const format = useFormat();
  const lines = item.lines.map(fromChargeLine).filter(({ kind, cents }) => kind !== 'tax' && cents !== 0);
  const credited = marksCredited && item.creditedById && (
    <ToneBadge tone="neutral">{t('invoices.items.credited')}</ToneBadge>
  );

  return (
    <>
      {item.jobId && (
        <Table.Tr data-starts-item>
          <Table.Td colSpan={2}>
            <JobLink jobId={item.jobId} /> · {[format.day(item.day), haulOf(t, item)].filter(Boolean).join(' · ')}{' '}
            {credited}
          </Table.Td>
        </Table.Tr>
      )}
      {lines.map((line, position) => (
        <Table.Tr key={position} data-starts-item={(!item.jobId && position === 0) || undefined}>
          <Table.Td pl={item.jobId ? 'xl' : undefined}>
            {itemLineLabel(t, item, line)} {!item.jobId && credited}
            <Text size="xs" c="dimmed">
              {chargeArithmetic(t, line)}
            </Text>
          </Table.Td>
          <Table.Td className={classes.amount}>{formatCents(sign * line.cents)}</Table.Td>
        </Table.Tr>
      ))}
    </>
  );
}

function JobLink({ jobId }: { jobId: number }) {
  const { t } = useTranslation();
  const changeParams = useChangeParams();
  function open() {
    // If the job is open already, it lies under this dialog.
    const isOpen = new URLSearchParams(window.location.search).get('job') === String(jobId);
    changeParams(isOpen ? { invoice: null, credit: null } : { job: String(jobId) });
  }
  return (
    <Anchor component="button" type="button" inherit fw={600} onClick={open}>
      {t('invoices.items.job', { id: jobId })}
    </Anchor>
  );
}
