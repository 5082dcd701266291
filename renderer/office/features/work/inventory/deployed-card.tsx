import { IconBox } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { StatCard } from '#office/components/display/stat-card.tsx';
import { useCan } from '#office/lib/session.ts';
import { useStockSummary } from './queries.ts';

export default function DeployedCard() {
  const { t } = useTranslation();
  const can = useCan();
  const summary = useStockSummary().data;
  return (
    <StatCard
      label={t('inventory.deployed')}
      value={summary?.deployed}
      icon={IconBox}
      to={can('dispatch.write') ? '/inventory' : undefined}
    />
  );
}
