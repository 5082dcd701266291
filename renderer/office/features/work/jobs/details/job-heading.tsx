import { Alert, Anchor, Button, Group } from '@mantine/core';
import { IconLock, IconNavigation } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { haulerOwesTicket } from '#shared/rules/dispatch/yard-loads.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { mapsUrl } from '#common/maps-url.ts';
import { StatusBadge, ToneBadge, TypeBadge } from '#office/components/display/badges.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useOpenJob } from '#office/lib/use-job.ts';

export function JobHeading({ job }: { job: Job }) {
  const { t } = useTranslation();
  const openJob = useOpenJob();
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Group gap={6}>
          <StatusBadge status={job.status} outcome={job.outcome} />
          <TypeBadge type={job.type} />
          {job.isRecurring && <ToneBadge tone="neutral">{t('jobs.details.recurring')}</ToneBadge>}
          {haulerOwesTicket(job) && <ToneBadge tone="warning">{t('jobs.ticketMissing')}</ToneBadge>}
          {job.customerOnHold && <ToneBadge tone="danger">{t('jobs.onHold')}</ToneBadge>}
          {job.followUpOfJobId !== null && (
            <Anchor component="button" size="sm" onClick={() => openJob(job.followUpOfJobId)}>
              {t('jobs.details.followUp', { id: job.followUpOfJobId })}
            </Anchor>
          )}
        </Group>
        <Group gap="xs">
          {job.serviceAddress && (
            <Button
              component="a"
              href={mapsUrl(job.serviceAddress)}
              target="_blank"
              rel="noreferrer"
              variant="default"
              leftSection={<IconNavigation size={16} />}
            >
              {t('jobs.row.directions')}
            </Button>
          )}
          <Slot name="job.actions" job={job} compact={false} />
        </Group>
      </Group>
      {job.isLocked && (
        <Alert role="note" color="gray" p="xs" icon={<IconLock size={18} />}>
          {t('jobs.details.locked')}
        </Alert>
      )}
      {job.timeFlagged && <Alert color="yellow">{t('jobs.details.timeFlagged')}</Alert>}
    </>
  );
}
