import { Alert, Text, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { reopenInput } from '#shared/schemas/money/billing/billing.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useInBooks } from './in-books.tsx';

type ReopenDialogProps = { job: Job; reason?: string; onClose: () => void; onReopened?: () => void };

export function ReopenDialog({ job, reason = '', onClose, onReopened }: ReopenDialogProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const charged = useInBooks([job])(job);
  const form = useApiForm({
    schema: reopenInput,
    initialValues: { reason },
    send: (body, request) => api.post('/api/reconciliation/:id/reopen', { params: { id: job.id }, body, ...request }),
    refresh: ['jobs'],
    success: { title: t('billing.reopen.done') },
    failure: t('billing.reopen.failed'),
    onSuccess() {
      onClose();
      onReopened?.();
    },
  });

  return (
    <FormDialog
      form={form}
      title={t('billing.reopen.title', { id: job.id })}
      submitLabel={t('billing.reopen.action')}
      size="md"
      onClose={onClose}
    >
      <Text>{t('billing.reopen.explanation')}</Text>
      {charged?.entry && <Alert color="yellow">{t('billing.reopen.credits', { number: charged.entry.number })}</Alert>}
      {charged?.isWaiting && <Text>{t('billing.reopen.stopsWaiting')}</Text>}
      {job.exportedAt && (
        <Alert color="yellow">{t('billing.reopen.wasExported', { day: format.instantDay(job.exportedAt) })}</Alert>
      )}
      <Textarea label={t('billing.reopen.reason')} required data-autofocus {...form.getInputProps('reason')} />
    </FormDialog>
  );
}
