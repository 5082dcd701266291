import { Card, Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { IconSteeringWheel } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { googleMapsUrl } from '#shared/rules/dispatch/fleet.ts';
import type { TrackedDriver } from '#shared/schemas/dispatch/tracking.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { JobLink, OutsideLink } from './links.tsx';

export function DriverCards({ drivers }: { drivers: TrackedDriver[] }) {
  const { t } = useTranslation();
  if (drivers.length === 0) return <EmptyState icon={IconSteeringWheel} title={t('tracking.drivers.none')} />;
  return (
    <Stack component="section" aria-label={t('tracking.drivers.title')} gap="xs">
      <Title order={2}>{t('tracking.drivers.title')}</Title>
      <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }} spacing="sm">
        {drivers.map((driver) => (
          <DriverCard key={driver.id} {...driver} />
        ))}
      </SimpleGrid>
    </Stack>
  );
}

function DriverCard({ name, lastSeen }: TrackedDriver) {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <Card component="article" aria-label={name}>
      <Stack gap="xs" flex={1}>
        <Group justify="space-between" gap="xs">
          <Title order={3}>{name}</Title>
          {lastSeen && (
            <ToneBadge dot tone={lastSeen.kind === 'started' ? 'in-progress' : 'completed'}>
              {t(`tracking.drivers.${lastSeen.kind}`)}
            </ToneBadge>
          )}
        </Group>
        {lastSeen ? (
          <>
            <div>
              <JobLink job={lastSeen.job} />
            </div>
            <Group justify="space-between" gap="xs" mt="auto">
              <Text>{format.instant(lastSeen.at)}</Text>
              {lastSeen.point ? (
                <OutsideLink href={googleMapsUrl([lastSeen.point])} size="xs">
                  {t('tracking.viewOnMap')}
                </OutsideLink>
              ) : (
                <Text size="xs" c="dimmed">
                  {t('tracking.drivers.noPoint')}
                </Text>
              )}
            </Group>
          </>
        ) : (
          <Text c="dimmed">{t('tracking.drivers.nothing')}</Text>
        )}
      </Stack>
    </Card>
  );
}
