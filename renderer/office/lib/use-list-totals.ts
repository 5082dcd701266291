import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { LiveTopic } from '#shared/live.ts';
import type { ApiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import type { PagedList } from './use-paged-list.ts';

type TotalsOptions<Totals> = { topic: LiveTopic; url: ApiUrl<Totals>; list: Pick<PagedList<unknown>, 'total'> };

/** Sums over every row that matches. They are asked for last, so that the list's rows never queue behind them. */
export function useListTotals<Totals>({ topic, url, list }: TotalsOptions<Totals>) {
  return useQuery({
    queryKey: [topic, 'totals', url],
    queryFn: ({ signal }) => api.read(url, { signal }),
    placeholderData: keepPreviousData,
    enabled: list.total !== undefined,
  });
}
