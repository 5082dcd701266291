import { useTranslation } from 'react-i18next';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import type { RouteRecord } from '#shared/schemas/dispatch/planning.ts';
import { isYardDump, type Task } from '#office/features/dispatch/board/index.ts';
import { workOf } from '#office/features/work/jobs/index.ts';
import { formatNumber } from '#office/lib/format.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { openStopsOf, stopKey, type Visit } from './stops.ts';

const DAY_MINUTES = 1440;

type Empty = NonNullable<RouteRecord['carries']>;

/** A route's figures and steps, as the board, the plan and the route sheet say them. */
export function useRouteWords() {
  const { t } = useTranslation();
  const format = useFormat();

  function clock(minute: number, { isBrief = false } = {}) {
    // On any day, since only the time is shown.
    const time = format.scheduledTime({ scheduledDate: new Date(minute * 60_000).toISOString(), anyTime: false });
    const count = Math.floor(minute / DAY_MINUTES);
    if (count <= 0) return time;
    return isBrief ? `${time} +${count}` : t('routeMap.nextDay', { time, count });
  }

  function duration(total: number) {
    const [hours, minutes] = [Math.floor(total / 60), total % 60];
    if (hours === 0) return t('routeMap.minutes', { minutes });
    return t(minutes === 0 ? 'routeMap.hours' : 'routeMap.hoursAndMinutes', { hours, minutes });
  }

  /** Tenths would claim more than a straight line knows, except where they are all there is. */
  const miles = (value: number) =>
    t('routeMap.miles', { miles: formatNumber(Number(value.toFixed(value < 10 ? 1 : 0))) });

  const empty = ({ size }: Empty) => (size ? t('routeMap.emptyOf', { size }) : t('routeMap.anyEmpty'));

  const nameOf = (stop: Task) =>
    isYardDump(stop) ? t('yardDumps.name') : (stop.customerName ?? t(`common.jobTypes.${stop.type}`));

  const detailsOf = (stop: Task) =>
    (isYardDump(stop) ? [stop.size, stop.customerName] : [workOf(stop, t), stop.serviceAddress])
      .filter(Boolean)
      .join(' · ');

  function yardWork({ leaves, takes }: NonNullable<Visit['yard']>) {
    if (leaves && takes) return t('routeMap.yard.swap', { left: empty(leaves), taken: empty(takes) });
    return takes ? t('routeMap.yard.take', { taken: empty(takes) }) : t('routeMap.yard.leave');
  }

  /** "Empties from the yard: 2 × 20-yard, 1 × 30-yard", or null where it takes none. */
  function emptiesOf({ visits }: RouteRecord) {
    const sizes = visits.flatMap(({ yard }) => (yard?.takes ? [yard.takes.size ?? t('routeMap.anySize')] : []));
    const counts = [...new Set(sizes)].map((size) => `${sizes.filter((each) => each === size).length} × ${size}`);
    return counts.length > 0 ? t('routeMap.empties', { list: counts.join(', ') }) : null;
  }

  function warningsAt({ warnings, arrives, dump }: Visit, stop: Task | undefined) {
    return warnings.map((warning) => {
      if (warning === 'dump-closed')
        return t('routeMap.warnings.dumpClosed', { name: dump?.name, time: clock(dump?.arrives ?? arrives) });
      const window = stop && !isYardDump(stop) ? format.scheduledTime(stop) : '';
      return t('routeMap.warnings.window', { time: clock(arrives), window });
    });
  }

  const shiftWarning = ({ visits, ends, shiftEnds }: RouteRecord) =>
    visits.length > 0 && ends > shiftEnds
      ? t('routeMap.warnings.shift', { over: duration(ends - shiftEnds), time: clock(shiftEnds) })
      : null;

  function warningsOf(route: RouteRecord, board: Board) {
    const stops = openStopsOf(board);
    const atStops = route.visits.flatMap((visit) => {
      const stop = stops.get(stopKey(visit));
      const name = [`#${visit.jobId}`, stop && nameOf(stop)].filter(Boolean).join(' ');
      return warningsAt(visit, stop).map((warning) => `${name}: ${warning}`);
    });
    const ofShift = shiftWarning(route);
    return ofShift ? [...atStops, ofShift] : atStops;
  }

  return {
    clock,
    duration,
    miles,
    empty,
    nameOf,
    detailsOf,
    yardWork,
    emptiesOf,
    warningsAt,
    shiftWarning,
    warningsOf,
  };
}
