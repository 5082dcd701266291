import { Anchor, Card, Group, Stack, Text, Title } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { googleMapsUrl } from '#shared/rules/dispatch/fleet.ts';
import { pointText } from '#shared/values/coordinates.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { truckPath } from '#office/features/records/trucks/index.ts';
import { JobLink, OutsideLink } from './links.tsx';
import { useAge } from './use-age.ts';
import { livenessTones, type ShownTruck } from './use-shown-trucks.ts';

export function TruckCard({ truck, nowMs }: { truck: ShownTruck; nowMs: number }) {
  const { t } = useTranslation();
  const ageOf = useAge(nowMs);
  const { name, year, make, model, vin, tags, liveness, location, driver, unit, driverToday, user } = truck;
  const isOtherInSamsara = driver && driver.id !== driverToday?.samsaraDriverId && driver.name !== driverToday?.name;

  return (
    <Card component="article" aria-label={name}>
      <Stack gap="sm" flex={1}>
        <Group justify="space-between" align="flex-start" wrap="nowrap" gap="xs">
          <Stack gap={0} miw={0} style={{ overflowWrap: 'anywhere' }}>
            <Title order={2}>{name}</Title>
            <Text size="xs" c="dimmed">
              {[year, make, model].filter(Boolean).join(' ')}
            </Text>
          </Stack>
          <ToneBadge dot tone={livenessTones[liveness]}>
            {t(`tracking.liveness.${liveness}`)}
          </ToneBadge>
        </Group>

        <Facts>
          <Fact label={t('tracking.truck.unit')} wide>
            {unit && (
              <Anchor component={Link} to={truckPath(unit.id)} inherit>
                {t('trucks.named', { number: unit.number })}
              </Anchor>
            )}
          </Fact>
          <Fact label={t('tracking.truck.driver')}>
            {(driverToday ?? driver)?.name ?? t('tracking.truck.noDriver')}
            {driverToday && isOtherInSamsara && (
              <Text span size="xs" c="dimmed" display="block">
                {t('tracking.truck.inSamsara', { name: driver.name })}
              </Text>
            )}
            {driver && !user && (
              <Anchor component={Link} to="/settings/tracking" size="xs" display="block">
                {t('tracking.truck.link')}
              </Anchor>
            )}
          </Fact>
          <Fact label={t('tracking.truck.updated')}>{location && ageOf(location.time)}</Fact>
          <Fact label={t('tracking.truck.location')} wide>
            {location
              ? (location.reverseGeo?.formattedLocation ?? pointText(location))
              : t('tracking.truck.noLocation')}
          </Fact>
          <Fact label={t('tracking.truck.job')} wide>
            {user && (user.currentJob ? <JobLink job={user.currentJob} /> : t('tracking.truck.noJob'))}
          </Fact>
          <Fact label={t('tracking.truck.speed')}>
            {liveness !== 'offline' &&
              typeof location?.speed === 'number' &&
              t('tracking.truck.mph', { speed: Math.round(location.speed) })}
          </Fact>
          <Fact label={t('tracking.truck.vin')}>{vin}</Fact>
        </Facts>

        <Group justify="space-between" gap="xs" mt="auto">
          <Group gap={4}>
            {[...new Set(tags.map((tag) => tag.name))].map((tag) => (
              <ToneBadge key={tag} tone="neutral">
                {tag}
              </ToneBadge>
            ))}
          </Group>
          {location && (
            <OutsideLink href={googleMapsUrl([location])} size="xs">
              {t('tracking.viewOnMap')}
            </OutsideLink>
          )}
        </Group>
      </Stack>
    </Card>
  );
}
