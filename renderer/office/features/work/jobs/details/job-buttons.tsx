import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconCopy, IconPencil } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { useCan } from '#office/lib/session.ts';
import { EditJobDialog } from '../booking/edit-job-dialog.tsx';
import { orderOf } from '../booking/job-values.ts';
import { NewJobDialog } from '../booking/new-job-dialog.tsx';
import { CancelJobDialog } from './cancel-job-dialog.tsx';
import { DryRunDialog } from './dry-run-dialog.tsx';

export function JobButtons({ job, onClose }: { job: Job; onClose: () => void }) {
  const { t } = useTranslation();
  const mayWrite = useCan()('dispatch.write');
  const [dialog, setDialog] = useState<'edit' | 'copy' | 'cancel' | 'dry-run' | null>(null);
  const closeDialog = () => setDialog(null);

  return (
    <>
      <DialogFooter>
        {mayWrite && (isOpen(job) || job.isRecurring) && (
          <Menu position="top-start" withinPortal={false}>
            <Menu.Target>
              <Button variant="default" mr="auto" rightSection={<IconChevronDown size={16} />}>
                {t('jobs.details.more')}
              </Button>
            </Menu.Target>
            <Menu.Dropdown>
              {isOpen(job) && <Menu.Item onClick={() => setDialog('dry-run')}>{t('jobs.dryRun.action')}</Menu.Item>}
              <Menu.Item color="red" onClick={() => setDialog('cancel')}>
                {t(job.isRecurring ? 'jobs.cancel.stop' : 'jobs.cancel.action')}
              </Menu.Item>
            </Menu.Dropdown>
          </Menu>
        )}
        <Button variant="default" visibleFrom={mayWrite ? 'sm' : undefined} onClick={onClose}>
          {t('common.close')}
        </Button>
        {mayWrite && (
          <Button variant="default" leftSection={<IconCopy size={16} />} onClick={() => setDialog('copy')}>
            {t('jobs.details.bookAgain')}
          </Button>
        )}
        {mayWrite && !job.isLocked && (
          <Button leftSection={<IconPencil size={16} />} onClick={() => setDialog('edit')}>
            {t('jobs.details.edit')}
          </Button>
        )}
      </DialogFooter>
      {dialog === 'edit' && <EditJobDialog job={job} onClose={closeDialog} />}
      {dialog === 'copy' && <NewJobDialog initial={orderOf(job)} onCreated={onClose} onClose={closeDialog} />}
      {dialog === 'cancel' && <CancelJobDialog job={job} onClose={closeDialog} />}
      {dialog === 'dry-run' && <DryRunDialog job={job} onClose={closeDialog} />}
    </>
  );
}
