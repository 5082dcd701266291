import { Text } from '@mantine/core';
import { IconBuildingWarehouse, IconBox, IconGauge, IconTruckDelivery } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { utilizationColour, utilizationPercent } from '#shared/rules/work/stock-levels.ts';
import { StatCard, StatGrid } from '#office/components/display/stat-card.tsx';
import { useStockSummary } from './queries.ts';

const tones = { red: 'danger', orange: 'caution', yellow: 'warning', green: 'success' } as const;

export function StockTotals() {
  const { t } = useTranslation();
  const totals = useStockSummary().data;
  const percent = totals && utilizationPercent(totals);
  return (
    <StatGrid>
      <StatCard label={t('inventory.totalDumpsters')} value={totals?.totalCount} icon={IconBox} />
      <StatCard label={t('inventory.deployed')} value={totals?.deployed} icon={IconTruckDelivery} tone="info" />
      <StatCard
        label={t('inventory.available')}
        value={totals && Math.max(0, totals.available)}
        icon={IconBuildingWarehouse}
        tone="success"
      />
      <StatCard
        label={t('inventory.utilization')}
        value={
          percent === undefined ? undefined : (
            <Text span inherit c={utilizationColour(percent)}>
              {percent}%
            </Text>
          )
        }
        icon={IconGauge}
        tone={percent === undefined ? 'neutral' : tones[utilizationColour(percent)]}
      />
    </StatGrid>
  );
}
