import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { haulerOwesTicket, mayEndInYard } from '#shared/rules/dispatch/yard-loads.ts';
import { api } from '#common/api.ts';
import type { SlotProps } from '#office/lib/feature.ts';
import { useAction } from '#office/lib/use-action.ts';

export default function MarkButton({ job, compact }: SlotProps['job.actions']) {
  return !compact && mayEndInYard(job.type) && haulerOwesTicket(job) && <Mark jobId={job.id} />;
}

function Mark({ jobId }: { jobId: number }) {
  const { t } = useTranslation();
  const mark = useAction({
    run: () => api.post('/api/yard-dumps', { body: { jobId } }),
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
