import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { haulerOwesTicket, mayEndInYard } from '#shared/rules/dispatch/yard-loads.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { api } from '#common/api.ts';
import type { SlotProps } from '#office/lib/feature.ts';
import { useAction } from '#office/lib/use-action.ts';

export default function MarkButton({ job, compact }: SlotProps['job.actions']) {
  return !compact && mayEndInYard(job.type) && haulerOwesTicket(job) && <Mark job={job} />;
}

function Mark({ job: { id, version } }: { job: Job }) {
  const { t } = useTranslation();
  const mark = useAction({
    run: () => api.put('/api/jobs/:id', { params: { id }, body: { loadedInYard: true, version } }),
    refresh: ['jobs'],
    success: { title: t('yardDumps.mark.done') },
    failure: t('common.error'),
  });
  return (
    <Button variant="default" loading={mark.isPending} onClick={() => mark.mutate()}>
      {t('yardDumps.mark.button')}
    </Button>
  );
}
