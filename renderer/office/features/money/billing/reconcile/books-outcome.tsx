import { Checkbox, NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useQueries, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { formatCents, fromAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { useBooks } from '#office/features/money/books/index.ts';
import { methodOptions } from '#office/features/money/payments/index.ts';
import { bindBilling, goesInBooks, type BillingForm } from './billing-values.ts';

/** `cents` is undefined while an amount is half typed. */
export type BilledSum = { jobId: number; cents: number | undefined };

/** What the bill lacks is `short` if any of its jobs has money, and otherwise `assumed` to be paid. */
function useMoney(bills: BilledSum[]) {
  const replies = useQueries({
    queries: bills.map(({ jobId: id }) => ({
      queryKey: ['books', 'job-money', id],
      queryFn: () => api.get('/api/jobs/:id/money', { params: { id } }),
    })),
  });
  const isKnown = replies.every(({ data }) => data) && bills.every(({ cents }) => cents !== undefined);
  const hasPayment = replies.some(({ data }) => data?.hasPayment);
  const billed = bills.reduce((sum, { cents = 0 }) => sum + cents, 0);
  const received = replies.reduce((sum, { data }) => sum + fromAmount(data?.available ?? '0'), 0);
  const [lacking, over] = isKnown ? [Math.max(0, billed - received), Math.max(0, received - billed)] : [0, 0];
  return { isKnown, billed, received, over, short: hasPayment ? lacking : 0, assumed: hasPayment ? 0 : lacking };
}

type BooksOutcomeProps = { form: BillingForm; customerId: number; bills: BilledSum[] };

/** With invoicing on: what the chosen method will do, and the money that goes with it. */
export function BooksOutcome({ form, customerId, bills }: BooksOutcomeProps) {
  const { t } = useTranslation();
  const { billingMethod: method, shortfallReceived } = form.values;
  const { isIssuingPaused } = useBooks();
  const money = useMoney(bills);
  const { data: customer } = useQuery({
    queryKey: ['customers', customerId],
    queryFn: () => api.get('/api/customers/:id', { params: { id: customerId } }),
  });
  const cycle = customer?.billingCycle;
  const isPaid = money.isKnown && (method === 'paid' || method === 'credit-card');
  const recorded = money.assumed + (shortfallReceived ? money.short : 0);

  function outcome() {
    if (!goesInBooks(method)) return method && t(`billing.outcome.${method === 'invoice' ? 'quickBooks' : 'outside'}`);
    if (method === 'account' && cycle !== 'per-job') return cycle && t(`billing.outcome.${cycle}`);
    if (!money.isKnown) return undefined;
    if (money.billed === 0) return t('billing.outcome.zero');
    if (isIssuingPaused) return t('billing.outcome.paused');
    if (method === 'account') return t('billing.outcome.atOnce');
    if (recorded === 0) return t('billing.outcome.withMoney');
    return t('billing.outcome.withPayment', { amount: formatCents(recorded) });
  }

  const sentences = [
    money.received > 0 && t('billing.outcome.received', { amount: formatCents(money.received) }),
    outcome(),
    goesInBooks(method) && money.over > 0 && t('billing.outcome.over', { amount: formatCents(money.over) }),
  ].filter(Boolean);

  return (
    <>
      {sentences.length > 0 && <Text role="status">{sentences.join(' ')}</Text>}
      {isPaid && money.short > 0 && (
        <Checkbox
          label={t('billing.outcome.shortfallReceived', { amount: formatCents(money.short) })}
          description={t('billing.outcome.shortfallOwed')}
          checked={shortfallReceived}
          onChange={(event) => form.setValues({ shortfallReceived: event.currentTarget.checked })}
        />
      )}
      {isPaid && method === 'paid' && recorded > 0 && (
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
          <NativeSelect
            label={t('billing.outcome.paidBy')}
            data={[{ value: '', label: t('billing.outcome.asBooked') }, ...methodOptions(t)]}
            {...bindBilling(form, 'paidBy')}
          />
          <TextInput
            label={t('billing.outcome.paymentReference')}
            autoComplete="off"
            {...bindBilling(form, 'paymentReference')}
          />
        </SimpleGrid>
      )}
    </>
  );
}
