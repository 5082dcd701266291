import { Anchor, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { api } from '#common/api.ts';
import type { SlotProps } from '#office/lib/feature.ts';
import { StateBadge } from './badges.tsx';
import { useNumberOf } from './queries.ts';

export default function JobInspections({ job }: SlotProps['job.alerts']) {
  const { t } = useTranslation();
  const numberOf = useNumberOf();
  const { data: reports = [] } = useQuery({
    queryKey: ['trucks', 'inspections', 'of-job', job.id],
    queryFn: () => api.get('/api/inspections', { query: { jobId: job.id } }),
    enabled: job.type === 'inspection',
  });
  return reports.map((report) => (
    <Group key={report.id} gap="xs">
      <Anchor component={Link} to={`/inspections?report=${report.id}`} fw={600}>
        {t('driverInspection.report.title')}: {t('driverInspection.truck', { number: numberOf(report) })}
      </Anchor>
      <StateBadge state={report.state} />
    </Group>
  ));
}
