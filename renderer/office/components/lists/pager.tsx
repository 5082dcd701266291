import { Button, Group, Loader, NativeSelect, Text } from '@mantine/core';
import { useIntersection } from '@mantine/hooks';
import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { formatNumber } from '../../lib/format.ts';
import { pageSizes, type PagedList } from '../../lib/use-paged-list.ts';

type PagerProps = {
  list: Pick<PagedList<unknown>, 'paging' | 'total'>;
  /** Replaces the plain "Showing 20 of 135". The numbers come formatted. */
  summary?: (counts: { shown: string; total: string }) => string;
};

function MoreWhenNear({ paging }: Pick<PagedList<unknown>, 'paging'>) {
  const { ref, entry } = useIntersection({ rootMargin: '400px' });
  const wantsMore = !paging.isBusy && entry?.isIntersecting === true;
  const loadMore = useEffectEvent(paging.loadMore);
  useEffect(() => {
    if (wantsMore) loadMore();
  }, [wantsMore]);

  return <Loader ref={ref} size="xs" />;
}

export function Pager({ list: { paging, total }, summary }: PagerProps) {
  const { t } = useTranslation();
  const { page, pageCount, pageSize, hasMore } = paging;
  const showsAll = pageSize === 'all';

  if (paging.shown === 0) return null;
  const counts = { shown: formatNumber(paging.shown), total: total === undefined ? '…' : formatNumber(total) };

  return (
    <Group justify="space-between" gap="xs">
      <Group gap="xs">
        <Text c="dimmed">{summary ? summary(counts) : t('shell.pager.showing', counts)}</Text>
        {/* New rows push it out of view, so each batch gets its own reading of where it is. */}
        {showsAll && hasMore && <MoreWhenNear key={paging.shown} paging={paging} />}
      </Group>
      <Group gap="xs">
        <NativeSelect
          size="xs"
          aria-label={t('shell.pager.pageSize')}
          value={pageSize}
          onChange={(event) => paging.setPageSize(event.currentTarget.value)}
          data={pageSizes.map((size) => ({
            value: size,
            label: size === 'all' ? t('shell.pager.all') : t('shell.pager.perPage', { size }),
          }))}
        />
        {!showsAll && (page > 1 || hasMore) && (
          <Group gap="xs">
            <Button size="xs" variant="default" disabled={page === 1} onClick={() => paging.setPage(page - 1)}>
              {t('shell.pager.previous')}
            </Button>
            <Text size="xs" c="dimmed">
              {t('shell.pager.position', { page, pageCount: pageCount ? formatNumber(pageCount) : '…' })}
            </Text>
            <Button size="xs" variant="default" disabled={!hasMore} onClick={() => paging.setPage(page + 1)}>
              {t('shell.pager.next')}
            </Button>
          </Group>
        )}
      </Group>
    </Group>
  );
}
