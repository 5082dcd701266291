import { List } from '@mantine/core';
import { sumBy } from 'es-toolkit/math';
import { useTranslation } from 'react-i18next';
import type { Invoice } from '#shared/schemas/money/invoices.ts';
import { formatCents, fromAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { CancelDialog } from '#office/features/money/books/index.ts';

export function VoidInvoiceDialog({ invoice, onClose }: { invoice: Invoice; onClose: () => void }) {
  const { t } = useTranslation();
  const { id, number, allocations } = invoice;
  const kinds = invoice.items.filter(({ creditedById }) => !creditedById).map(({ kind }) => kind);
  const jobCount = kinds.filter((kind) => kind === 'job').length;
  const paidCents = sumBy(allocations, ({ kind, amount }) => (kind === 'payment' ? fromAmount(amount) : 0));
  const effects = [
    t('invoices.void.keepsNumber'),
    jobCount > 0 && t('invoices.void.jobsWait', { count: jobCount }),
    kinds.includes('adjustment') && t('invoices.void.adjustmentsWait'),
    kinds.some((kind) => kind === 'rent' || kind === 'extra-days') && t('invoices.void.rentWaits'),
    kinds.includes('other') && t('invoices.void.linesGo'),
    paidCents > 0 && t('invoices.void.paymentsFreed', { amount: formatCents(paidCents) }),
    allocations.some(({ kind }) => kind === 'write-off') && t('invoices.void.writeOffUndone'),
  ].filter((effect) => effect !== false);

  return (
    <CancelDialog
      title={t('invoices.void.title', { number })}
      submitLabel={t('invoices.void.submit')}
      success={t('invoices.void.done', { number })}
      failure={t('invoices.void.failed')}
      send={(body, request) => api.post('/api/invoices/:id/void', { params: { id }, body, ...request })}
      onClose={onClose}
    >
      <List size="sm" spacing={4}>
        {effects.map((effect) => (
          <List.Item key={effect}>{effect}</List.Item>
        ))}
      </List>
    </CancelDialog>
  );
}
