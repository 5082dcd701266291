import { Anchor, Stack, Table } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Fragment } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Deposit } from '#shared/schemas/money/deposits.ts';
import { formatAmount, formatCents, fromAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { UndoButton } from '#office/features/money/cash-ups/index.ts';
import { methodWords } from '#office/features/money/payments/index.ts';
import { useFormat } from '#office/lib/use-format.ts';

export function DepositDialog({ id, onClose }: { id: number; onClose: () => void }) {
  const { t } = useTranslation();
  const query = useQuery({
    queryKey: ['accounting', 'deposit', id],
    queryFn: () => api.get('/api/deposits/:id', { params: { id } }),
  });
  return (
    <Dialog title={t('deposits.numbered', { id })} size={700} onClose={onClose}>
      <QueryState query={query}>
        {(deposit) => (
          <>
            <Stack>
              <DepositFacts deposit={deposit} />
              <DepositList deposit={deposit} />
            </Stack>
            <DialogFooter>
              <UndoButton of="deposits" record={deposit} onUndone={onClose} />
              <Slot name="cash.slip" of="deposits" id={id} />
            </DialogFooter>
          </>
        )}
      </QueryState>
    </Dialog>
  );
}

function DepositFacts({ deposit }: { deposit: Deposit }) {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <Facts columns={3}>
      <Fact label={t('deposits.total')}>
        <b>{formatAmount(deposit.total)}</b>
      </Fact>
      <Fact label={t('cashUps.date')}>{format.day(deposit.date)}</Fact>
      <Fact label={t('deposits.recordedBy')}>{deposit.createdByName}</Fact>
      <Fact label={t('deposits.cashUps')} wide>
        {deposit.cashUpIds.length > 0 &&
          deposit.cashUpIds.map((id, position) => (
            <Fragment key={id}>
              {position > 0 && ', '}
              <Anchor component={Link} to={`/accounting/cash-ups?cashUp=${id}`} inherit>
                #{id}
              </Anchor>
            </Fragment>
          ))}
      </Fact>
      <Fact label={t('cashUps.note')} wide>
        {deposit.note}
      </Fact>
    </Facts>
  );
}

function DepositList({ deposit: { lines, fee, total } }: { deposit: Deposit }) {
  const { t } = useTranslation();
  const sumRow = (label: string, cents: number) => (
    <Table.Tr>
      <Table.Th scope="row" colSpan={2}>
        {label}
      </Table.Th>
      <Table.Td ta="right" fw={600}>
        {formatCents(cents)}
      </Table.Td>
    </Table.Tr>
  );
  return (
    <Table aria-label={t('deposits.list')}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t('payments.fields.method')}</Table.Th>
          <Table.Th>{t('cashUps.check.payer')}</Table.Th>
          <Table.Th ta="right">{t('cashUps.check.amount')}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {lines.map((line, position) => (
          <Table.Tr key={position}>
            <Table.Td>{methodWords(t, line)}</Table.Td>
            <Table.Td>{line.payer}</Table.Td>
            <Table.Td ta="right">{formatAmount(line.amount)}</Table.Td>
          </Table.Tr>
        ))}
        {fromAmount(fee) > 0 && sumRow(t('deposits.fee'), -fromAmount(fee))}
        {sumRow(t('deposits.total'), fromAmount(total))}
      </Table.Tbody>
    </Table>
  );
}
