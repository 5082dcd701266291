import { Text, Timeline } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { chargeLabel } from '#shared/rules/money/bill-lines.ts';
import { stepLabel } from '#shared/rules/work/photo-steps.ts';
import type { JobEvent } from '#shared/schemas/work/jobs/timeline.ts';
import { MINUTE_MS } from '#shared/values/durations.ts';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { ChangeList } from '../change-list.tsx';
import { OldBill } from './old-bill.tsx';

/** Work that reached the office later than this after it happened shows both times. */
const NOTABLE_DELAY_MS = 10 * MINUTE_MS;

export function JobTimeline({ jobId }: { jobId: number }) {
  const { t } = useTranslation();
  const format = useFormat();
  const query = useQuery({
    queryKey: ['jobs', jobId, 'events'],
    queryFn: () => api.get('/api/jobs/:id/events', { params: { id: jobId } }),
  });

  function titleOf({ kind, photoStep, extra }: JobEvent) {
    const title = t(`jobs.timeline.kinds.${kind}`, { defaultValue: t('jobs.timeline.kinds.updated') });
    if (extra) return `${title}: ${chargeLabel(t, { kind: 'fee', description: extra.name, quantity: extra.quantity })}`;
    return photoStep ? `${title}: ${stepLabel(photoStep, t)}` : title;
  }

  function bylineOf({ actor, occurredAt, receivedAt }: JobEvent) {
    const wasDelayed = Math.abs(Date.parse(receivedAt) - Date.parse(occurredAt)) > NOTABLE_DELAY_MS;
    const received = wasDelayed && t('jobs.timeline.received', { time: format.instant(receivedAt) });
    return [actor?.name ?? t('common.appName'), format.instant(occurredAt), received].filter(Boolean).join(' · ');
  }

  return (
    <QueryState query={query} empty={<Text c="dimmed">{t('jobs.timeline.empty')}</Text>}>
      {(events) => (
        <Timeline active={0} bulletSize={14} lineWidth={2} fz="sm">
          {events.toReversed().map((event) => (
            <Timeline.Item key={event.id} title={titleOf(event)}>
              <Text size="xs" c="dimmed">
                {bylineOf(event)}
              </Text>
              {event.reason && <Text>{event.reason}</Text>}
              {event.extra?.toJobId && <Text>{t('jobs.numbered', { id: event.extra.toJobId })}</Text>}
              {event.oldBill && <OldBill lines={event.oldBill} />}
              <ChangeList changes={event.changes} />
            </Timeline.Item>
          ))}
        </Timeline>
      )}
    </QueryState>
  );
}
