import { IconActivityHeartbeat, IconAlertOctagon, IconAlertTriangle, IconCpu } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { StatCard, StatGrid } from '#office/components/display/stat-card.tsx';
import { formatNumber } from '#office/lib/format.ts';
import { useStatus } from './queries.ts';

const healthTones = { healthy: 'success', warning: 'warning', critical: 'danger' } as const;

export function StatusTiles() {
  const { t } = useTranslation();
  const status = useStatus().data;
  return (
    <StatGrid>
      <StatCard
        label={t('monitoring.tiles.health')}
        value={status && t(`monitoring.health.${status.health}`)}
        icon={IconActivityHeartbeat}
        tone={status ? healthTones[status.health] : 'neutral'}
      />
      <StatCard
        label={t('monitoring.tiles.active')}
        value={status?.activeIssuesCount}
        icon={IconAlertTriangle}
        tone={status?.activeIssuesCount ? 'warning' : 'neutral'}
      />
      <StatCard
        label={t('monitoring.tiles.critical')}
        value={status?.criticalIssues}
        icon={IconAlertOctagon}
        tone={status?.criticalIssues ? 'danger' : 'neutral'}
      />
      <StatCard
        label={t('monitoring.tiles.memory')}
        value={status && t('monitoring.tiles.megabytes', { megabytes: formatNumber(status.latestMetrics.memoryUsage) })}
        icon={IconCpu}
      />
    </StatGrid>
  );
}
