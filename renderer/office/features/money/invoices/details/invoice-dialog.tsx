import { Button, Group, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Invoice } from '#shared/schemas/money/invoices.ts';
import { formatAmount } from '#shared/values/money.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { useChangeParams } from '#office/lib/use-url-state.ts';
import NewCreditDialog from '../forms/new-credit-dialog.tsx';
import { InvoiceStatus } from '../invoice-status.tsx';
import { ItemsTable } from './items-table.tsx';
import { BillTo, PdfButton, Provenance, VoidNotice } from './paper-parts.tsx';
import { TotalsTable } from './totals-table.tsx';
import { VoidInvoiceDialog } from './void-invoice-dialog.tsx';

export default function InvoiceDialog({ id, onClose }: { id: number; onClose: () => void }) {
  const { t } = useTranslation();
  const query = useQuery({
    queryKey: ['books', 'invoice', id],
    queryFn: () => api.get('/api/invoices/:id', { params: { id } }),
  });
  return (
    <Dialog title={`${t('books.kinds.invoice')} ${query.data?.number ?? ''}`} size="xl" onClose={onClose}>
      <QueryState query={query}>
        {(invoice) => (
          <>
            <InvoiceDetails invoice={invoice} />
            {invoice.status !== 'void' && <InvoiceActions invoice={invoice} />}
          </>
        )}
      </QueryState>
    </Dialog>
  );
}

function InvoiceDetails({ invoice }: { invoice: Invoice }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { id, items, total, allocations, balance } = invoice;
  const pdfUrl = (tickets?: true) => apiUrl('/api/invoices/:id/pdf', { params: { id }, query: { tickets } });
  const hasLoads = items.some(({ ticketNumber, weightLbs }) => ticketNumber || weightLbs);

  return (
    <Stack gap="sm">
      <VoidNotice paper={invoice} />
      <Facts columns={4}>
        <BillTo label={t('invoices.fields.billTo')} paper={invoice} />
        <Fact label={t('invoices.fields.date')}>{format.day(invoice.date)}</Fact>
        <Fact label={t('invoices.fields.due')}>{format.day(invoice.dueDate)}</Fact>
        <Fact label={t('invoices.fields.status')}>
          <InvoiceStatus invoice={invoice} />
        </Fact>
        <Fact label={t('invoices.fields.balance')}>
          <strong>{formatAmount(balance)}</strong>
        </Fact>
        <Fact label={t('invoices.fields.po')}>{invoice.reference}</Fact>
      </Facts>
      <Group gap="xs">
        <PdfButton url={pdfUrl()} label={t('invoices.details.pdf')} />
        {hasLoads && <PdfButton url={pdfUrl(true)} label={t('invoices.details.pdfWithTickets')} />}
      </Group>
      <div>
        <ItemsTable items={items} marksCredited={invoice.status !== 'void'} />
        <TotalsTable
          {...{ items, total, allocations }}
          rest={{ label: t('invoices.fields.balance'), amount: balance }}
        />
      </div>
      <Provenance paper={invoice} />
    </Stack>
  );
}

function InvoiceActions({ invoice }: { invoice: Invoice }) {
  const { t } = useTranslation();
  const changeParams = useChangeParams();
  const [action, setAction] = useState<'void' | 'credit' | 'write-off'>();
  const close = () => setAction(undefined);
  const { id, customerId, status } = invoice;

  return (
    <DialogFooter>
      <Button variant="default" c="red.9" onClick={() => setAction('void')}>
        {t('invoices.void.action')}
      </Button>
      {status === 'open' && (
        <Button variant="default" onClick={() => setAction('write-off')}>
          {t('invoices.details.writeOff')}
        </Button>
      )}
      <Button variant="default" onClick={() => setAction('credit')}>
        {t('invoices.details.credit')}
      </Button>
      {status === 'open' && (
        <Button onClick={() => changeParams({ pay: String(customerId), payInvoice: String(id) })}>
          {t('invoices.details.receivePayment')}
        </Button>
      )}
      {action === 'void' && <VoidInvoiceDialog invoice={invoice} onClose={close} />}
      {action && action !== 'void' && (
        <NewCreditDialog customerId={customerId} against={{ invoice, kind: action }} onClose={close} onIssued={close} />
      )}
    </DialogFooter>
  );
}
