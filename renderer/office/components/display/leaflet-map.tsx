import { Anchor, Text } from '@mantine/core';
import * as leaflet from 'leaflet';
import 'leaflet/dist/leaflet.css';
import { createContext, use, useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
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
/** What shows while there is nothing to draw. */
const UNITED_STATES = { center: leaflet.latLng(39, -97), zoom: 4 };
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

const latLngOf = ({ latitude, longitude }: Point) => leaflet.latLng(latitude, longitude);

/** To a hand's breadth. The map repeats to the east and west, where Leaflet's longitudes pass 180. */
function pointAt(place: leaflet.LatLng): Point {
  const { lat, lng } = place.wrap();
  return { latitude: Number(lat.toFixed(6)), longitude: Number(lng.toFixed(6)) };
}

const MapContext = createContext<leaflet.Map | undefined>(undefined);

type MapFrameProps = {
  tileUrl: string | null;
  /** All of these come into view whenever `viewKey` changes, and only then: the viewer's own zooming stays. */
  points: Point[];
  viewKey: string | number;
  /** How near that may come, in Leaflet's levels. */
  closestZoom?: number;
  /** It is moved into view if it is outside. */
  spotlight?: Point | null;
  /** Any CSS height. With "fill" it takes what is left of a flex column. */
  height?: string;
  /** A click beside the pins. */
  onPick?: (point: Point) => void;
  children: ReactNode;
};

/** It shows all the pins whenever one comes or goes. */
export function LeafletMap({ pins, ...frame }: { pins: Pin[] } & Pick<MapFrameProps, 'tileUrl' | 'height'>) {
  return (
    <MapFrame {...frame} points={pins.map(({ point }) => point)} viewKey={pins.map(keyOf).join()}>
      {pins.map((pin) => (
        <PinMarker key={keyOf(pin)} pin={pin} />
      ))}
    </MapFrame>
  );
}

/** Without a `tileUrl` it asks nobody for anything, and draws its markers and lines on a grid. */
export function MapFrame(props: MapFrameProps) {
  const { tileUrl, points, viewKey, closestZoom = CLOSEST_FIRST_ZOOM, spotlight, height, onPick, children } = props;
  const { t } = useTranslation();
  const frame = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<leaflet.Map>();
  const fills = height === 'fill';
  const isMain = height === undefined;
  const pick = useEffectEvent(({ latlng }: leaflet.LeafletMouseEvent) => onPick?.(pointAt(latlng)));

  useEffect(() => {
    if (!frame.current) return undefined;
    const options = {
      ...UNITED_STATES,
      zoomControl: false,
      // Otherwise the wheel scrolls the page, which goes on below the map.
      scrollWheelZoom: fills,
      // It throws if the map closes meanwhile.
      zoomAnimation: false,
      zoomSnap: 0.25,
      minZoom: 2,
      maxZoom: CLOSEST_ZOOM,
    };
    const made = leaflet.map(frame.current, options);
    made.attributionControl.setPrefix(false);
    leaflet.control.zoom({ zoomInTitle: t('shell.map.zoomIn'), zoomOutTitle: t('shell.map.zoomOut') }).addTo(made);
    leaflet.control.scale({ metric: false }).addTo(made);
    made.on('click', (event) => pick(event));
    // Leaflet notices only the window's size.
    const resizing = new ResizeObserver(() => made.invalidateSize({ pan: false }));
    resizing.observe(frame.current);
    setMap(made);
    // On a phone, a page's main map opens below the fold. One that is fitted among other things leaves the page alone.
    if (isMain) frame.current.scrollIntoView({ block: 'nearest' });
    return () => {
      resizing.disconnect();
      made.remove();
    };
  }, [t, fills, isMain]);

  const showAll = useEffectEvent((shown: leaflet.Map) => {
    if (points.length === 0) return;
    const bounds = leaflet.latLngBounds(points.map(latLngOf));
    // The zoom buttons are at the top left.
    shown.invalidateSize().fitBounds(bounds, {
      paddingTopLeft: [60, 40],
      paddingBottomRight: [fills ? 20 : 56, 40],
      maxZoom: closestZoom,
      animate: false,
    });
  });
  useEffect(() => {
    if (map) showAll(map);
  }, [map, viewKey]);

  const { latitude, longitude } = spotlight ?? {};
  useEffect(() => {
    if (latitude === undefined || longitude === undefined) return;
    map?.panInside([latitude, longitude], { padding: [24, 24], animate: false });
  }, [map, latitude, longitude]);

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
      <div ref={frame} className={classes.map} style={fills ? { flex: 1, height: 'auto' } : { height }} />
      <MapContext value={map}>{children}</MapContext>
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

type MapMarkerProps = { point: Point; layer: number; onMove?: (point: Point) => void; children: ReactNode };

/** React draws what it holds, because Leaflet would take a truck's or a customer's name for HTML. */
export function MapMarker({ point: { latitude, longitude }, layer, onMove, children }: MapMarkerProps) {
  const map = use(MapContext);
  const [holder] = useState(() => document.createElement('div'));
  const draggable = onMove !== undefined;
  const moved = useEffectEvent((place: leaflet.LatLng) => onMove?.(pointAt(place)));
  const marker = useRef<leaflet.Marker>(null);

  useEffect(() => {
    if (!map) return undefined;
    const icon = leaflet.divIcon({ html: holder, className: '', iconSize: [0, 0] });
    const made = leaflet.marker([0, 0], { icon, keyboard: false, riseOnHover: true, draggable, autoPan: true });
    // A marker that nobody listens to passes its clicks on to the map.
    made.on({ click: () => {}, dragend: () => moved(made.getLatLng()) }).addTo(map);
    marker.current = made;
    return () => void made.remove();
  }, [map, holder, draggable]);

  // Apart, so that a marker that moves or rises keeps the keyboard's focus.
  useEffect(() => {
    marker.current?.setLatLng([latitude, longitude]).setZIndexOffset(layer);
  }, [map, draggable, latitude, longitude, layer]);

  return createPortal(children, holder);
}

type MapLineProps = { path: Point[]; colour: string; look: 'plain' | 'strong' | 'faint' };

const lineLooks = {
  plain: { weight: 2.5, opacity: 0.75 },
  strong: { weight: 4, opacity: 1 },
  faint: { weight: 1.5, opacity: 0.15 },
};

export function MapLine({ path, colour, look }: MapLineProps) {
  const map = use(MapContext);
  useEffect(() => {
    if (!map) return undefined;
    const line = leaflet.polyline(path.map(latLngOf), { color: colour, interactive: false, ...lineLooks[look] });
    line.addTo(map);
    if (look === 'faint') line.bringToBack();
    return () => void line.remove();
  }, [map, path, colour, look]);
  return null;
}

function PinMarker({ pin: { kind, point, tone, title, label, onOpen } }: { pin: Pin }) {
  const shown = { className: label ? classes.tag : classes.dot, 'data-tone': tone, 'aria-label': title, title };
  return (
    <MapMarker point={point} layer={zIndexOffsets[kind]}>
      {onOpen === undefined ? (
        <span role="img" {...shown}>
          {label}
        </span>
      ) : (
        <button type="button" {...shown} onClick={onOpen}>
          {label}
        </button>
      )}
    </MapMarker>
  );
}
