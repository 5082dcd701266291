import { skipToken, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { useFormat } from '#office/lib/use-format.ts';

/** A customer's standing invoices, the latest first, each with its `option` for a list. */
export function useInvoiceChoices(customerId: number | undefined, status?: 'open') {
  const { t } = useTranslation();
  const format = useFormat();
  const { data } = useQuery({
    queryKey: ['books', 'invoice-choices', customerId, status],
    queryFn: customerId ? () => api.get('/api/invoices', { query: { customerId, status, brief: true } }) : skipToken,
  });
  return data
    ?.filter((invoice) => invoice.status !== 'void')
    .map((invoice) => {
      const { id, number, date, total, balance } = invoice;
      const amounts = { total: formatAmount(total), balance: formatAmount(balance) };
      const label = t('invoices.credit.choice', { number, date: format.day(date), ...amounts });
      return { ...invoice, option: { value: String(id), label } };
    });
}
