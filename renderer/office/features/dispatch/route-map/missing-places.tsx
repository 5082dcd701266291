import { Button } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DayRoutes, MissingPlace } from '#shared/schemas/dispatch/planning.ts';
import { useBoardDesk } from '#office/features/dispatch/board/index.ts';
import { PlaceDialog } from '#office/features/records/addresses/index.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import classes from './map-panel.module.css';
import { placeTargetOf } from './place-target.ts';
import { needsPlace, openStopsOf, stopKey } from './stops.ts';
import { useRouteWords } from './use-route-words.ts';

/** The places that stops wait for. One that several share, such as a dump, is listed once. */
export function MissingPlaces({ places }: { places: DayRoutes }) {
  const { t } = useTranslation();
  const { board, select } = useBoardDesk();
  const { nameOf } = useRouteWords();
  const openJob = useOpenJob();
  const [placing, setPlacing] = useState<MissingPlace>();
  const stops = openStopsOf(board);

  const waiting = places.stops.flatMap(({ missing, ...name }) => {
    const key = stopKey(name);
    const stop = stops.get(key);
    if (!missing || !stop || !needsPlace(stop)) return [];
    // Without an address, it is each job that must be put right.
    return { key, stop, missing, group: missing.address ? JSON.stringify(missing) : key };
  });
  const rows = waiting.filter((each) => waiting.find(({ group }) => group === each.group) === each);

  function place(missing: MissingPlace, key: string) {
    // The map then brings its new pin into view.
    if (missing.what === 'site') select([key]);
    setPlacing(missing);
  }

  return (
    <>
      {waiting.length > 0 && (
        <details className={classes.missing} open>
          <summary>{t('routeMap.missing.title', { count: waiting.length })}</summary>
          <ul>
            {rows.map(({ group, missing, key, stop: first }) => {
              const { what, address } = missing;
              const sharing = waiting.filter((each) => each.group === group);
              return (
                <li key={group}>
                  <button type="button" onClick={() => select(sharing.map((each) => each.key))}>
                    <b>{sharing.map(({ stop }) => `#${stop.id} ${nameOf(stop)}`).join(', ')}</b>
                    <span>
                      {address ? t(`routeMap.missing.${what}`, { address }) : t(`routeMap.missing.none.${what}`)}
                    </span>
                  </button>
                  <Button
                    size="compact-xs"
                    variant="default"
                    aria-label={address ? t('routeMap.missing.placeThis', { address }) : undefined}
                    onClick={() => (address ? place(missing, key) : openJob(first.id))}
                  >
                    {t(address ? 'routeMap.missing.place' : 'routeMap.openJob')}
                  </Button>
                </li>
              );
            })}
          </ul>
        </details>
      )}
      {placing && (
        <PlaceDialog target={placeTargetOf(placing)} address={placing.address} onClose={() => setPlacing(undefined)} />
      )}
    </>
  );
}
