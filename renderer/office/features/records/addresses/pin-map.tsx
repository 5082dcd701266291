import { IconMapPinFilled } from '@tabler/icons-react';
import type { KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { PinRecord } from '#shared/schemas/records/addresses.ts';
import { isOnEarth, type Point } from '#shared/values/coordinates.ts';
import { MapFrame, MapMarker } from '#office/components/display/leaflet-map.tsx';
import classes from './pin-map.module.css';

const DRIVEWAY_ZOOM = 17;
/** About 20 yards. Shift makes it ten times that. */
const STEP_DEGREES = 0.0002;
const directions: Record<string, [north: number, east: number] | undefined> = {
  ArrowUp: [1, 0],
  ArrowDown: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

type PinMapProps = {
  tileUrl: string | null;
  pin: PinRecord;
  point: Point | null;
  viewKey: number;
  onMove: (point: Point) => void;
};

export function PinMap({ tileUrl, pin: { yard, dumps, area }, point, viewKey, onMove }: PinMapProps) {
  const { t } = useTranslation();
  const landmarks = [...(yard ? [{ id: 'yard', name: t('addresses.pin.yard'), point: yard }] : []), ...dumps];
  const around = [...landmarks.map((landmark) => landmark.point), ...(area ? [area] : [])];
  // With no streets to go by, a pin means something only beside the other places.
  const inView = point ? [point, ...(tileUrl ? [] : around)] : around;

  function nudge(event: KeyboardEvent) {
    const direction = directions[event.key];
    if (!direction || !point) return;
    event.preventDefault();
    const [north, east] = direction;
    const step = STEP_DEGREES * (event.shiftKey ? 10 : 1);
    const moved = { latitude: point.latitude + north * step, longitude: point.longitude + east * step };
    if (isOnEarth(moved)) onMove(moved);
  }

  return (
    <MapFrame
      tileUrl={tileUrl}
      points={inView}
      viewKey={viewKey}
      spotlight={point}
      closestZoom={point && tileUrl ? DRIVEWAY_ZOOM : undefined}
      height="min(22rem, 38dvh)"
      onPick={onMove}
    >
      {landmarks.map(({ id, name, point: place }) => (
        <MapMarker key={id} point={place} layer={0}>
          <span className={classes.landmark}>{name}</span>
        </MapMarker>
      ))}
      {point && (
        <MapMarker point={point} layer={1000} onMove={onMove}>
          <button type="button" className={classes.pin} aria-label={t('addresses.pin.handle')} onKeyDown={nudge}>
            <IconMapPinFilled size={40} />
          </button>
        </MapMarker>
      )}
    </MapFrame>
  );
}
