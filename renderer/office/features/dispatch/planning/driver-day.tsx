import { ColorSwatch, Text, Title, VisuallyHidden } from '@mantine/core';
import { IconAlertTriangle, IconChevronDown, IconChevronRight } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { PlanRecord, RouteRecord } from '#shared/schemas/dispatch/planning.ts';
import { driverColour, useBoardDesk } from '#office/features/dispatch/board/index.ts';
import { RouteSteps, unplacedOf, useRouteWords } from '#office/features/dispatch/route-map/index.ts';
import { countWarnings, driversDay, keyOfStop } from './compare.ts';
import classes from './planning.module.css';
import { useNames } from './use-names.ts';

type DriverDayProps = {
  plan: PlanRecord;
  driver: { id: number; name: string };
  isOpen: boolean;
  namesHandovers: boolean;
  onToggle: () => void;
};

export function DriverDay({ plan, driver, isOpen, namesHandovers, onToggle }: DriverDayProps) {
  const { t } = useTranslation();
  const { board } = useBoardDesk();
  const names = useNames();
  const { now, proposed, gets, givesUp, isReordered } = driversDay(plan, driver.id);
  const sides = [
    { title: t('planning.now'), route: now },
    { title: t('planning.proposed'), route: proposed },
  ];
  const counts = [
    gets.length > 0 && t('planning.driver.gets', { count: gets.length }),
    givesUp.length > 0 && t('planning.driver.givesUp', { count: givesUp.length }),
  ].filter((text) => text !== false);
  const Chevron = isOpen ? IconChevronDown : IconChevronRight;

  return (
    <article aria-label={driver.name} className={classes.driver}>
      <button type="button" className={classes.row} aria-expanded={isOpen} onClick={onToggle}>
        <span className={classes.who}>
          <Chevron size={16} />
          <ColorSwatch component="span" size={12} withShadow={false} color={driverColour(board, driver.id)} />
          <span>
            <strong>{driver.name}</strong>{' '}
            <small>{counts.join(' · ') || t(isReordered ? 'planning.driver.newOrder' : 'planning.driver.same')}</small>
          </span>
        </span>
        {sides.map(({ title, route }) => (
          <span key={title}>
            <VisuallyHidden>{title}: </VisuallyHidden>
            <RouteInBrief route={route} />
          </span>
        ))}
      </button>
      {(isOpen || namesHandovers) && counts.length > 0 && (
        <ul className={classes.handovers}>
          {gets.map((move) => (
            <li key={keyOfStop(move)} data-tone="success">
              {t('planning.driver.from', { stop: names.stop(move), name: names.driver(move.from.driverId) })}
            </li>
          ))}
          {givesUp.map((move) => (
            <li key={keyOfStop(move)} data-tone="neutral">
              {t('planning.driver.to', { stop: names.stop(move), name: names.driver(move.to.driverId) })}
            </li>
          ))}
        </ul>
      )}
      {isOpen && (
        <div className={classes.steps}>
          {sides.map(({ title, route }) => (
            <div key={title}>
              <Title order={4} c="brand" mb={6}>
                {title}
              </Title>
              {route && route.visits.length + route.uncounted.length > 0 ? (
                <RouteSteps route={route} board={board} />
              ) : (
                <Text c="dimmed">{t('planning.driver.noStops')}</Text>
              )}
            </div>
          ))}
        </div>
      )}
    </article>
  );
}

function RouteInBrief({ route }: { route: RouteRecord | undefined }) {
  const { t } = useTranslation();
  const words = useRouteWords();
  const { board } = useBoardDesk();
  if (!route) return <small>{t('planning.driver.off')}</small>;
  const unplaced = unplacedOf(route, board).length;
  const uncounted = unplaced > 0 && <small>{t('planning.driver.uncounted', { count: unplaced })}</small>;
  if (route.visits.length === 0) return uncounted || <small>{t('planning.driver.noStops')}</small>;
  const warnings = countWarnings(route);

  return (
    <>
      {t('planning.driver.stops', { count: route.visits.length })} · {words.miles(route.miles)}{' '}
      <small>{t('planning.driver.back', { time: words.clock(route.ends) })}</small> {uncounted}{' '}
      {warnings > 0 && (
        <small className={classes.warning}>
          <IconAlertTriangle size={13} /> {t('planning.driver.warnings', { count: warnings })}
        </small>
      )}
    </>
  );
}
