import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { LiveTopic } from '#shared/live.ts';
import type { ApiUrl, ListUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { useUrlState } from './use-url-state.ts';

export const pageSizes = ['10', '20', '50', 'all'];
const ROWS_PER_SCROLL = 100;

type PagedListOptions<Row> = {
  topic: LiveTopic;
  url: ListUrl<Row>;
  /** False for a list in a dialog, which must not turn the pages of the list under it. */
  inUrl?: boolean;
  /** One of `pageSizes`. */
  firstPageSize?: string;
  /** For rows that change with no live event: the milliseconds until they are read again. */
  refetchAfter?: (rows: Row[]) => number | false;
};

function usePosition(inUrl: boolean, listId: string, firstPageSize: string) {
  const firstPage = useMemo(() => ({ page: '1', pageSize: firstPageSize }), [firstPageSize]);
  const [fromUrl, setInUrl] = useUrlState(firstPage);
  const [local, setLocal] = useState({ ...firstPage, listId });
  const position = inUrl ? fromUrl : { ...local, page: local.listId === listId ? local.page : '1' };
  const pageSize = pageSizes.includes(position.pageSize) ? position.pageSize : firstPage.pageSize;
  const page = pageSize !== 'all' && /^[1-9]\d{0,5}$/.test(position.page) ? Number(position.page) : 1;

  function moveTo(next: typeof firstPage, replace = false) {
    if (inUrl) setInUrl(next, { replace });
    else setLocal({ ...next, listId });
  }
  return { page, pageSize, moveTo };
}

export function usePagedList<Row>({
  topic,
  url,
  inUrl = true,
  firstPageSize = '20',
  refetchAfter,
}: PagedListOptions<Row>) {
  const { page, pageSize, moveTo } = usePosition(inUrl, url, firstPageSize);
  const showsAll = pageSize === 'all';
  const limit = showsAll ? ROWS_PER_SCROLL : Number(pageSize);

  const pages = useInfiniteQuery({
    queryKey: [topic, 'list', url, pageSize, page],
    queryFn: ({ pageParam, signal }) => api.readPage(url, { limit, offset: pageParam }, { signal }),
    initialPageParam: (page - 1) * limit,
    getNextPageParam: (last, _all, offset) => (last.hasMore ? offset + limit : undefined),
    refetchInterval: ({ state }) => refetchAfter?.(state.data?.pages.flatMap((chunk) => chunk.rows) ?? []),
    placeholderData: keepPreviousData,
  });
  const rows = useMemo(() => pages.data?.pages.flatMap((chunk) => chunk.rows), [pages.data]);

  // Counting is slower than reading a page, so it is asked apart and the rows never wait for it.
  const count = useQuery({
    queryKey: [topic, 'count', url],
    queryFn: ({ signal }) => api.readPage(url, { limit: 1, count: true }, { signal }),
    enabled: pages.isSuccess && !pages.isPlaceholderData,
  });
  const total = count.data?.total ?? undefined;
  const pageCount = total === undefined ? undefined : Math.max(1, Math.ceil(total / limit));

  const isPastTheEnd = page > 1 && rows?.length === 0;
  const mustStepBack = isPastTheEnd && !pages.isFetching && pageCount !== undefined;
  const stepBack = useEffectEvent(() => moveTo({ pageSize, page: String(Math.min(page - 1, pageCount ?? 1)) }, true));
  useEffect(() => {
    if (mustStepBack) stepBack();
  }, [mustStepBack, page]);

  return {
    rows: rows ?? [],
    /** With `error` and `refetch`, this lets the list stand in for a query in `QueryState`. */
    data: isPastTheEnd ? undefined : rows,
    error: pages.error,
    isFetching: pages.isFetching,
    refetch: () => Promise.all([pages.refetch(), count.refetch()]),
    total,
    paging: {
      page,
      pageSize,
      pageCount,
      shown: rows?.length ?? 0,
      hasMore: pages.data?.pages.at(-1)?.hasMore ?? false,
      isBusy: pages.isFetching || pages.isError,
      loadMore: () => void pages.fetchNextPage(),
      setPage: (next: number) => moveTo({ pageSize, page: String(next) }),
      setPageSize: (next: string) => moveTo({ pageSize: next, page: '1' }),
    },
  };
}

export type PagedList<Row> = ReturnType<typeof usePagedList<Row>>;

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
