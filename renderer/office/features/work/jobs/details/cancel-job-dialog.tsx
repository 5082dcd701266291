import { Box, Button, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { api } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { LaterVisits } from '../later-visits.tsx';

export function CancelJobDialog({ job, onClose }: { job: Job; onClose: () => void }) {
  const { t } = useTranslation();
  const cancel = useAction({
    async run(scope: 'this' | 'later') {
      if (scope === 'later') return api.post('/api/jobs/:id/stop-series', { params: { id: job.id } });
      await api.put('/api/jobs/:id', { params: { id: job.id }, body: { status: 'cancelled', version: job.version } });
      return { cancelled: 1 };
    },
    refresh: ['jobs'],
    success: ({ cancelled }) => ({ title: t('jobs.cancel.done', { count: cancelled }) }),
    failure: t('jobs.statusFailed'),
    onSuccess: onClose,
  });

  return (
    <Dialog
      title={job.isRecurring ? t('jobs.cancel.stop') : t('jobs.cancel.title', { id: job.id })}
      size={520}
      onClose={onClose}
    >
      <Text>{t(job.isRecurring ? 'jobs.cancel.seriesMessage' : 'jobs.cancel.message')}</Text>
      {job.isRecurring && (
        <Box mt="xs">
          <LaterVisits jobId={job.id} isCancelling />
        </Box>
      )}
      <DialogFooter>
        <Button variant="default" data-autofocus onClick={onClose}>
          {t('jobs.cancel.keep')}
        </Button>
        {isOpen(job) && (
          <Button color="red" disabled={cancel.isPending} onClick={() => cancel.mutate('this')}>
            {t(job.isRecurring ? 'jobs.series.this' : 'jobs.cancel.action')}
          </Button>
        )}
        {job.isRecurring && (
          <Button color="red" disabled={cancel.isPending} onClick={() => cancel.mutate('later')}>
            {t(isOpen(job) ? 'jobs.series.later' : 'jobs.series.onlyLater')}
          </Button>
        )}
      </DialogFooter>
    </Dialog>
  );
}
