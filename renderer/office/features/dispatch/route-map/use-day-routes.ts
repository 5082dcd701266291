import { queryOptions, useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import { useSession } from '#office/lib/session.ts';
import { useToday } from '#office/lib/use-format.ts';

const MINUTE_MS = 60_000;

export const dayRoutesQuery = (day: string) =>
  queryOptions({
    queryKey: ['jobs', 'routes', day],
    queryFn: ({ signal }) => api.get('/api/board/routes', { query: { date: day }, signal }),
  });

/** Without a yard there are no routes, so it asks only for a map, which can still draw the points. */
export function useDayRoutes(day: string, { isForMap = false } = {}) {
  const { hasYard } = useSession().company;
  const isToday = useToday() === day;
  return useQuery({
    ...dayRoutesQuery(day),
    enabled: hasYard || isForMap,
    // A stop that is not done yet is expected later and later.
    refetchInterval: hasYard && isToday && MINUTE_MS,
    refetchOnWindowFocus: hasYard && isToday,
  });
}
