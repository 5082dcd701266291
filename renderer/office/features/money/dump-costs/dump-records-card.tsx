import { IconScale } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { StatCard } from '#office/components/display/stat-card.tsx';
import { useCan } from '#office/lib/session.ts';

export default function DumpRecordsCard() {
  const { t } = useTranslation();
  const can = useCan();
  const documented = useQuery({
    queryKey: ['dumps', 'documented'],
    queryFn: () => api.get('/api/dump-records/documented'),
  });
  return (
    <StatCard
      label={t('dumpCosts.title')}
      value={documented.data?.count}
      icon={IconScale}
      tone="caution"
      to={can('billing.manage') ? '/dump-records' : undefined}
    />
  );
}
