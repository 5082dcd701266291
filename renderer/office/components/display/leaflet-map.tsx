import { Anchor, Text } from '@mantine/core';
import * as leaflet from 'leaflet';
import 'leaflet/dist/leaflet.css';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Point } from '#shared/values/coordinates.ts';
import { useCan } from '../../lib/session.ts';
import type { Tone } from './badges.tsx';
import classes from './leaflet-map.module.css';

const CREDIT =
  '© <a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noreferrer">OpenStreetMap</a> contributors';
const CLOSEST_ZOOM = 19;
const CLOSEST_FIRST_ZOOM = 14;
/** Trucks lie over drivers, and drivers over stops. */
const zIndexOffsets = { box: 0, stop: 0, driver: 1000, truck: 2000 };

/** With a `label` it is a name tag, and without one a dot. */
export type Pin = {
  kind: keyof typeof zIndexOffsets;
  id: number | string;
  point: Point;
  tone: Tone;
  title: string;
  label?: string;
  onOpen?: () => void;
};

const keyOf = ({ kind, id }: Pin) => `${kind} ${id}`;

/** Without a `tileUrl` it asks nobody for anything, and draws the pins on a grid. */
export function LeafletMap({ pins, tileUrl }: { pins: Pin[]; tileUrl: string | null }) {
  const { t } = useTranslation();
  const frame = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<leaflet.Map>();

  useEffect(() => {
    if (!frame.current) return undefined;
    // The wheel scrolls the page, which goes on below the map. Leaflet's zoom animation throws if the map closes during it.
    const options = {
      zoomControl: false,
      scrollWheelZoom: false,
      zoomAnimation: false,
      zoomSnap: 0.25,
      minZoom: 2,
      maxZoom: CLOSEST_ZOOM,
    };
    const made = leaflet.map(frame.current, options);
    made.attributionControl.setPrefix(false);
    leaflet.control.zoom({ zoomInTitle: t('shell.map.zoomIn'), zoomOutTitle: t('shell.map.zoomOut') }).addTo(made);
    leaflet.control.scale({ metric: false }).addTo(made);
    setMap(made);
    // On a phone it opens below the fold.
    frame.current.scrollIntoView({ block: 'nearest' });
    return () => void made.remove();
  }, [t]);

  // Only when pins come or go: a truck that moves must not undo the viewer's own zooming.
  const pinKeys = pins.map(keyOf).join();
  const showAllPins = useEffectEvent((shown: leaflet.Map) => {
    const points = pins.map(({ point }) => leaflet.latLng(point.latitude, point.longitude));
    if (points.length === 0) return;
    shown.fitBounds(leaflet.latLngBounds(points), { padding: [56, 40], maxZoom: CLOSEST_FIRST_ZOOM, animate: false });
  });
  useEffect(() => {
    if (map && pinKeys) showAllPins(map);
  }, [map, pinKeys]);

  const [tilesFailed, setTilesFailed] = useState(false);
  useEffect(() => {
    if (!map || !tileUrl) return undefined;
    // OpenStreetMap refuses a request without a referrer, and our pages send none unless told to.
    const tiles = leaflet.tileLayer(withKnownPlaceholders(tileUrl), {
      attribution: CREDIT,
      referrerPolicy: 'origin',
      maxZoom: CLOSEST_ZOOM,
    });
    tiles.on({ tileload: () => setTilesFailed(false), tileerror: () => setTilesFailed(true) }).addTo(map);
    return () => void tiles.remove();
  }, [map, tileUrl]);

  return (
    <>
      <div ref={frame} className={classes.map} />
      {map && pins.map((pin) => <Marker key={keyOf(pin)} map={map} pin={pin} />)}
      {!tileUrl && <TilesOff />}
      {tileUrl && tilesFailed && (
        <Text c="dimmed">
          {t('shell.map.tilesFailed')}{' '}
          <Anchor component="button" type="button" inherit underline="always" onClick={() => location.reload()}>
            {t('shell.map.reload')}
          </Anchor>
        </Text>
      )}
    </>
  );
}

function TilesOff() {
  const { t } = useTranslation();
  const can = useCan();
  return (
    <Text c="dimmed">
      {t('shell.map.tilesOff')}{' '}
      {can('admin.manage') && (
        <Anchor component={Link} to="/settings/tracking" inherit underline="always">
          {t('shell.map.switchOn')}
        </Anchor>
      )}
    </Text>
  );
}

/** A pin's shape and colour, for a legend. */
export function PinKey({ kind, tone }: Record<'kind' | 'tone', string>) {
  return <span className={classes.key} data-tone={tone} data-kind={kind} />;
}

/** Leaflet throws on a placeholder that it cannot fill. Escaped, it only gives tiles that do not load. */
const withKnownPlaceholders = (tileUrl: string) => tileUrl.replace(/\{(?![zxysr]\})/g, '%7B');

/** React draws the pin, because Leaflet would take a truck's or a customer's name for HTML. */
function Marker({ map, pin }: { map: leaflet.Map; pin: Pin }) {
  const { kind, point, tone, title, label, onOpen } = pin;
  const { latitude, longitude } = point;
  const [holder] = useState(() => document.createElement('div'));

  useEffect(() => {
    const icon = leaflet.divIcon({ html: holder, className: '', iconSize: [0, 0] });
    const options = { icon, keyboard: false, riseOnHover: true, zIndexOffset: zIndexOffsets[kind] };
    const marker = leaflet.marker([latitude, longitude], options).addTo(map);
    return () => void marker.remove();
  }, [map, holder, latitude, longitude, kind]);

  const shown = { className: label ? classes.tag : classes.dot, 'data-tone': tone, 'aria-label': title, title };
  return createPortal(
    onOpen === undefined ? (
      <span role="img" {...shown}>
        {label}
      </span>
    ) : (
      <button type="button" {...shown} onClick={onOpen}>
        {label}
      </button>
    ),
    holder,
  );
}
