import { Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import type { RouteRecord } from '#shared/schemas/dispatch/planning.ts';
import { pointText } from '#shared/values/coordinates.ts';
import { isYardDump, type Task } from '#office/features/dispatch/board/index.ts';
import classes from './route-steps.module.css';
import { openStopsOf, stopKey, unplacedOf, type Visit } from './stops.ts';
import { useRouteWords } from './use-route-words.ts';

type RouteStepsProps = {
  route: RouteRecord;
  board: Board;
  /** The keys of the driver's cards, to number the stops as those are. Otherwise they count from 1. */
  order?: string[];
};

/** One route, told from where the truck is until it is back in the yard. */
export function RouteSteps({ route, board, order = route.visits.map(stopKey) }: RouteStepsProps) {
  const { t } = useTranslation();
  const words = useRouteWords();
  const stops = openStopsOf(board);
  const unplaced = unplacedOf(route, board);
  const empties = words.emptiesOf(route);
  const shiftWarning = words.shiftWarning(route);

  return (
    <Stack gap="xs">
      {unplaced.length > 0 && (
        <div className={classes.uncounted}>
          <b>{t('routeMap.steps.uncounted', { count: unplaced.length })}</b>
          <ul>
            {unplaced.map((stop) => (
              <li key={stop.id}>
                #{stop.id} {words.nameOf(stop)} · {words.detailsOf(stop)}
              </li>
            ))}
          </ul>
        </div>
      )}
      {empties && <Text fw={600}>{empties}</Text>}
      {route.visits.length > 0 && (
        <ol className={classes.steps}>
          <Start route={route} />
          {route.visits.map((visit) => {
            const key = stopKey(visit);
            return <VisitSteps key={key} visit={visit} stop={stops.get(key)} number={order.indexOf(key) + 1} />;
          })}
          <Step minute={route.ends} title={t('routeMap.steps.end')} warnings={shiftWarning ? [shiftWarning] : []} />
        </ol>
      )}
    </Stack>
  );
}

function Start({ route: { visits, path, starts, carries } }: { route: RouteRecord }) {
  const { t } = useTranslation();
  const words = useRouteWords();
  const [from, to] = [path[0], path.at(-1)].map((point) => point && pointText(point));
  const yard = visits[0]?.yard;
  return (
    <Step minute={starts} title={t(from === to ? 'routeMap.steps.start' : 'routeMap.steps.goesOn')}>
      {carries && <p>{t('routeMap.steps.carries', { box: words.empty(carries) })}</p>}
      {yard?.isStart && <p data-task>{words.yardWork(yard)}</p>}
    </Step>
  );
}

function VisitSteps({ visit, stop, number }: { visit: Visit; stop: Task | undefined; number: number }) {
  const { t } = useTranslation();
  const words = useRouteWords();
  const { yard, dump, waitMinutes } = visit;
  const warned = (kind: Visit['warnings'][number]) =>
    words.warningsAt({ ...visit, warnings: visit.warnings.filter((each) => each === kind) }, stop);
  const facts = [t('jobs.numbered', { id: visit.jobId }), words.miles(visit.miles)];
  if (visit.isStarted) facts.push(t('routeMap.steps.started'));

  return (
    <>
      {yard && !yard.isStart && (
        <Step minute={yard.arrives} title={t('routeMap.yard.through')}>
          <p data-task>{words.yardWork(yard)}</p>
          <p>
            {yard.takes
              ? t('routeMap.yard.needsBox', { number, box: words.empty(yard.takes) })
              : t('routeMap.yard.needsRoom', { number })}
          </p>
        </Step>
      )}
      <Step minute={visit.arrives} number={number} title={stop && words.nameOf(stop)} warnings={warned('window')}>
        {stop && <p>{words.detailsOf(stop)}</p>}
        <p>{facts.join(' · ')}</p>
        {waitMinutes > 0 && <p data-task>{t('routeMap.steps.waits', { time: words.duration(waitMinutes) })}</p>}
      </Step>
      {dump && (
        <Step
          minute={dump.arrives}
          title={t('routeMap.steps.dump', { name: dump.name })}
          warnings={warned('dump-closed')}
        >
          {stop && !isYardDump(stop) && stop.type === 'dump-and-return' && <p>{t('routeMap.steps.returns')}</p>}
        </Step>
      )}
    </>
  );
}

type StepProps = { minute: number; number?: number; title: ReactNode; warnings?: string[]; children?: ReactNode };

function Step({ minute, number, title, warnings = [], children }: StepProps) {
  const { clock } = useRouteWords();
  return (
    <li data-numbered={number !== undefined || undefined}>
      <span className={classes.time}>{clock(minute)}</span>
      <span className={classes.mark}>{number}</span>
      <div>
        <b>{title}</b>
        {children}
        {warnings.map((warning) => (
          <p key={warning} className={classes.warning}>
            <IconAlertTriangle size={14} aria-hidden />
            {warning}
          </p>
        ))}
      </div>
    </li>
  );
}
