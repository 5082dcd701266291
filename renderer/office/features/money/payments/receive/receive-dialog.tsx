import { Alert, SimpleGrid, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Entry } from '#shared/schemas/money/books.ts';
import { formatAmount, formatCents, fromAmount } from '#shared/values/money.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { MoneyFields } from '../money-fields.tsx';
import { PayerFinder } from '../payer-finder.tsx';
import { centsOf, methodWords } from '../payment-words.ts';
import { SpreadTable } from '../spread-table.tsx';
import type { StartingPoint } from '../spread.ts';
import { WithCustomer } from '../with-customer.tsx';
import { UnusedCredit } from './unused-credit.tsx';
import { useReceiveForm } from './use-receive-form.ts';

type ReceiveProps = { invoiceId?: number; onClose: () => void };

export default function ReceiveDialog({ customerId, ...props }: ReceiveProps & { customerId?: number }) {
  const { t } = useTranslation();
  if (!customerId) return <ReceiveForm {...props} />;
  return (
    <WithCustomer customerId={customerId} title={t('payments.receive.title')} onClose={props.onClose}>
      {(start) => <ReceiveForm start={start} {...props} />}
    </WithCustomer>
  );
}

/** Opened for one customer it closes when it is saved. Otherwise it is ready for the next check. */
function ReceiveForm({ start, invoiceId, onClose }: ReceiveProps & { start?: StartingPoint }) {
  const { t } = useTranslation();
  const [saved, setSaved] = useState<Entry[]>([]);
  const onSaved = start ? onClose : (payment: Entry) => setSaved((earlier) => [payment, ...earlier]);
  const form = useReceiveForm(onSaved, start, invoiceId);
  const { name, customerId, notice, amount, spread } = form.values;

  return (
    <FormDialog
      form={form}
      size={760}
      title={t('payments.receive.title')}
      submitLabel={t('payments.receive.save')}
      onClose={onClose}
    >
      <PayerFinder
        typed={name}
        isChosen={customerId !== null}
        error={form.errors.customerId}
        onType={form.typePayer}
        onChoose={form.choosePayer}
      />
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm">
        <MoneyFields form={form} hasFocus={start !== undefined} />
      </SimpleGrid>
      {notice && (
        <Alert color="yellow" p="xs">
          {notice}
        </Alert>
      )}
      {customerId ? (
        <>
          <UnusedCredit
            key={customerId}
            customerId={customerId}
            open={spread.open}
            onApplied={(open) => {
              if (form.getValues().customerId === customerId) form.setFieldValue('spread.open', open);
            }}
          />
          <SpreadTable
            cents={centsOf(amount)}
            spread={spread}
            onChange={(next) => form.setFieldValue('spread', next)}
          />
        </>
      ) : saved.length > 0 ? (
        <SavedSoFar payments={saved} />
      ) : (
        <Text c="dimmed">{t('payments.receive.hint')}</Text>
      )}
    </FormDialog>
  );
}

/** To tick off against the stack. */
function SavedSoFar({ payments }: { payments: Entry[] }) {
  const { t } = useTranslation();
  const total = formatCents(payments.reduce((sum, { amount }) => sum + fromAmount(amount), 0));
  return (
    <div>
      <Text fw={600}>{t('payments.receive.soFar', { count: payments.length, total })}</Text>
      {payments.map((payment) => (
        <Text key={payment.id} c="dimmed">
          {[formatAmount(payment.amount), methodWords(t, payment), payment.customerName].join(' · ')}
        </Text>
      ))}
    </div>
  );
}
