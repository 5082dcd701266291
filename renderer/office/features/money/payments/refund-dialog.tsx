import { SimpleGrid, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Entry } from '#shared/schemas/money/books.ts';
import { refundInput } from '#shared/schemas/money/payments.ts';
import { formatAmount, fromAmount, toAmount, totalCents } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { toast } from '#office/lib/toast.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useToday } from '#office/lib/use-format.ts';
import { focusField, MoneyFields } from './money-fields.tsx';
import { PayerFinder, type Payer } from './payer-finder.tsx';
import { creditsIn } from './spread.ts';
import { WithCustomer } from './with-customer.tsx';

export default function RefundDialog({ customerId, onClose }: { customerId?: number; onClose: () => void }) {
  const { t } = useTranslation();
  if (!customerId) return <RefundForm onClose={onClose} />;
  return (
    <WithCustomer customerId={customerId} title={t('payments.refund.title')} onClose={onClose}>
      {({ name, open }) => {
        const cents = totalCents(creditsIn(open));
        return <RefundForm start={{ customerId, name, amount: cents > 0 ? toAmount(cents) : '' }} onClose={onClose} />;
      }}
    </WithCustomer>
  );
}

/** Out of what is unused of one payment, even a prepayment. */
export function RefundOfPayment({ payment, onClose }: { payment: Entry; onClose: () => void }) {
  const { customerId, customerName: name, open: amount, method } = payment;
  return (
    <RefundForm start={{ customerId, name, amount, method: method ?? 'check' }} payment={payment} onClose={onClose} />
  );
}

type RefundFormProps = {
  start?: { customerId: number; name: string; amount: string; method?: string };
  payment?: Entry;
  onClose: () => void;
};

function RefundForm({ start, payment, onClose }: RefundFormProps) {
  const { t } = useTranslation();
  const blank = { customerId: 0, name: '', amount: '', method: 'check', reference: '', date: useToday(), note: '' };
  const form = useApiForm({
    schema: refundInput,
    initialValues: { ...blank, ...start },
    toBody: ({ name: _name, ...values }) => ({ ...values, paymentId: payment?.id }),
    validate: ({ customerId }) => ({ customerId: !customerId && t('payments.find.choose') }),
    send: (body, request) => api.post('/api/refunds', { body, ...request }),
    refresh: ['jobs'],
    success: { title: t('payments.refund.saved') },
    failure: t('payments.refund.failed'),
    onSuccess: onClose,
  });
  const { customerId, name } = form.values;

  function choose(finding: Promise<Payer | undefined>) {
    focusField(form, 'amount');
    finding.then(
      (payer) =>
        payer
          ? form.setValues({ customerId: payer.customerId, name: payer.name })
          : form.setFieldError('customerId', t('payments.find.none')),
      (error: unknown) => toast.failure(t('common.error'), error),
    );
  }

  return (
    <FormDialog
      form={form}
      size="md"
      title={t('payments.refund.title')}
      submitLabel={t('payments.refund.save')}
      onClose={onClose}
    >
      {payment ? (
        <Text>{t('payments.refund.ofPayment', { name, amount: formatAmount(payment.open) })}</Text>
      ) : (
        <PayerFinder
          typed={name}
          isChosen={customerId !== 0}
          error={form.errors.customerId}
          onType={(typed) => {
            form.setValues({ name: typed, customerId: 0 });
            form.clearFieldError('customerId');
          }}
          onChoose={choose}
        />
      )}
      {!payment && customerId !== 0 && <Refundable customerId={customerId} />}
      <SimpleGrid cols={2} spacing="sm">
        <MoneyFields form={form} hasFocus={start !== undefined} />
      </SimpleGrid>
      <TextInput label={t('payments.fields.note')} {...form.getInputProps('note')} />
      <Text size="xs" c="dimmed">
        {t('payments.refund.hint')}
      </Text>
    </FormDialog>
  );
}

function Refundable({ customerId: id }: { customerId: number }) {
  const { t } = useTranslation();
  const { data } = useQuery({
    queryKey: ['books', 'refundable', id],
    queryFn: () => api.get('/api/customers/:id/balance', { params: { id } }),
  });
  if (!data) return null;
  return (
    <Text>
      {t('payments.refund.credit', { amount: formatAmount(data.credit) })}{' '}
      {fromAmount(data.prepaid) > 0 && t('payments.refund.prepaid', { amount: formatAmount(data.prepaid) })}
    </Text>
  );
}
