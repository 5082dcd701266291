import { NativeSelect } from '@mantine/core';
import { IconScale } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '#office/components/empty-state.tsx';
import { ExportButton } from '#office/components/export-button.tsx';
import { FilterBar } from '#office/components/filter-bar.tsx';
import { Page } from '#office/components/page.tsx';
import { Pager } from '#office/components/pager.tsx';
import { QueryState } from '#office/components/query-state.tsx';
import { SearchInput } from '#office/components/search-input.tsx';
import { useListTotals } from '#office/lib/use-list-totals.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import { costStates, dumpRecordSorts, type DumpRecord, type DumpSummary } from '#shared/schemas/dumps.ts';
import { useSizeNames } from '../inventory/queries.ts';
import { DumpTable } from './dump-table.tsx';
import { DumpTotals } from './dump-totals.tsx';

export default function DumpRecordsPage() {
  const { t } = useTranslation();
  const [filters, setFilters] = useUrlState({ search: '', size: '', cost: '', sort: 'none' });
  const { search, size, cost, sort } = filters;
  const records = usePagedList<DumpRecord>({ topic: 'dumps', path: '/api/dump-records', query: filters });
  const totals = useListTotals<DumpSummary>({
    topic: 'dumps',
    path: '/api/dump-records/summary',
    query: { search, size, cost },
    list: records,
  });

  const sizeOptions = useSizeNames().map((value) => {
    const yards = /^(\d+)-yard$/.exec(value)?.[1];
    return { value, label: yards ? t('dumps.yards', { yards }) : value };
  });
  const costOptions = costStates.map((value) => ({ value, label: t(`dumps.states.${value}`) }));
  const hint = search || size || cost ? t('dumps.noMatchHint') : t('dumps.emptyHint');

  return (
    <Page
      title={t('dumps.title')}
      description={t('dumps.description')}
      actions={<ExportButton path="/api/exports/dump-records.csv" query={filters} />}
      backToDashboard
    >
      <DumpTotals totals={totals.data} />
      <FilterBar>
        <SearchInput label={t('dumps.search')} value={search} onChange={(typed) => setFilters({ search: typed })} />
        <NativeSelect
          aria-label={t('inventory.size')}
          value={size}
          onChange={(event) => setFilters({ size: event.currentTarget.value })}
          data={[{ value: '', label: t('inventory.allSizes') }, ...sizeOptions]}
        />
        <NativeSelect
          aria-label={t('inventory.status')}
          value={cost}
          onChange={(event) => setFilters({ cost: event.currentTarget.value })}
          data={[{ value: '', label: t('dumps.allStatuses') }, ...costOptions]}
        />
        <NativeSelect
          aria-label={t('inventory.sort')}
          value={sort}
          onChange={(event) => setFilters({ sort: event.currentTarget.value })}
          data={dumpRecordSorts.map((value) => ({ value, label: t(`dumps.sorts.${value}`) }))}
        />
      </FilterBar>
      <QueryState query={records} empty={<EmptyState icon={IconScale} title={t('dumps.empty')} hint={hint} />}>
        {(rows) => <DumpTable jobs={rows} filters={filters} />}
      </QueryState>
      <Pager list={records} />
    </Page>
  );
}
