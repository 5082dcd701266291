import { Button, Group, SimpleGrid } from '@mantine/core';
import { IconActivity, IconBroadcast, IconBroadcastOff, IconEye, IconEyeOff, IconTruck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Liveness } from '#shared/rules/dispatch/fleet.ts';
import { StatCard, StatGrid } from '#office/components/display/stat-card.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { TruckCard } from './truck-card.tsx';
import { OTHER_VEHICLES, type ShownTrucks } from './use-shown-trucks.ts';

export function FleetTiles({ trucks: { all } }: { trucks: ShownTrucks }) {
  const { t } = useTranslation();
  const countOf = (wanted: Liveness) => all.filter(({ liveness }) => liveness === wanted).length;
  return (
    <StatGrid>
      <StatCard label={t('tracking.tiles.total')} value={all.length} icon={IconTruck} />
      <StatCard
        label={t('tracking.tiles.online')}
        hint={t('tracking.tiles.onlineHint')}
        value={countOf('live')}
        icon={IconBroadcast}
        tone="success"
      />
      <StatCard
        label={t('tracking.tiles.recent')}
        hint={t('tracking.tiles.recentHint')}
        value={countOf('live') + countOf('recent')}
        icon={IconActivity}
        tone="warning"
      />
      <StatCard label={t('tracking.tiles.offline')} value={countOf('offline')} icon={IconBroadcastOff} tone="danger" />
    </StatGrid>
  );
}

export function FleetFilters({ trucks }: { trucks: ShownTrucks }) {
  const { t } = useTranslation();
  const memberships = trucks.all.flatMap(({ groups }) => groups);
  const tags = [...new Set(memberships)].filter((group) => group !== OTHER_VEHICLES).toSorted();
  const sizeOf = (group: string) => memberships.filter((each) => each === group).length;
  const buttons = [
    { group: '', label: t('tracking.filters.all'), size: trucks.all.length },
    ...tags.map((group) => ({ group, label: group, size: sizeOf(group) })),
    { group: OTHER_VEHICLES, label: t('tracking.filters.other'), size: sizeOf(OTHER_VEHICLES) },
  ];
  const ToggleIcon = trucks.showsOffline ? IconEyeOff : IconEye;

  return (
    <Group justify="space-between" gap="xs">
      <Group role="group" aria-label={t('tracking.filters.label')} gap={6}>
        {buttons.map(({ group, label, size }) => (
          <Button
            key={group}
            size="xs"
            variant={group === trucks.group ? 'light' : 'default'}
            aria-pressed={group === trucks.group}
            onClick={() => trucks.chooseGroup(group)}
          >
            {label} ({size})
          </Button>
        ))}
      </Group>
      <Button size="xs" variant="default" leftSection={<ToggleIcon size={16} />} onClick={trucks.toggleOffline}>
        {t(trucks.showsOffline ? 'tracking.filters.hideOffline' : 'tracking.filters.showOffline')}
      </Button>
    </Group>
  );
}

export function TruckCards({ trucks: { shown, hiddenCount }, nowMs }: { trucks: ShownTrucks; nowMs: number }) {
  const { t } = useTranslation();
  if (shown.length === 0) {
    const hint = hiddenCount > 0 && t('tracking.hiddenOffline', { count: hiddenCount });
    return <EmptyState icon={IconTruck} title={t('tracking.empty')} hint={hint} />;
  }
  return (
    <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }} spacing="sm">
      {shown.map((truck) => (
        <TruckCard key={truck.id} truck={truck} nowMs={nowMs} />
      ))}
    </SimpleGrid>
  );
}
