import { Anchor, Button, Group, Text, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { unplannedReasons, type PlanRecord } from '#shared/schemas/dispatch/planning.ts';
import { useBoardDesk } from '#office/features/dispatch/board/index.ts';
import { needsPlace } from '#office/features/dispatch/route-map/index.ts';
import { keyOfStop } from './compare.ts';
import { MendButton } from './mend-button.tsx';
import classes from './planning.module.css';
import { useNames } from './use-names.ts';

const SHOWN_AT_FIRST = 3;

type UnplannedProps = { plan: PlanRecord; onPlaced: () => void; onInclude: (driverId: number) => void };

/** What the plan leaves out: why, what becomes of it, and how to mend that. */
export function Unplanned({ plan, onPlaced, onInclude }: UnplannedProps) {
  const { t } = useTranslation();
  const names = useNames();
  const { board } = useBoardDesk();
  const moved = new Set(plan.moves.filter(({ from, to }) => from.driverId !== to.driverId).map(keyOfStop));
  // A truck's own inspection has no place to be put on the map.
  const placeless = new Set(board.stops.flatMap((job) => (needsPlace(job) ? [] : job.id)));
  const leftOut = plan.unplanned.filter((stop) => !placeless.has(stop.jobId) || moved.has(keyOfStop(stop)));
  if (leftOut.length === 0) return null;

  function fateOf(stop: PlanRecord['unplanned'][number]) {
    if (stop.driverId !== null) return t('planning.unplanned.staysWith', { name: names.driver(stop.driverId) });
    return t(moved.has(keyOfStop(stop)) ? 'planning.unplanned.unassigns' : 'planning.unplanned.staysUnassigned');
  }

  const stopRow = (stop: PlanRecord['unplanned'][number]) => (
    <Row key={keyOfStop(stop)} name={names.stop(stop)} fate={fateOf(stop)}>
      <MendButton stop={stop} onPlaced={onPlaced} />
    </Row>
  );

  const driverRows = (stops: PlanRecord['unplanned']) =>
    [...new Set(stops.flatMap(({ driverId }) => driverId ?? []))].map((id) => {
      const count = stops.filter(({ driverId }) => driverId === id).length;
      return (
        <Row key={id} name={names.driver(id)} fate={t('planning.unplanned.keeps', { count })}>
          <Button size="compact-xs" variant="default" onClick={() => onInclude(id)}>
            {t('planning.unplanned.include')}
          </Button>
        </Row>
      );
    });

  const title = t('planning.unplanned.title', { count: leftOut.length });
  return (
    <section aria-label={title} className={classes.unplanned}>
      <Title order={3}>{title}</Title>
      {unplannedReasons.map((reason) => {
        const stops = leftOut.filter((stop) => stop.reason === reason);
        const rows = reason === 'other-driver' ? driverRows(stops) : stops.map(stopRow);
        return rows.length > 0 && <Reason key={reason} reason={reason} rows={rows} />;
      })}
    </section>
  );
}

function Reason({ reason, rows }: { reason: (typeof unplannedReasons)[number]; rows: ReactNode[] }) {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll || rows.length <= SHOWN_AT_FIRST + 1 ? rows : rows.slice(0, SHOWN_AT_FIRST);
  return (
    <div>
      <Text>
        <strong>{t(`planning.reasons.${reason}.why`)}</strong> {t(`planning.reasons.${reason}.mend`)}
      </Text>
      <ul>{shown}</ul>
      {shown.length < rows.length && (
        <Anchor component="button" size="sm" onClick={() => setShowsAll(true)}>
          {t('planning.unplanned.more', { more: rows.length - shown.length })}
        </Anchor>
      )}
    </div>
  );
}

function Row({ name, fate, children }: { name: string; fate: string; children: ReactNode }) {
  return (
    <Group component="li" justify="space-between" gap="xs" wrap="nowrap">
      <Text>
        {name}{' '}
        <Text span c="dimmed">
          · {fate}
        </Text>
      </Text>
      {children}
    </Group>
  );
}
