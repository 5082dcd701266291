import { Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import type { SlotProps } from '#office/lib/feature.ts';

const TYPING_PAUSE_MS = 250;

/** Stands under a scale ticket's number, whether that is saved or still being typed. */
export default function RepeatedTicket({
  number: typed,
  jobId,
  dumpSiteId,
  dropOffSiteId,
}: SlotProps['job.scaleTicket']) {
  const [number] = useDebouncedValue(typed?.trim() ?? '', TYPING_PAUSE_MS);
  const query = { number, jobId, dumpSiteId, dropOffSiteId };
  const { data } = useQuery({
    queryKey: ['jobs', 'scale-ticket-uses', query],
    queryFn: ({ signal }) => api.get('/api/scale-ticket-uses', { query, signal }),
    enabled: number !== '',
  });
  return <SameTicketNote jobIds={data?.jobIds ?? []} />;
}

export function SameTicketNote({ jobIds }: { jobIds: number[] }) {
  const { t } = useTranslation();
  if (jobIds.length === 0) return null;
  return (
    <Text component="output" display="block" size="xs" c="orange">
      {t('dumpCosts.sameTicket', { jobs: jobIds.map((id) => `#${id}`).join(', ') })}
    </Text>
  );
}
