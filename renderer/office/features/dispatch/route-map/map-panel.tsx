import { Button, NativeSelect, Text } from '@mantine/core';
import { IconFocusCentered } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DayRoutes } from '#shared/schemas/dispatch/planning.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useBoardDesk } from '#office/features/dispatch/board/index.ts';
import { PlaceDialog } from '#office/features/records/addresses/index.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import classes from './map-panel.module.css';
import { chosenDriver } from './map-state.ts';
import { MissingPlaces } from './missing-places.tsx';
import RoutesMap from './routes-map.tsx';
import { openStopsOf } from './stops.ts';
import { useBoardRoutes } from './use-board-routes.ts';
import { useDayRoutes } from './use-day-routes.ts';
import { useRouteWords } from './use-route-words.ts';

export default function MapPanel() {
  const { t } = useTranslation();
  const query = useDayRoutes(useBoardDesk().board.date, { isForMap: true });
  return (
    <aside className={classes.panel} aria-label={t('routeMap.map')}>
      <QueryState query={query}>{(places) => <DayMap places={places} />}</QueryState>
    </aside>
  );
}

function DayMap({ places }: { places: DayRoutes }) {
  const { t } = useTranslation();
  const { board, selected, select } = useBoardDesk();
  const { orders, routes } = useBoardRoutes();
  const [viewKey, setViewKey] = useState(0);
  const chosenId = chosenDriver.useValue();
  const drivers = board.drivers.filter(({ id }) => orders.get(id)?.length);
  const driverId = drivers.some(({ id }) => id === chosenId) ? chosenId : null;

  return (
    <>
      {!places.yard && <NoYard />}
      <div className={classes.row}>
        <NativeSelect
          size="xs"
          flex={1}
          aria-label={t('routeMap.whoseRoute')}
          data={[
            { value: '', label: t('routeMap.allDrivers') },
            ...drivers.map(({ id, name }) => ({ value: String(id), label: name })),
          ]}
          value={driverId ?? ''}
          onChange={({ target }) => chosenDriver.set(target.value ? Number(target.value) : null)}
        />
        <IconButton label={t('routeMap.showAll')} icon={IconFocusCentered} onClick={() => setViewKey(viewKey + 1)} />
      </div>
      <SelectedStop />
      <div className={classes.map}>
        <RoutesMap
          height="fill"
          board={board}
          places={places}
          routes={routes}
          orders={orders}
          driverId={driverId}
          selected={selected}
          onSelect={select}
          viewKey={viewKey}
        />
      </div>
      <MissingPlaces places={places} />
    </>
  );
}

function NoYard() {
  const { t } = useTranslation();
  const [isPlacing, setIsPlacing] = useState(false);
  return (
    <div className={classes.notice}>
      <Text size="xs">{t('routeMap.noYard')}</Text>
      <Button size="xs" flex="none" onClick={() => setIsPlacing(true)}>
        {t('routeMap.setYard')}
      </Button>
      {isPlacing && <PlaceDialog target="yard" onClose={() => setIsPlacing(false)} />}
    </div>
  );
}

/** Always as tall, so that the map stays still when a pin is clicked. */
function SelectedStop() {
  const { t } = useTranslation();
  const { board, selected } = useBoardDesk();
  const { nameOf, detailsOf } = useRouteWords();
  const openJob = useOpenJob();
  const stop = selected.length === 1 ? openStopsOf(board).get(selected[0] ?? '') : undefined;

  return (
    <div className={classes.selected}>
      {stop ? (
        <>
          <div>
            <b>
              #{stop.id} {nameOf(stop)}
            </b>
            <span>{detailsOf(stop)}</span>
          </div>
          <Button size="compact-xs" variant="default" onClick={() => openJob(stop.id)}>
            {t('routeMap.openJob')}
          </Button>
        </>
      ) : (
        <Text size="xs" c="dimmed">
          {t('routeMap.hint')}
        </Text>
      )}
    </div>
  );
}
