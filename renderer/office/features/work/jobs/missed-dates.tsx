import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconCalendarX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';

export default function MissedDates() {
  const { t } = useTranslation();
  const format = useFormat();
  const { data: missed = [] } = useQuery({
    queryKey: ['jobs', 'missed-dates'],
    queryFn: () => api.get('/api/series/missed'),
  });
  const dismiss = useAction({
    run: (seriesId: number) => api.delete('/api/series/:id/missed', { params: { id: seriesId } }),
    refresh: ['jobs'],
    failure: t('common.error'),
  });

  if (missed.length === 0) return null;
  return (
    <Alert color="yellow" icon={<IconCalendarX />} title={t('jobs.series.missedTitle')}>
      <Text>{t('jobs.series.missedHint')}</Text>
      <Stack gap={6} mt={6} mah={180} style={{ overflowY: 'auto' }}>
        {missed.map(({ seriesId, customerName, serviceAddress, dates }) => (
          <Group key={seriesId} justify="space-between" wrap="nowrap">
            <Text>
              <b>{[customerName, serviceAddress].filter(Boolean).join(', ') || t('common.jobTypes.inspection')}:</b>{' '}
              {dates.map((date) => format.day(date)).join(', ')}
            </Text>
            <Button size="compact-sm" variant="default" flex="none" onClick={() => dismiss.mutate(seriesId)}>
              {t('jobs.series.dismiss')}
            </Button>
          </Group>
        ))}
      </Stack>
    </Alert>
  );
}
