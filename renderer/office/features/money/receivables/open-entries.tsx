import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { apiUrl } from '#common/api-request.ts';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { EntryTable } from './entry-table.tsx';

const PAGE_SIZE = 10;

/** One customer's, the most overdue first, for a dialog. */
export function OpenEntries({ customerId, asOf }: { customerId: number; asOf?: string }) {
  const { t } = useTranslation();
  const url = apiUrl('/api/reports/aging/entries', { query: { customerId, asOf, sort: 'oldest' } });
  const list = usePagedList({ topic: 'books', url, inUrl: false, firstPageSize: String(PAGE_SIZE) });
  return (
    <>
      <QueryState query={list} empty={<Text c="dimmed">{t('receivables.nothingOpen')}</Text>}>
        {(rows) => <EntryTable rows={rows} />}
      </QueryState>
      {(list.total ?? 0) > PAGE_SIZE && <Pager list={list} />}
    </>
  );
}
