import { Alert, Anchor, Button, Stack, Table, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Entry } from '#shared/schemas/money/books.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { CancelDialog, EntryLink } from '#office/features/money/books/index.ts';
import { customerPath } from '#office/lib/customer-path.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { methodWords } from '../payment-words.ts';
import { RefundOfPayment } from '../refund-dialog.tsx';
import { ApplyDialog } from './apply-dialog.tsx';
import { ReverseDialog } from './reverse-dialog.tsx';

/** A payment, or a refund. */
export default function PaymentDialog({ id, onClose }: { id: number; onClose: () => void }) {
  const { t } = useTranslation();
  const query = useQuery({
    queryKey: ['books', 'payment', id],
    queryFn: () => api.get('/api/books/entries/:id', { params: { id } }),
  });

  return (
    <Dialog title={t(`books.kinds.${query.data?.kind ?? 'payment'}`)} size={760} onClose={onClose}>
      <QueryState query={query}>
        {(entry) => (
          <>
            <Stack>
              <Cancellation entry={entry} />
              <EntryFacts entry={entry} />
              <Allocations entry={entry} />
            </Stack>
            {entry.kind === 'payment' && <PaymentButtons payment={entry} />}
            {entry.kind === 'refund' && !entry.cancellation && <VoidRefund refund={entry} />}
          </>
        )}
      </QueryState>
    </Dialog>
  );
}

function Cancellation({ entry: { kind, cancellation } }: { entry: Entry }) {
  const { t } = useTranslation();
  const format = useFormat();
  if (!cancellation) return null;
  const { date, cause, reason } = cancellation;
  const title = t(kind === 'payment' ? 'payments.entry.reversedOn' : 'payments.entry.voidedOn', {
    date: format.day(date),
  });
  return (
    <Alert color="red" title={title}>
      {[...new Set([cause && t(`books.causes.${cause}`), reason])].filter(Boolean).join(' · ')}
    </Alert>
  );
}

function EntryFacts({ entry }: { entry: Entry }) {
  const { t } = useTranslation();
  const format = useFormat();
  const openJob = useOpenJob();
  const jobId = entry.waitsForJobId ?? entry.jobId;
  const recorded = [
    entry.cause && t(`books.causes.${entry.cause}`),
    entry.createdByName,
    format.instant(entry.createdAt),
  ];

  return (
    <Facts columns={3}>
      <Fact label={t('payments.fields.customer')}>
        <Anchor component={Link} to={customerPath(entry.customerId)} inherit>
          {entry.customerName}
        </Anchor>
      </Fact>
      <Fact label={t('payments.fields.amount')}>
        <b>{formatAmount(entry.amount)}</b>
      </Fact>
      <Fact label={t('payments.fields.method')}>{methodWords(t, entry)}</Fact>
      <Fact label={t('payments.fields.date')}>{format.day(entry.date)}</Fact>
      <Fact label={t('payments.entry.trueDate')}>{entry.trueDate && format.day(entry.trueDate)}</Fact>
      <Fact label={t('payments.entry.job')}>
        {jobId && (
          <Anchor component="button" type="button" inherit onClick={() => openJob(jobId)}>
            {t('jobs.numbered', { id: jobId })}
          </Anchor>
        )}
      </Fact>
      <Fact label={t('payments.entry.recorded')}>{recorded.filter(Boolean).join('\n')}</Fact>
      <Slot name="payment.facts" entryId={entry.id} />
      <Fact label={t('payments.fields.note')} wide>
        {entry.reason}
      </Fact>
    </Facts>
  );
}

function Allocations({ entry: { kind, allocations, open, waitsForJobId } }: { entry: Entry }) {
  const { t } = useTranslation();
  const format = useFormat();
  const title = t(kind === 'payment' ? 'payments.entry.paid' : 'payments.entry.outOf');
  const rest =
    kind !== 'payment' ? 'payments.entry.owedBack' : waitsForJobId ? 'payments.entry.waits' : 'payments.entry.unused';

  return (
    <>
      {allocations.length > 0 && (
        <Table aria-label={title}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>{title}</Table.Th>
              <Table.Th>{t('payments.fields.date')}</Table.Th>
              <Table.Th ta="right">{t('payments.fields.amount')}</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {allocations.map((row, position) => (
              <Table.Tr key={position}>
                <Table.Td>
                  <EntryLink entry={{ ...row, id: row.entryId }} /> {methodWords(t, row) && `(${methodWords(t, row)})`}
                </Table.Td>
                <Table.Td>{format.day(row.date)}</Table.Td>
                <Table.Td ta="right">{formatAmount(row.amount)}</Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      )}
      {fromAmount(open) > 0 && <Text fw={600}>{t(rest, { amount: formatAmount(open), id: waitsForJobId })}</Text>}
    </>
  );
}

function PaymentButtons({ payment }: { payment: Entry }) {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<'apply' | 'refund' | 'reverse'>();
  const props = { payment, onClose: () => setDialog(undefined) };

  return (
    <>
      <DialogFooter>
        {!payment.cancellation && (
          <Button variant="subtle" color="red" onClick={() => setDialog('reverse')}>
            {t('payments.reverse.action')}
          </Button>
        )}
        {fromAmount(payment.open) > 0 &&
          (['refund', 'apply'] as const).map((name) => (
            <Button key={name} variant="default" onClick={() => setDialog(name)}>
              {t(`payments.${name}.action`)}
            </Button>
          ))}
        <Slot name="payment.receipt" paymentId={payment.id} look="buttons" />
      </DialogFooter>
      {dialog === 'apply' && <ApplyDialog {...props} />}
      {dialog === 'refund' && <RefundOfPayment {...props} />}
      {dialog === 'reverse' && <ReverseDialog {...props} />}
    </>
  );
}

function VoidRefund({ refund }: { refund: Entry }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <DialogFooter>
        <Button variant="subtle" color="red" onClick={() => setOpen(true)}>
          {t('payments.refund.void')}
        </Button>
      </DialogFooter>
      {isOpen && (
        <CancelDialog
          title={t('payments.refund.void')}
          submitLabel={t('payments.refund.void')}
          success={t('payments.refund.voided')}
          failure={t('payments.refund.voidFailed')}
          send={(body, request) => api.post('/api/refunds/:id/void', { params: { id: refund.id }, body, ...request })}
          onClose={() => setOpen(false)}
        >
          <Text>{t('payments.refund.voidEffect', { amount: formatAmount(refund.amount) })}</Text>
        </CancelDialog>
      )}
    </>
  );
}
