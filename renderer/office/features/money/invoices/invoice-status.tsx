import { useTranslation } from 'react-i18next';
import type { ListedInvoice } from '#shared/schemas/money/invoices.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { useToday } from '#office/lib/use-format.ts';

const tones = {
  open: 'info',
  overdue: 'danger',
  paid: 'success',
  credited: 'neutral',
  'written-off': 'warning',
  void: 'neutral',
} as const;

export function InvoiceStatus({ invoice }: { invoice: Pick<ListedInvoice, 'status' | 'settledAs' | 'dueDate'> }) {
  const { t } = useTranslation();
  const today = useToday();
  const status =
    invoice.status === 'open' && invoice.dueDate < today ? 'overdue' : (invoice.settledAs ?? invoice.status);
  return <ToneBadge tone={tones[status]}>{t(`invoices.statuses.${status}`)}</ToneBadge>;
}
