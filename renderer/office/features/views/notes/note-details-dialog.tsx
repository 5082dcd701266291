import { Button, Group, Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { StatusBadge, TypeBadge } from '#office/components/display/badges.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { NoteBlocks } from './note-blocks.tsx';

export function NoteDetailsDialog({ job, onClose }: { job: Job; onClose: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const openJob = useOpenJob();

  return (
    <Dialog title={t('notes.detailsTitle', { id: job.id })} onClose={onClose}>
      <Stack gap="sm">
        <Group gap={6}>
          <TypeBadge type={job.type} />
          <StatusBadge status={job.status} outcome={job.outcome} />
        </Group>
        <Facts>
          <Fact label={t('customers.one')}>{job.customerName}</Fact>
          <Fact label={t('customers.phone')}>{job.customerPhone && formatPhone(job.customerPhone)}</Fact>
          <Fact label={t('customers.sites.address')}>{job.serviceAddress}</Fact>
          <Fact label={t('notes.dropOffAddress')}>{job.dropOffAddress}</Fact>
          <Fact label={t('common.roles.driver')}>{job.driverName ?? t('common.unassigned')}</Fact>
          <Fact label={t('common.jobStatuses.scheduled')}>{format.schedule(job)}</Fact>
          <Fact label={t('common.jobStatuses.completed')}>
            {job.completionTime && format.instant(job.completionTime)}
          </Fact>
        </Facts>
        <NoteBlocks job={job} />
      </Stack>
      <DialogFooter>
        <Button variant="default" onClick={() => openJob(job.id)}>
          {t('shell.openJob', { id: job.id })}
        </Button>
        <Button onClick={onClose}>{t('common.close')}</Button>
      </DialogFooter>
    </Dialog>
  );
}
