import { Button, Progress, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import classes from './planning.module.css';

const ASK_EVERY_MS = 400;

export function PlanProgress({ runId, onCancel }: { runId: string; onCancel: () => void }) {
  const { t } = useTranslation();
  const { data } = useQuery({
    queryKey: ['plan-progress', runId],
    queryFn: ({ signal }) => api.get('/api/board/plan/:runId', { params: { runId }, signal }),
    refetchInterval: ASK_EVERY_MS,
    gcTime: 0,
  });

  return (
    <div className={classes.progress}>
      {/* Far from where Apply appears, which a late click must not meet. */}
      <Button variant="default" onClick={onCancel}>
        {t('common.cancel')}
      </Button>
      <Text role="status">{t('planning.working')}</Text>
      <Progress
        flex={1}
        aria-label={t('planning.working')}
        value={Math.round((data?.fraction ?? 0) * 100)}
        transitionDuration={ASK_EVERY_MS}
      />
    </div>
  );
}
