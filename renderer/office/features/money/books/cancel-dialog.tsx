import { Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { cancelInput } from '#shared/schemas/money/books.ts';
import type { RequestOptions } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';

type CancelDialogProps = {
  title: string;
  submitLabel: string;
  /** The titles of the toasts. */
  success: string;
  failure: string;
  /** The reason at first. */
  reason?: string;
  send: (body: { reason: string; date: string }, request: RequestOptions) => Promise<unknown>;
  onClose: () => void;
  /** What will follow, and any fields of the caller's own. */
  children?: ReactNode;
};

/** Asks why, and as of when, an entry is voided or reversed. */
export function CancelDialog({ success, failure, reason = '', send, children, ...dialog }: CancelDialogProps) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: cancelInput,
    initialValues: { reason, date: '' },
    send: (body, { idempotencyKey }) => send(body, { idempotencyKey }),
    refresh: ['jobs'],
    success: { title: success },
    failure,
    onSuccess: dialog.onClose,
  });

  return (
    <FormDialog form={form} size="md" {...dialog}>
      {children}
      <Textarea label={t('invoices.cancel.reason')} required data-autofocus {...form.getInputProps('reason')} />
      <TextInput
        type="date"
        max="2099-12-31"
        label={t('invoices.cancel.date')}
        description={t('invoices.cancel.dateHint')}
        {...form.getInputProps('date')}
      />
    </FormDialog>
  );
}
