import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api, type Query } from '#common/api.ts';
import type { LiveTopic } from '#shared/live.ts';
import type { PagedList } from './use-paged-list.ts';

type TotalsOptions = { topic: LiveTopic; path: string; query: Query; list: Pick<PagedList<unknown>, 'total'> };

/** Sums over every row that matches. They are asked for last, so that the list's rows never queue behind them. */
export function useListTotals<Totals>({ topic, path, query, list }: TotalsOptions) {
  return useQuery({
    queryKey: [topic, 'totals', path, query],
    queryFn: ({ signal }) => api.get<Totals>(path, query, { signal }),
    placeholderData: keepPreviousData,
    enabled: list.total !== undefined,
  });
}
