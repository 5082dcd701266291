import { Alert, Stack } from '@mantine/core';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { awaitsReconciling } from '#shared/rules/money/billing.ts';
import { weightRule } from '#shared/values/job-kinds.ts';
import type { QueryOf } from '#common/api-types.ts';
import { api } from '#common/api.ts';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { SaveAndNextButton } from '#office/components/forms/save-buttons.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useBooksQuery } from '#office/features/money/books/index.ts';
import { TicketPhoto } from '#office/features/work/photos/index.ts';
import { toast } from '#office/lib/toast.tsx';
import { BillWarnings } from '../bill-warnings.tsx';
import { documentCount, DocumentList } from '../document-list.tsx';
import { billQuery, type Bill } from './bill-query.ts';
import { BillingFields } from './billing-fields.tsx';
import { lacksPo } from './billing-values.ts';
import { typedTotalCents } from './draft-lines.ts';
import { JobSummary } from './job-summary.tsx';
import { LineEditor } from './line-editor.tsx';
import classes from './reconcile-dialog.module.css';
import { useReconcileForm, type Navigation } from './use-reconcile-form.ts';
import { WeightField } from './weight-field.tsx';

type ReconcileDialogProps = Pick<Navigation, 'goTo'> & {
  jobId: number;
  /** "Save and Next" stays among the jobs that these match. */
  filters: QueryOf<'get', '/api/reconciliation'>;
  /** For a blank price, from a caller that knows better than the fixed estimate for its size. */
  priceEstimate?: string;
};

export function ReconcileDialog({ jobId, filters, priceEstimate, goTo }: ReconcileDialogProps) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const books = useBooksQuery();
  const bill = useQuery(billQuery(jobId));
  // The form starts from the first bill that it is given, so that must never be one from before a reopening.
  useEffect(() => () => queryClient.removeQueries(billQuery(jobId)), [queryClient, jobId]);

  async function findNextId() {
    try {
      const [next] = await api.get('/api/reconciliation', { query: { ...filters, after: jobId, limit: 1 } });
      if (next) await queryClient.prefetchQuery(billQuery(next.id));
      return next?.id ?? null;
    } catch (error) {
      toast.failure(t('billing.dialog.nextFailed'), error);
      return null;
    }
  }

  // The first method goes by whether invoicing is on, so the form waits to know, and starts over if that changes.
  if (bill.data && books.isFetched) {
    const key = String(books.data?.isEnabled ?? false);
    const navigation = { findNextId, goTo };
    return <BillForm key={key} bill={bill.data} navigation={navigation} priceEstimate={priceEstimate} />;
  }
  return (
    <Dialog title={t('billing.dialog.title', { id: jobId })} size={1080} onClose={() => goTo(null)}>
      <QueryState query={bill}>{() => null}</QueryState>
    </Dialog>
  );
}

type BillFormProps = { bill: Bill; navigation: Navigation; priceEstimate?: string };

function BillForm({ bill, navigation, priceEstimate }: BillFormProps) {
  const { t } = useTranslation();
  const { job } = bill;
  const form = useReconcileForm(bill, navigation);
  const isGone = !awaitsReconciling(job) && !form.isPending && !form.isSaved;
  const isWeighed = job.status === 'completed' && weightRule(job.type) !== 'none';
  const cannotSave = !form.values.billingMethod || isGone;

  return (
    <FormDialog
      form={form}
      title={t('billing.dialog.title', { id: job.id })}
      size={1080}
      submitLabel={t('billing.dialog.submit')}
      submitDisabled={cannotSave}
      onClose={() => navigation.goTo(null)}
      actions={
        <SaveAndNextButton
          label={t('billing.dialog.saveAndNext')}
          disabled={cannotSave || form.isPending}
          onClick={form.saveAndGoOn}
        />
      }
    >
      {isGone && (
        <Alert color="yellow">
          {job.isReconciled
            ? t('errors.already_reconciled', { id: job.id, name: job.reconciledByName ?? t('billing.system') })
            : t('billing.problems.notBillable')}
        </Alert>
      )}
      <div className={classes.columns}>
        <Stack gap="sm">
          <JobSummary job={job} />
          <Slot name="job.alerts" job={job} />
          {!isGone && <BillWarnings job={job} warnings={bill.draft.warnings} onDaysCharged={form.addToTypedDays} />}
          <LineEditor bill={bill} form={form} priceEstimate={priceEstimate} />
          <BillingFields
            form={form}
            customerId={job.customerId}
            bills={[{ jobId: job.id, cents: typedTotalCents(form.lines) }]}
            asksForPo={lacksPo(bill.draft)}
          />
          {documentCount(job) > 0 && <DocumentList job={job} />}
        </Stack>
        <Stack gap="xs">
          <TicketPhoto job={job} />
          {isWeighed && <WeightField job={job} form={form} />}
          {isWeighed && !isGone && <Slot name="reconcile.load" job={job} />}
          {!isGone && <Slot name="reconcile.extras" job={job} />}
        </Stack>
      </div>
    </FormDialog>
  );
}
