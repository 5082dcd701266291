import { Group } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { StatusBadge, ToneBadge } from '#office/components/badges.tsx';
import { formatAmount } from '#shared/rules/money.ts';
import type { Deployment } from '#shared/schemas/inventory.ts';

/** For a box that has not arrived yet, the status of its drop-off. */
export function DaysOnSite({ box }: { box: Deployment }) {
  const { t } = useTranslation();
  if (box.status !== 'completed') return <StatusBadge status={box.status} />;
  return (
    <Group gap={6} fz="sm">
      {t('inventory.days', { count: box.daysOnSite })}
      {box.daysOverdue > 0 && (
        <ToneBadge tone="caution">
          {t('inventory.over', { days: box.daysOverdue, amount: formatAmount(box.overdueCharge) })}
        </ToneBadge>
      )}
    </Group>
  );
}
