import { Button } from '@mantine/core';
import { IconMap2, IconRefresh } from '@tabler/icons-react';
import { useQueryClient } from '@tanstack/react-query';
import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { samsaraDashboardUrl } from '#shared/rules/dispatch/fleet.ts';
import type { SettingsRecord } from '#shared/schemas/platform/settings.ts';
import { api } from '#common/api.ts';
import { Loading, QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { useSettings } from '#office/features/platform/settings/index.ts';
import { errorMessage } from '#office/lib/error-message.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useUrlFlag } from '#office/lib/use-url-state.ts';
import { ConnectionProblem, HowToConnect } from './connection-notices.tsx';
import { DriverCards } from './driver-cards.tsx';
import { FleetFilters, FleetTiles, TruckCards } from './fleet-view.tsx';
import { OutsideLink } from './links.tsx';
import { fleetKey, useFleet, useLinkedTrucks, useServerNowMs, useTracking } from './queries.ts';
import { useShownTrucks } from './use-shown-trucks.ts';

const MapSection = lazy(() => import('./map-section.tsx'));

export default function TrackingPage() {
  return <QueryState query={useSettings()}>{(settings) => <Tracking settings={settings} />}</QueryState>;
}

function Tracking({ settings: { samsara, map } }: { settings: SettingsRecord }) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const [isMapOpen, setMapOpen] = useUrlFlag('map');
  const tracking = useTracking();
  const fleetQuery = useFleet(samsara.hasToken);
  const units = useLinkedTrucks(samsara.hasToken);
  const nowMs = useServerNowMs(fleetQuery);

  const fleet = samsara.hasToken ? fleetQuery.data : undefined;
  const problem = fleetQuery.error ? errorMessage(fleetQuery.error) : (fleet?.problem ?? null);
  const { drivers = [], stops = [] } = tracking.data ?? {};
  const { tagFilter } = samsara;
  const trucks = useShownTrucks({
    trucks: fleet?.trucks ?? [],
    units,
    drivers,
    tagFilter,
    nowMs,
    isOutage: problem !== null,
  });
  const withoutTruck = drivers.filter((driver) => !trucks.all.some(({ user }) => user === driver));
  const dashboardUrl = samsaraDashboardUrl(samsara.baseUrl);

  const refresh = useAction({
    async run() {
      await tracking.refetch();
      if (!samsara.hasToken) return;
      queryClient.setQueryData(fleetKey, await api.get('/api/tracking/fleet', { query: { refresh: true } }));
    },
    failure: t('common.error'),
  });

  const actions = (
    <>
      {fleet?.trucks && problem === null && <OutsideLink href={dashboardUrl}>{t('tracking.dashboard')}</OutsideLink>}
      <Button
        variant="default"
        leftSection={<IconRefresh size={16} />}
        loading={refresh.isPending}
        onClick={() => refresh.mutate()}
      >
        {t('common.refresh')}
      </Button>
      <Button leftSection={<IconMap2 size={16} />} onClick={() => setMapOpen(!isMapOpen)}>
        {t(isMapOpen ? 'tracking.hideMap' : 'tracking.viewAll')}
      </Button>
    </>
  );

  return (
    <Page title={t('tracking.title')} description={t('tracking.description')} actions={actions}>
      {samsara.hasToken ? (
        <ConnectionProblem problem={problem} fleet={fleet} dashboardUrl={dashboardUrl} nowMs={nowMs} />
      ) : (
        <HowToConnect />
      )}
      {fleetQuery.isLoading && <Loading label={t('tracking.testing')} />}
      {fleet?.trucks && <FleetTiles trucks={trucks} />}
      {fleet?.trucks && <FleetFilters trucks={trucks} />}
      {isMapOpen && tracking.data && !fleetQuery.isLoading && (
        <Suspense fallback={<Loading />}>
          <MapSection trucks={trucks.shown} drivers={withoutTruck} stops={stops} tileUrl={map.tileUrl} />
        </Suspense>
      )}
      {fleet?.trucks && <TruckCards trucks={trucks} nowMs={nowMs} />}
      <QueryState query={tracking}>
        {() => (withoutTruck.length > 0 || !samsara.hasToken) && <DriverCards drivers={withoutTruck} />}
      </QueryState>
    </Page>
  );
}
