import { SimpleGrid } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { centsToCollect } from '#shared/rules/money/collecting.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { prepaymentInput } from '#shared/schemas/work/jobs/jobs.ts';
import { fromAmount, toAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useChangeParams } from '#office/lib/use-url-state.ts';
import { MoneyFields } from '../money-fields.tsx';
import { centsOf } from '../payment-words.ts';
import { likelyMethod } from './prepayments.ts';
import { Remainder } from './remainder.tsx';

function dueCentsOf(job: Job) {
  const cents = centsToCollect(job);
  return cents === null ? null : Math.max(0, cents - fromAmount(job.collectedAmount ?? '0'));
}

export function PrepayDialog({ job, onClose }: { job: Job; onClose: () => void }) {
  const { t } = useTranslation();
  const changeParams = useChangeParams();
  const dueCents = dueCentsOf(job);
  const [amount] = useState(dueCents ? toAmount(dueCents) : '');
  const form = useApiForm({
    schema: prepaymentInput,
    initialValues: { amount, method: likelyMethod(job.paymentMethod), reference: '' },
    send: (values, request) =>
      api.post('/api/payments', { body: { ...values, customerId: job.customerId ?? '', jobId: job.id }, ...request }),
    refresh: ['jobs'],
    failure: t('payments.receive.failed'),
    onSuccess() {
      onClose();
      changeParams({ prepaid: String(job.id) }, { replace: true });
    },
  });

  return (
    <FormDialog
      form={form}
      title={t('payments.prepay.forJob', { id: job.id })}
      submitLabel={t('payments.receive.save')}
      onClose={onClose}
    >
      <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="sm">
        <MoneyFields form={form} hasFocus />
      </SimpleGrid>
      <Remainder cents={centsOf(form.values.amount)} dueCents={dueCents} />
    </FormDialog>
  );
}
