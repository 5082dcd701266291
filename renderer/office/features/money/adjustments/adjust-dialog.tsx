import { Alert, Checkbox, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chargeArithmetic, chargeLabel, fromChargeLine } from '#shared/rules/money/bill-lines.ts';
import { adjustmentInput, adjustmentSource, type Adjustment } from '#shared/schemas/money/adjustments.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { api, type RequestOptions } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { AmountsTable } from '#office/features/money/billing/index.ts';
import { useBooks, useEntryName } from '#office/features/money/books/index.ts';
import { errorMessage } from '#office/lib/error-message.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useAdjustmentPreview, type Source } from './preview.ts';

const TYPING_PAUSE_MS = 250;

type AdjustDialogProps = {
  jobId: number;
  /** Without one, the clerk types a weight. */
  source?: Source;
  /** For a weight that another feature holds, and must hear the answer to. */
  send?: (answer: { invoiceNow: boolean; difference?: string }, request: RequestOptions) => Promise<Adjustment | null>;
  onClose: () => void;
  /** What the adjustment is for. */
  children: ReactNode;
};

export function AdjustDialog({ jobId, source, send, onClose, children }: AdjustDialogProps) {
  const { t } = useTranslation();
  const nameOf = useEntryName();
  const { isIssuingPaused } = useBooks();
  const form = useApiForm({
    schema: adjustmentInput,
    initialValues: { weight: '', scaleTicketNumber: '', invoiceNow: false },
    toBody: (values) => ({ ...values, ...source }),
    send(body, request): Promise<Adjustment | null> {
      const answer = { invoiceNow: body.invoiceNow && canInvoice, difference: shown?.difference };
      if (send) return send(answer, request);
      return api.post('/api/jobs/:id/adjustments', { params: { id: jobId }, body: { ...body, ...answer }, ...request });
    },
    refresh: ['jobs', 'conflicts'],
    success: (made) => ({
      title: t('adjustments.done', { id: jobId }),
      message: made?.entry ? t('adjustments.issued', { name: nameOf(made.entry) }) : undefined,
    }),
    failure: t('adjustments.failed'),
    onSuccess: onClose,
  });
  const { weight, invoiceNow } = form.values;
  const [settledWeight] = useDebouncedValue(weight, TYPING_PAUSE_MS);
  const preview = useAdjustmentPreview(jobId, source ?? { weight: settledWeight });
  const shown: Adjustment | undefined = weight === settledWeight && preview.isSuccess ? preview.data : undefined;
  const canInvoice: boolean = shown !== undefined && fromAmount(shown.difference) > 0 && !isIssuingPaused;
  // A weight that cannot be read may be submitted, which is how the clerk is told what is wrong with it.
  const awaitsPreview = !shown && adjustmentSource.safeParse(source ?? { weight }).success;

  return (
    <FormDialog
      form={form}
      title={t('adjustments.title', { id: jobId })}
      submitLabel={t('adjustments.submit')}
      submitDisabled={awaitsPreview}
      size="md"
      onClose={onClose}
    >
      <Text>{children}</Text>
      {!source && (
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
          <TextInput
            label={t('billing.ticket.weight')}
            required
            data-autofocus
            inputMode="decimal"
            autoComplete="off"
            {...form.getInputProps('weight')}
          />
          <TextInput
            label={t('adjustments.ticketNumber')}
            autoComplete="off"
            {...form.getInputProps('scaleTicketNumber')}
          />
        </SimpleGrid>
      )}
      {preview.error && !form.isPending && <Alert color="yellow">{errorMessage(preview.error)}</Alert>}
      {shown && <Difference adjustment={shown} isInvoicedNow={canInvoice && invoiceNow} />}
      {shown && canInvoice && (
        <Checkbox
          label={t('adjustments.invoiceNow', { amount: formatAmount(shown.waiting) })}
          {...form.getInputProps('invoiceNow', { type: 'checkbox' })}
        />
      )}
    </FormDialog>
  );
}

function Difference({ adjustment, isInvoicedNow }: { adjustment: Adjustment; isInvoicedNow: boolean }) {
  const { t } = useTranslation();
  const { lines, keptLines, difference, total, effect } = adjustment;
  const rows = lines.map((line) => ({
    label: chargeLabel(t, line),
    detail: chargeArithmetic(t, fromChargeLine(line)),
    amount: line.amount,
  }));
  const kept = keptLines.map((line) => `${chargeLabel(t, line)} ${formatAmount(line.amount)}`).join(', ');
  return (
    <>
      {rows.length > 0 && <AmountsTable rows={rows} total={difference} totalLabel={t('adjustments.difference')} />}
      {kept && <Alert color="yellow">{t('adjustments.kept', { lines: kept })}</Alert>}
      <Text role="status">
        {t(`adjustments.effects.${isInvoicedNow ? 'invoiced' : effect}`, { total: formatAmount(total) })}
      </Text>
    </>
  );
}
