import { Anchor, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { api } from '#common/api.ts';
import type { SlotProps } from '#office/lib/feature.ts';
import { StateBadge } from './badges.tsx';

export default function JobInspections({ job }: SlotProps['job.alerts']) {
  const { t } = useTranslation();
  const { data: reports = [] } = useQuery({
    queryKey: ['trucks', 'inspections', 'of-job', job.id],
    queryFn: () => api.get('/api/inspections', { query: { jobId: job.id } }),
    enabled: job.type === 'inspection',
  });
  return reports.map(({ id, unitNumber, state }) => (
    <Group key={id} gap="xs">
      <Anchor component={Link} to={`/inspections?report=${id}`} fw={600}>
        {t('driverInspection.report.title')}: {t('driverInspection.truck', { number: unitNumber })}
      </Anchor>
      <StateBadge state={state} />
    </Group>
  ));
}
