import { SimpleGrid, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { googleMapsUrl } from '#shared/rules/dispatch/fleet.ts';
import { pointText } from '#shared/values/coordinates.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useSettings } from '#office/features/platform/settings/index.ts';
import type { SlotProps } from '#office/lib/feature.ts';
import { OutsideLink } from './links.tsx';
import { useFleet, useLinkedTrucks, useServerNowMs } from './queries.ts';
import { TruckLink } from './truck-links.tsx';
import { useAge } from './use-age.ts';

/** On a truck's page, where Samsara is on. */
export default function TruckPosition({ truck: { id } }: SlotProps['truck.details']) {
  const { t } = useTranslation();
  const isOn = useSettings().data?.samsara.hasToken === true;
  const truck = useLinkedTrucks(isOn).find((each) => each.id === id);
  const fleet = useFleet(truck !== undefined);
  const ageOf = useAge(useServerNowMs(fleet));
  if (!truck || !fleet.data) return null;

  const { trucks: vehicles, problem } = fleet.data;
  const vehicle = vehicles?.find((each) => each.id === truck.samsaraVehicleId);
  const location = vehicle?.location;
  const mapLink = location && <OutsideLink href={googleMapsUrl([location])}>{t('tracking.viewOnMap')}</OutsideLink>;

  return (
    <Section title={t('tracking.vehicles.where')} actions={mapLink}>
      {problem && <Text c="dimmed">{problem}</Text>}
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
        {vehicle && (
          <Facts>
            <Fact label={t('tracking.truck.location')}>
              {location
                ? (location.reverseGeo?.formattedLocation ?? pointText(location))
                : t('tracking.truck.noLocation')}
            </Fact>
            <Fact label={t('tracking.truck.updated')}>{location && ageOf(location.time)}</Fact>
          </Facts>
        )}
        {vehicles && <TruckLink label={t('tracking.vehicles.one')} truck={truck} vehicles={vehicles} />}
      </SimpleGrid>
    </Section>
  );
}
