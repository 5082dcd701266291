import { Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { CreditNote } from '#shared/schemas/money/invoices.ts';
import { fromAmount } from '#shared/values/money.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { CancelDialog, useEntryName } from '#office/features/money/books/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { ApplyCreditDialog } from './apply-credit-dialog.tsx';
import { ItemsTable } from './items-table.tsx';
import { BillTo, PdfButton, Provenance, VoidNotice } from './paper-parts.tsx';
import { TotalsTable } from './totals-table.tsx';

export default function CreditDialog({ id, onClose }: { id: number; onClose: () => void }) {
  const nameOf = useEntryName();
  const query = useQuery({
    queryKey: ['books', 'credit', id],
    queryFn: () => api.get('/api/credits/:id', { params: { id } }),
  });
  return (
    <Dialog title={nameOf(query.data ?? { kind: 'credit' })} onClose={onClose}>
      <QueryState query={query}>
        {(note) => (
          <>
            <CreditDetails note={note} />
            {!note.cancellation && <CreditActions note={note} />}
          </>
        )}
      </QueryState>
    </Dialog>
  );
}

function CreditDetails({ note }: { note: CreditNote }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { id, items, allocations, cause } = note;
  const why = [cause && t(`books.causes.${cause}`), note.reason].filter(Boolean).join(': ');
  // The reason of one by hand is its only line.
  const isItsLine = items.some(({ lines }) => lines.some(({ description }) => description === why));

  return (
    <Stack gap="sm">
      <VoidNotice paper={note} />
      <Facts>
        <BillTo label={t('invoices.fields.customer')} paper={note} />
        <Fact label={t('invoices.fields.date')}>{format.day(note.date)}</Fact>
        <Fact label={t('invoices.cancel.reason')}>{!isItsLine && why}</Fact>
      </Facts>
      <Group>
        <PdfButton url={apiUrl('/api/credits/:id/pdf', { params: { id } })} label={t('invoices.details.pdf')} />
      </Group>
      <div>
        <ItemsTable items={items} sign={-1} />
        <TotalsTable
          {...{ items, allocations }}
          sign={-1}
          total={note.amount}
          rest={{ label: t('invoices.fields.unused'), amount: note.open }}
        />
      </div>
      <Provenance paper={note} />
    </Stack>
  );
}

function CreditActions({ note }: { note: CreditNote }) {
  const { t } = useTranslation();
  const nameOf = useEntryName();
  const [action, setAction] = useState<'void' | 'apply'>();
  const close = () => setAction(undefined);
  const isByHand = note.items.every(({ kind }) => kind === 'other');
  const isUnused = fromAmount(note.open) > 0;
  if (!isByHand && !isUnused) return null;

  return (
    <DialogFooter>
      {isByHand && (
        <Button variant="default" c="red.9" onClick={() => setAction('void')}>
          {t('invoices.void.action')}
        </Button>
      )}
      {isUnused && <Button onClick={() => setAction('apply')}>{t('invoices.apply.title')}</Button>}
      {action === 'apply' && <ApplyCreditDialog note={note} onClose={close} />}
      {action === 'void' && (
        <CancelDialog
          title={t('invoices.void.creditTitle', { name: nameOf(note) })}
          submitLabel={t('invoices.void.action')}
          success={t('invoices.void.creditDone', { number: note.number })}
          failure={t('invoices.void.failed')}
          send={(body, request) => api.post('/api/credits/:id/void', { params: { id: note.id }, body, ...request })}
          onClose={close}
        >
          <Text>{t('invoices.void.creditEffect')}</Text>
        </CancelDialog>
      )}
    </DialogFooter>
  );
}
