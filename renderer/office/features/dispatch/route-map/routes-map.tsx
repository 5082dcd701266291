import { IconBuildingWarehouse, IconTrash } from '@tabler/icons-react';
import { useState, type MouseEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import type { DayRoutes, RouteRecord } from '#shared/schemas/dispatch/planning.ts';
import type { Point } from '#shared/values/coordinates.ts';
import { MapFrame, MapLine, MapMarker } from '#office/components/display/leaflet-map.tsx';
import { driverColour, type Task } from '#office/features/dispatch/board/index.ts';
import { useSession } from '#office/lib/session.ts';
import classes from './routes-map.module.css';
import { openStopsOf, stopKey } from './stops.ts';
import { useRouteWords } from './use-route-words.ts';

/** With more, their numbers would cover each other, so each is a dot until its route is brought out. */
const MAX_NUMBERED = 100;

const layers = { faint: 0, dump: 1000, plain: 2000, yard: 3000, strong: 4000, selected: 5000 };

type RoutesMapProps = {
  board: Board;
  places: DayRoutes;
  routes: RouteRecord[];
  /** The keys of each driver's stops, where those are more than the routes' visits. Other stops show as unassigned. */
  orders?: Map<number, string[]>;
  /** Whose route to bring out. */
  driverId?: number | null;
  selected?: string[];
  onSelect?: (keys: string[]) => void;
  /** A change brings everything back into view, as another day or driver does. */
  viewKey?: number;
  height: string;
};

type Placed = { key: string; stop: Task; point: Point; driverId?: number; number?: number };

function placeStops({ board, places, routes, orders }: RoutesMapProps) {
  const stops = openStopsOf(board);
  const lists = orders ?? routes.map(({ driverId, visits }) => [driverId, visits.map(stopKey)] as const);
  const turns = new Map(
    [...lists].flatMap(([driverId, keys]) => keys.map((key, index) => [key, { driverId, number: index + 1 }])),
  );
  return places.stops.flatMap(({ point, ...name }): Placed[] => {
    const key = stopKey(name);
    const stop = stops.get(key);
    return stop && point ? [{ key, stop, point, ...turns.get(key) }] : [];
  });
}

/** Stops within some ten yards stand side by side, or the top one would hide the rest. */
function bySpot(placed: Placed[]) {
  const spots = new Map<string, { point: Point; stops: Placed[] }>();
  for (const each of placed) {
    const spot = `${each.point.latitude.toFixed(4)},${each.point.longitude.toFixed(4)}`;
    spots.set(spot, { point: each.point, stops: [...(spots.get(spot)?.stops ?? []), each] });
  }
  return [...spots];
}

/** The key that the last change of the selection added, if it added any. */
function useNewest(selected: string[]) {
  const [last, setLast] = useState({ selected, newest: selected.at(-1) });
  if (last.selected.join() !== selected.join())
    setLast({ selected, newest: selected.findLast((key) => !last.selected.includes(key)) });
  return last.newest;
}

export default function RoutesMap(props: RoutesMapProps) {
  const { board, places, routes, driverId = null, selected = [], onSelect, viewKey, height } = props;
  const { t } = useTranslation();
  const { nameOf, detailsOf } = useRouteWords();
  const { tileUrl } = useSession().company;
  const placed = placeStops(props);
  const picked = placed.filter(({ key }) => selected.includes(key));
  const newestKey = useNewest(selected);

  function lookOf(id: number | undefined) {
    if (id === undefined) return 'plain';
    if (id === driverId || picked.some((each) => each.driverId === id)) return 'strong';
    return driverId === null ? 'plain' : 'faint';
  }
  const layerOf = (each: Placed) => layers[picked.includes(each) ? 'selected' : lookOf(each.driverId)];

  const chosenPoints = [
    ...placed.filter((each) => each.driverId === driverId).map(({ point }) => point),
    ...(routes.find((route) => route.driverId === driverId)?.path ?? []),
  ];
  const allPoints = [...[...placed, ...places.dumps].map(({ point }) => point), ...(places.yard ? [places.yard] : [])];

  function pick(key: string, { ctrlKey, metaKey, shiftKey }: MouseEvent) {
    if (!ctrlKey && !metaKey && !shiftKey) onSelect?.([key]);
    else onSelect?.(selected.includes(key) ? selected.filter((each) => each !== key) : [...selected, key]);
  }

  function pinOf(each: Placed) {
    const { key, stop, number } = each;
    const name = board.drivers.find(({ id }) => id === each.driverId)?.name;
    const whose = name ? t('routeMap.stopOf', { name, number }) : t('common.unassigned');
    const title = `${whose}: #${stop.id} ${nameOf(stop)}, ${detailsOf(stop)}`;
    const look = lookOf(each.driverId);
    const isDot = look === 'faint' || (look === 'plain' && placed.length > MAX_NUMBERED && !picked.includes(each));
    const shown = {
      className: classes.stop,
      style: each.driverId === undefined ? undefined : { background: driverColour(board, each.driverId) },
      'data-unassigned': each.driverId === undefined || undefined,
      'data-look': look,
      'data-dot': isDot || undefined,
      'aria-label': title,
      title,
      children: isDot ? undefined : number,
    };
    if (!onSelect) return <span key={key} role="img" {...shown} />;
    const isPicked = picked.includes(each);
    return <button key={key} type="button" aria-pressed={isPicked} onClick={(event) => pick(key, event)} {...shown} />;
  }

  return (
    <MapFrame
      tileUrl={tileUrl}
      height={height}
      points={chosenPoints.length > 0 ? chosenPoints : allPoints}
      viewKey={[places.date, driverId, viewKey, places.yard !== null, placed.length > 0].join()}
      spotlight={picked.find(({ key }) => key === newestKey)?.point}
      onPick={() => onSelect?.([])}
    >
      {routes.map(({ driverId: id, path }) => (
        <MapLine key={id} path={path} colour={driverColour(board, id)} look={lookOf(id)} />
      ))}
      {places.yard && <Landmark point={places.yard} kind="yard" name={t('routeMap.yard.name')} />}
      {places.dumps.map(({ id, name, point }) => (
        <Landmark key={id} point={point} kind="dump" name={name} />
      ))}
      {bySpot(placed).map(([spot, { point, stops }]) => (
        <MapMarker key={spot} point={point} layer={Math.max(...stops.map(layerOf))}>
          <div className={classes.spot}>{stops.map(pinOf)}</div>
        </MapMarker>
      ))}
    </MapFrame>
  );
}

function Landmark({ kind, point, name }: { kind: 'yard' | 'dump'; point: Point; name: string }) {
  const LandmarkIcon = kind === 'yard' ? IconBuildingWarehouse : IconTrash;
  return (
    <MapMarker point={point} layer={layers[kind]}>
      <span className={classes.landmark}>
        <LandmarkIcon size={13} aria-hidden />
        <span>{name}</span>
      </span>
    </MapMarker>
  );
}
