import { Stack, Tabs } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useJob } from '#office/lib/use-job.ts';
import { JobButtons } from './job-buttons.tsx';
import { JobFacts } from './job-facts.tsx';
import { JobHeading } from './job-heading.tsx';
import { JobTimeline } from './job-timeline.tsx';

export default function JobDialog({ jobId, onClose }: { jobId: number; onClose: () => void }) {
  const { t } = useTranslation();
  const query = useJob(jobId);

  return (
    <Dialog title={t('jobs.numbered', { id: jobId })} size={900} onClose={onClose}>
      <QueryState query={query}>
        {(job) => (
          <>
            <Tabs defaultValue="details" keepMounted={false} mt={-8}>
              <Tabs.List mb="md">
                <Tabs.Tab value="details">{t('jobs.details.tab')}</Tabs.Tab>
                <Tabs.Tab value="timeline">{t('jobs.timeline.title')}</Tabs.Tab>
              </Tabs.List>
              <Tabs.Panel value="details">
                <Stack>
                  <JobHeading job={job} />
                  <Slot name="job.alerts" job={job} />
                  <JobFacts job={job} />
                  <Slot name="job.details" job={job} />
                </Stack>
              </Tabs.Panel>
              <Tabs.Panel value="timeline">
                <JobTimeline jobId={job.id} />
              </Tabs.Panel>
            </Tabs>
            <JobButtons job={job} onClose={onClose} />
          </>
        )}
      </QueryState>
    </Dialog>
  );
}
