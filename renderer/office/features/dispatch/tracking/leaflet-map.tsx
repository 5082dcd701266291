import * as leaflet from 'leaflet';
import 'leaflet/dist/leaflet.css';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { Point } from '#shared/values/coordinates.ts';
import type { Tone } from '#office/components/display/badges.tsx';
import classes from './leaflet-map.module.css';

const CREDIT =
  '© <a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noreferrer">OpenStreetMap</a> contributors';
const CLOSEST_ZOOM = 19;
const CLOSEST_FIRST_ZOOM = 14;
/** Trucks lie over drivers, and drivers over stops. */
const zIndexOffsets = { stop: 0, driver: 1000, truck: 2000 };

/** With a `label` it is a name tag, and without one a dot. */
export type Pin = {
  kind: keyof typeof zIndexOffsets;
  id: number | string;
  point: Point;
  tone: Tone;
  title: string;
  label?: string;
  jobId?: number;
};

const keyOf = ({ kind, id }: Pin) => `${kind} ${id}`;

type LeafletMapProps = {
  pins: Pin[];
  tileUrl: string | null;
  onOpenJob: (jobId: number) => void;
  onTiles: (loaded: boolean) => void;
};

export function LeafletMap({ pins, tileUrl, onOpenJob, onTiles }: LeafletMapProps) {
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
    leaflet.control
      .zoom({ zoomInTitle: t('tracking.map.zoomIn'), zoomOutTitle: t('tracking.map.zoomOut') })
      .addTo(made);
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

  const reportTiles = useEffectEvent(onTiles);
  useEffect(() => {
    if (!map || !tileUrl) return undefined;
    // OpenStreetMap refuses a request without a referrer, and our pages send none unless told to.
    const tiles = leaflet.tileLayer(withKnownPlaceholders(tileUrl), {
      attribution: CREDIT,
      referrerPolicy: 'origin',
      maxZoom: CLOSEST_ZOOM,
    });
    tiles.on({ tileload: () => reportTiles(true), tileerror: () => reportTiles(false) }).addTo(map);
    return () => void tiles.remove();
  }, [map, tileUrl]);

  return (
    <>
      <div ref={frame} className={classes.map} />
      {map && pins.map((pin) => <Marker key={keyOf(pin)} map={map} pin={pin} onOpenJob={onOpenJob} />)}
    </>
  );
}

/** Leaflet throws on a placeholder that it cannot fill. Escaped, it only gives tiles that do not load. */
const withKnownPlaceholders = (tileUrl: string) => tileUrl.replace(/\{(?![zxysr]\})/g, '%7B');

/** React draws the pin, because Leaflet would take a truck's or a customer's name for HTML. */
function Marker({ map, pin, onOpenJob }: { map: leaflet.Map; pin: Pin } & Pick<LeafletMapProps, 'onOpenJob'>) {
  const { kind, point, tone, title, label, jobId } = pin;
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
    jobId === undefined ? (
      <span role="img" {...shown}>
        {label}
      </span>
    ) : (
      <button type="button" {...shown} onClick={() => onOpenJob(jobId)}>
        {label}
      </button>
    ),
    holder,
  );
}
