import { Alert, Button, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { useCan } from '#office/lib/session.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { useJobReports } from './use-job-reports.ts';
import { useLateWork } from './use-late-work.ts';

/** What to know before sending or billing a job: late work, money that it does not show, and a second trip. */
export default function JobAlerts({ job }: { job: Job }) {
  const { t } = useTranslation();
  const can = useCan();
  const openJob = useOpenJob();
  const driverNames = useLateWork(job.id);
  const { data: followUp } = useQuery({
    queryKey: ['jobs', job.id, 'follow-up'],
    queryFn: () => api.get('/api/jobs/:id/follow-up', { params: { id: job.id } }),
  });
  const followUpId = job.status === 'cancelled' ? null : followUp?.jobId;
  const otherMoney = (useJobReports(job.id).data?.collections ?? [])
    .filter(({ isOnJob, reversedAt, amount }) => !isOnJob && !reversedAt && Number(amount) > 0)
    .map(({ amount, driverName }) => formatAmount(amount) + (driverName ? ` (${driverName})` : ''));

  return (
    <>
      {driverNames.length > 0 && (
        <Alert color="yellow" py={6}>
          <Group justify="space-between" gap="xs" wrap="nowrap">
            {t('conflicts.waitsOnJob', { names: driverNames.join(', ') })}
            {can('dispatch.write') && (
              <Button component={Link} to="/conflicts" size="xs" variant="default" flex="none">
                {t('conflicts.review')}
              </Button>
            )}
          </Group>
        </Alert>
      )}
      {otherMoney.length > 0 && (
        <Alert role="note" color="yellow" py={6}>
          {t('conflicts.collections.others', { amounts: otherMoney.join(', ') })}
        </Alert>
      )}
      {followUpId && (
        <Alert role="note" color="yellow" py={6}>
          <Group justify="space-between" gap="xs" wrap="nowrap">
            {t('conflicts.followUp.stands', { id: followUpId })}
            <Button size="xs" variant="default" flex="none" onClick={() => openJob(followUpId)}>
              {t('conflicts.openJob')}
            </Button>
          </Group>
        </Alert>
      )}
    </>
  );
}
