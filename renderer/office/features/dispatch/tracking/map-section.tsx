import { useTranslation } from 'react-i18next';
import { googleMapsUrl } from '#shared/rules/dispatch/fleet.ts';
import type { TrackedDriver, TrackedStop } from '#shared/schemas/dispatch/tracking.ts';
import { LeafletMap, type Pin } from '#office/components/display/leaflet-map.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useOpenJob } from '#office/lib/use-job.ts';
import { OutsideLink, useStopTitle } from './links.tsx';
import { MapLegend } from './map-legend.tsx';
import { livenessTones, type ShownTruck } from './use-shown-trucks.ts';

/** A destination and nine waypoints. */
const MAX_GOOGLE_POINTS = 10;

type MapSectionProps = { trucks: ShownTruck[]; drivers: TrackedDriver[]; stops: TrackedStop[]; tileUrl: string | null };

function usePins({ trucks, drivers, stops }: MapSectionProps): Pin[] {
  const { t } = useTranslation();
  const titleOf = useStopTitle();
  const openJob = useOpenJob();
  const opening = (job?: TrackedStop | null) => (job ? () => openJob(job.id) : undefined);
  const details = (name: string, ...facts: (string | null | undefined)[]) =>
    [name, ...facts].filter(Boolean).join(', ');

  const stopPins = stops.flatMap((stop): Pin[] => {
    const title = details(titleOf(stop), stop.address, t(`common.jobStatuses.${stop.status}`));
    return stop.point
      ? [{ kind: 'stop', id: stop.id, point: stop.point, tone: stop.status, title, onOpen: opening(stop) }]
      : [];
  });
  const driverPins = drivers.flatMap(({ id, name, lastSeen }): Pin[] => {
    if (!lastSeen?.point) return [];
    const { point, kind, job } = lastSeen;
    const title = details(name, `${t(`tracking.drivers.${kind}`)} ${titleOf(job)}`);
    return [{ kind: 'driver', id, point, tone: 'neutral', label: name, title, onOpen: opening(job) }];
  });
  const truckPins = trucks.flatMap((truck): Pin[] => {
    const { id, location, liveness, unit, user } = truck;
    if (!location) return [];
    const name = unit ? t('trucks.named', { number: unit.number }) : truck.name;
    const driver = truck.driverToday ?? truck.driver;
    const job = user?.currentJob;
    const title = details(name, t(`tracking.liveness.${liveness}`), driver?.name, job && titleOf(job));
    return [
      { kind: 'truck', id, point: location, tone: livenessTones[liveness], label: name, title, onOpen: opening(job) },
    ];
  });
  return [...stopPins, ...driverPins, ...truckPins];
}

export default function MapSection(props: MapSectionProps) {
  const { t } = useTranslation();
  const { trucks, stops, tileUrl } = props;
  const pins = usePins(props);
  const positions = trucks.flatMap(({ location }) => location ?? []);
  const unplaced = stops.filter(({ point }) => !point).length;

  const notes = [
    pins.length === 0 && t('tracking.map.empty'),
    unplaced > 0 && t('tracking.map.unplaced', { count: unplaced }),
  ]
    .filter(Boolean)
    .join(' ');
  const googleLink = positions.length > 0 && positions.length <= MAX_GOOGLE_POINTS && (
    <OutsideLink href={googleMapsUrl(positions)} size="xs">
      {t('tracking.map.google')}
    </OutsideLink>
  );

  return (
    <Section title={t('tracking.map.title')} description={notes} actions={googleLink}>
      <LeafletMap pins={pins} tileUrl={tileUrl} />
      <MapLegend pins={pins} />
    </Section>
  );
}
