import { Button } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { inRouteOrder } from '#shared/rules/dispatch/route-order.ts';
import { api } from '#common/api.ts';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { useToday } from '#office/lib/use-format.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import classes from './route-sheet.module.css';
import { RouteSheet } from './route-sheet.tsx';
import { useDayRoutes } from './use-day-routes.ts';

async function loadStops({ date, driverId }: { date: string; driverId: string }) {
  const [jobs, yardDumps] = await Promise.all([
    api.get('/api/board/route-sheets', { query: { date, driverId } }),
    api.get('/api/yard-dumps', { query: { date } }),
  ]);
  const isOnASheet = (id: number | null) => id !== null && (!driverId || id === Number(driverId));
  const waiting = yardDumps.filter((dump) => dump.status === 'waiting' && isOnASheet(dump.assignedDriverId));
  return [...jobs, ...waiting].toSorted(inRouteOrder);
}

export default function RouteSheetsPage() {
  const { t } = useTranslation();
  const [filters] = useUrlState({ date: useToday(), driverId: '' });
  const query = useQuery({
    queryKey: ['jobs', 'route-sheets', filters],
    queryFn: () => loadStops(filters),
  });
  // If these fail, the sheets print without their estimates.
  const dayRoutes = useDayRoutes(filters.date);
  const routes = dayRoutes.isSuccess ? dayRoutes.data.routes : [];

  return (
    <>
      <div className={classes.controls}>
        <Page
          title={t('board.sheets.title')}
          actions={
            <>
              <Button component={Link} to={`/board?date=${filters.date}`} variant="default">
                {t('board.sheets.back')}
              </Button>
              <Button
                leftSection={<IconPrinter size={16} />}
                disabled={!query.data?.length || dayRoutes.isLoading}
                onClick={() => window.print()}
              >
                {t('board.sheets.print')}
              </Button>
            </>
          }
        >
          {null}
        </Page>
      </div>
      <QueryState query={query} failure={t('jobs.loadFailed')} empty={<EmptyState title={t('board.sheets.empty')} />}>
        {(stops) =>
          [...new Map(stops.map((stop) => [stop.assignedDriverId, stop.driverName ?? '']))]
            .toSorted(([, first], [, second]) => first.localeCompare(second))
            .map(([driverId, name]) => (
              <RouteSheet
                key={driverId}
                driverName={name}
                day={filters.date}
                route={routes.find((route) => route.driverId === driverId)}
                stops={stops.filter((stop) => stop.assignedDriverId === driverId)}
              />
            ))
        }
      </QueryState>
    </>
  );
}
