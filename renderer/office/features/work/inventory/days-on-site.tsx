import { Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { daysOnSiteColour } from '#shared/rules/work/stock-levels.ts';
import type { Deployment } from '#shared/schemas/work/inventory.ts';
import { formatAmount } from '#shared/values/money.ts';
import { StatusBadge, ToneBadge } from '#office/components/display/badges.tsx';

/** For a box that has not arrived yet, the status of its drop-off. */
export function DaysOnSite({ box }: { box: Deployment }) {
  const { t } = useTranslation();
  if (box.status !== 'completed') return <StatusBadge status={box.status} />;
  const colour = daysOnSiteColour(box.daysOnSite);
  return (
    <Group gap={6}>
      <Text span c={colour} fw={colour ? 600 : undefined}>
        {t('inventory.days', { count: box.daysOnSite })}
      </Text>
      {box.daysOverdue > 0 && (
        <ToneBadge tone="caution">
          {t('inventory.over', { days: box.daysOverdue, amount: formatAmount(box.overdueCharge) })}
        </ToneBadge>
      )}
    </Group>
  );
}
