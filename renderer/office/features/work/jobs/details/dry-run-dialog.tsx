import { NativeSelect, Text, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { dryRunInput } from '#shared/schemas/dispatch/field-work.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { dryRunReasons } from '#shared/values/job-kinds.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';

export function DryRunDialog({ job, onClose }: { job: Job; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: dryRunInput,
    initialValues: { reason: 'blocked', notes: '' },
    async send(body, request) {
      const params = { id: job.id };
      await api.post('/api/jobs/:id/dry-run', { params, body, ...request });
      return api.get('/api/jobs/:id/follow-up', { params });
    },
    refresh: ['jobs'],
    success: ({ jobId, isWorkedOn }) => ({
      title: isWorkedOn ? t('conflicts.followUp.alreadyWorked', { id: jobId }) : t('jobs.dryRun.done'),
    }),
    failure: t('common.error'),
    onSuccess: onClose,
  });

  return (
    <FormDialog form={form} size="md" title={t('jobs.dryRun.action')} submitLabel={t('common.save')} onClose={onClose}>
      <Text>{t('jobs.dryRun.explanation')}</Text>
      <NativeSelect
        data-autofocus
        label={t('jobs.fields.dryRunReason')}
        data={dryRunReasons.map((value) => ({ value, label: t(`common.dryRunReasons.${value}`) }))}
        {...form.getInputProps('reason')}
      />
      <Textarea label={t('jobs.fields.notes')} autosize minRows={2} {...form.getInputProps('notes')} />
    </FormDialog>
  );
}
