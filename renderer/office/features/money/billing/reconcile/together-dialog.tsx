import { Alert, Text } from '@mantine/core';
import { useRef, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#shared/limits.ts';
import { chargeLabel } from '#shared/rules/money/bill-lines.ts';
import { billOf, servedAt } from '#shared/rules/money/billing.ts';
import { totalCents } from '#shared/rules/money/draft-bill.ts';
import { reconcileTogetherInput, type AwaitingJob } from '#shared/schemas/money/billing/billing.ts';
import { formatCents, fromAmount, toAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useBooks } from '#office/features/money/books/index.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { AmountsTable } from '../amounts-table.tsx';
import { BillWarnings } from '../bill-warnings.tsx';
import { BillingFields } from './billing-fields.tsx';
import {
  billingFields,
  billingValues,
  confirmGaps,
  firstMethod,
  jobNumbers,
  lacksPo,
  missingReferenceToast,
} from './billing-values.ts';
import { useSeenCharges } from './use-seen-charges.ts';

type TogetherDialogProps = { jobs: AwaitingJob[]; onBilled: () => void; onClose: () => void };

const chargesText = (jobs: AwaitingJob[]) =>
  JSON.stringify(jobs.toSorted((first, second) => first.id - second.id).map(({ id, charges }) => [id, charges]));

export function TogetherDialog({ jobs, onBilled, onClose }: TogetherDialogProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const { isEnabled } = useBooks();
  const jobIds = jobs.map((job) => job.id);
  const totalBy = (method: string) =>
    toAmount(totalCents(jobs.flatMap((job) => billOf(job, job.charges, method).lines)));
  const confirmChanges = useSeenCharges(chargesText(jobs), async () =>
    chargesText(await api.get('/api/reconciliation', { query: { ids: jobIds.join(','), limit: limits.listRows } })),
  );
  // The charges may change once more while a question is on screen.
  const approvedTotal = useRef<string>(undefined);

  const form = useApiForm({
    schema: reconcileTogetherInput,
    initialValues: billingValues(firstMethod(jobs, isEnabled)),
    toBody: (values) => ({ ...values, jobIds }),
    invalid: (errors, values) => missingReferenceToast(t, errors, values),
    send: (_body, request, values) =>
      api.post('/api/reconciliation', {
        body: { ...billingFields(values), jobIds, total: approvedTotal.current },
        files: { reconciliationFile: values.reconciliationFile },
        ...request,
      }),
    refresh: ['jobs'],
    success: (reconciled) => ({ title: t('billing.together.done', { count: reconciled.length }) }),
    failure: t('billing.dialog.failed'),
    onSuccess() {
      onBilled();
      onClose();
    },
  });
  const { billingMethod } = form.values;

  async function onSubmit(event: SyntheticEvent) {
    event.preventDefault();
    const values = form.getValues();
    const total = totalBy(values.billingMethod);
    const isReady = reconcileTogetherInput.safeParse({ ...values, jobIds }).success;
    if (isReady && !((await confirmGaps(t, jobs, values, isEnabled)) && (await confirmChanges(fromAmount(total)))))
      return;
    approvedTotal.current = total;
    form.submit();
  }

  const customerId = jobs[0]?.customerId ?? null;
  const bills = jobs.map((job) => ({ job, ...billOf(job, job.charges, billingMethod) }));
  const unpriced = bills
    .filter(({ problems }) => problems.includes('no-price') || problems.includes('no-dry-run-fee'))
    .map(({ job }) => job);
  const obstacle =
    (jobs.length === 0 && t('errors.already_settled')) ||
    (jobs.some((job) => job.customerId !== customerId) && t('billing.problems.oneCustomer')) ||
    (unpriced.length > 0 && t('billing.together.unpriced', { jobs: jobNumbers(unpriced) }));

  const rows = bills.map(({ job, lines }) => {
    const service = t(job.outcome ? 'common.dryRun' : `common.jobTypes.${job.type}`);
    return {
      label: `#${job.id} ${job.customerName ?? ''} · ${service} · ${format.instantDay(servedAt(job) ?? job.updatedAt)}`,
      detail: lines.map((line) => `${chargeLabel(t, line)} ${formatCents(line.cents)}`).join(' + '),
      amount: toAmount(totalCents(lines)),
    };
  });

  return (
    <FormDialog
      form={{ ...form, formProps: { ...form.formProps, onSubmit: (event) => void onSubmit(event) } }}
      title={t('billing.queue.together', { count: jobs.length })}
      submitLabel={t('billing.dialog.submit')}
      submitDisabled={!billingMethod || Boolean(obstacle)}
      onClose={onClose}
    >
      {obstacle && !form.isPending ? (
        <Alert color="yellow">{obstacle}</Alert>
      ) : (
        <Text c="dimmed">{t(isEnabled ? 'billing.together.hintInvoicing' : 'billing.together.hint')}</Text>
      )}
      {jobs.map((job) => (
        <BillWarnings key={job.id} job={job} warnings={job.warnings} isNamed />
      ))}
      <AmountsTable rows={rows} total={totalBy(billingMethod)} />
      <BillingFields
        form={form}
        customerId={customerId}
        bills={bills.map(({ job, lines }) => ({ jobId: job.id, cents: totalCents(lines) }))}
        asksForPo={jobs.some(lacksPo)}
      />
    </FormDialog>
  );
}
