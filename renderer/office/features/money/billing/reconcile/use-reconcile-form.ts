import { useRef, useState, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { reconcileInput } from '#shared/schemas/money/billing/billing.ts';
import { toAmount } from '#shared/values/money.ts';
import { ApiError } from '#common/api-error.ts';
import { api } from '#common/api.ts';
import { asksForNext } from '#office/components/forms/save-buttons.tsx';
import { useBooks } from '#office/features/money/books/index.ts';
import { errorMessage } from '#office/lib/error-message.ts';
import { toast } from '#office/lib/toast.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import type { Bill } from './bill-query.ts';
import {
  billingFields,
  billingValues,
  confirmGaps,
  firstMethod,
  missingReferenceToast,
  type BillingValues,
} from './billing-values.ts';
import { centsOf, draftLines, keptEdits, sentLine, typedTotalCents, type LineEdits } from './draft-lines.ts';
import { useSeenCharges } from './use-seen-charges.ts';

/** `weight` is a correction that has been typed and not yet saved. */
type Values = BillingValues & LineEdits & { weight: string | null };

export type Navigation = { findNextId: () => Promise<number | null>; goTo: (jobId: number | null) => void };

export function useReconcileForm({ job, draft }: Bill, { findNextId, goTo }: Navigation) {
  const { t } = useTranslation();
  const { isEnabled } = useBooks();
  const confirmChanges = useSeenCharges(
    draft.stamp,
    async () => (await api.get('/api/reconciliation/:id/bill', { params: { id: job.id } })).stamp,
  );
  // The bill may change once more while a question is on screen.
  const approvedStamp = useRef(draft.stamp);
  const opensNext = useRef(false);
  const [isSaved, setSaved] = useState(false);
  const linesOf = (values: Values) => draftLines({ job, draft }, values);
  const toBody = (values: Values) => ({ ...values, lines: linesOf(values).map(sentLine) });
  const initialValues: Values = {
    ...billingValues(firstMethod([job], isEnabled), job),
    ...keptEdits(draft),
    weight: null,
  };

  const form = useApiForm({
    schema: reconcileInput,
    initialValues,
    toBody,
    validate: ({ weight }) => ({ weight: weight !== null && t('billing.ticket.weightUnsaved') }),
    invalid: (errors, values) => missingReferenceToast(t, errors, values),
    async send({ lines }, request, values) {
      await api.post('/api/reconciliation/:id', {
        params: { id: job.id },
        body: { ...billingFields(values), lines, version: job.version, stamp: approvedStamp.current },
        files: { reconciliationFile: values.reconciliationFile },
        ...request,
      });
      setSaved(true);
      return opensNext.current ? findNextId() : null;
    },
    refresh: ['jobs'],
    success: { title: t('billing.dialog.reconciled'), message: t('billing.dialog.reconciledMessage') },
    failure: t('billing.dialog.failed'),
    onSuccess: goTo,
    onError(error) {
      if (error instanceof ApiError) form.setErrors(error.fields);
      const message = t('billing.dialog.failedBecause', { reason: errorMessage(error) });
      toast.error({ title: t('billing.dialog.failed'), message });
      return true;
    },
  });

  async function save(andOpenNext: boolean) {
    const values = form.getValues();
    const isReady = values.weight === null && reconcileInput.safeParse(toBody(values)).success;
    const waiting = { ...job, charges: draft.workedOut, warnings: draft.warnings };
    if (isReady && !(await confirmGaps(t, [waiting], values, isEnabled))) return;
    if (isReady && !(await confirmChanges(typedTotalCents(linesOf(values)) ?? 0))) return;
    approvedStamp.current = draft.stamp;
    opensNext.current = andOpenNext;
    form.submit();
  }

  /** A worked-out line follows the ready date by itself, and a typed one does not. */
  function addToTypedDays(cents: number) {
    const { changedAmounts } = form.getValues();
    const kind = 'extra-days';
    const amount = changedAmounts[kind];
    if (amount === undefined) return;
    const sum = Math.max(0, (centsOf({ kind, amount }) ?? 0) + cents);
    form.setValues({ changedAmounts: { ...changedAmounts, [kind]: toAmount(sum) } });
  }

  function onSubmit(event: SyntheticEvent<HTMLFormElement, SubmitEvent>) {
    event.preventDefault();
    void save(asksForNext(event));
  }

  return {
    ...form,
    formProps: { ...form.formProps, onSubmit },
    lines: linesOf(form.values),
    isSaved,
    addToTypedDays,
    saveAndGoOn: () => void save(true),
  };
}

export type ReconcileForm = ReturnType<typeof useReconcileForm>;
