import { Alert, Button, Text } from '@mantine/core';
import { IconAlertTriangle, IconMap, IconMapPinOff } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { RouteRecord } from '#shared/schemas/dispatch/planning.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { useShownBoard } from '#office/features/dispatch/board/index.ts';
import type { SlotProps } from '#office/lib/feature.ts';
import classes from './figures.module.css';
import { chosenDriver, useMapIsOn } from './map-state.ts';
import { RouteSteps } from './route-steps.tsx';
import { unplacedOf } from './stops.ts';
import { useBoardRoutes, useHasRoutes } from './use-board-routes.ts';
import { useRouteWords } from './use-route-words.ts';

export default function RouteSummaryWhereKnown(props: SlotProps['board.route']) {
  return useHasRoutes() && <RouteSummary {...props} />;
}

/** In a column's head: the miles, the expected end and any warning. It opens the route's steps. */
function RouteSummary({ driverId, isCompact }: SlotProps['board.route']) {
  const { t } = useTranslation();
  const board = useShownBoard();
  const words = useRouteWords();
  const { orders, routes, hasFailed } = useBoardRoutes();
  const [isOpen, setIsOpen] = useState(false);
  const [, setMapIsOn] = useMapIsOn();
  const order = orders.get(driverId) ?? [];
  const route = routes.find((each) => each.driverId === driverId);
  if (order.length === 0 && !isOpen) return null;

  const title = t('routeMap.routeOf', { name: board.drivers.find(({ id }) => id === driverId)?.name });
  const warnings = route ? words.warningsOf(route, board) : [];
  const unplaced = route ? unplacedOf(route, board) : [];
  const uncounted = unplaced.length > 0 && t('routeMap.steps.uncounted', { count: unplaced.length });

  function figures({ visits, miles, ends }: RouteRecord, text: 'brief' | 'summary' | 'whole') {
    if (visits.length === 0) return t('routeMap.noEstimate');
    return t(`routeMap.figures.${text}`, {
      miles: words.miles(miles),
      time: words.clock(ends, { isBrief: text !== 'whole' }),
    });
  }
  const absence = t(hasFailed || order.length === 0 ? 'routeMap.noEstimate' : 'routeMap.updating');
  const whole = route && order.length > 0 ? figures(route, 'whole') : absence;
  const brief = route ? figures(route, isCompact ? 'brief' : 'summary') : absence;
  const notes = [...warnings, uncounted].filter(Boolean);

  function showOnMap() {
    chosenDriver.set(driverId);
    setMapIsOn(true);
    setIsOpen(false);
    // On a phone the map is above the drivers.
    scrollTo({ top: 0 });
  }

  return (
    <>
      <button
        type="button"
        className={classes.summary}
        data-compact={isCompact || undefined}
        data-stale={!route || undefined}
        data-warns={warnings.length > 0 || undefined}
        aria-label={[`${title}: ${brief}`, ...notes].join(' · ')}
        title={[whole, ...notes, t('routeMap.estimates')].join('\n')}
        onClick={() => setIsOpen(true)}
      >
        {warnings.length > 0 && <IconAlertTriangle size={13} />}
        {uncounted && warnings.length === 0 && <IconMapPinOff size={13} />}
        <span>{brief}</span>
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setIsOpen(false)}>
          <Text>{whole}</Text>
          <Text size="xs" c="dimmed" mb="sm">
            {t('routeMap.estimates')}
          </Text>
          {warnings.length > 0 && (
            <Alert color="red" icon={<IconAlertTriangle />} p="xs" mb="xs">
              {warnings.map((warning) => (
                <Text key={warning} size="xs" py={2}>
                  {warning}
                </Text>
              ))}
            </Alert>
          )}
          {route && <RouteSteps route={route} board={board} order={order} />}
          <DialogFooter>
            <Button variant="default" leftSection={<IconMap size={16} />} onClick={showOnMap}>
              {t('routeMap.showOnMap')}
            </Button>
          </DialogFooter>
        </Dialog>
      )}
    </>
  );
}
