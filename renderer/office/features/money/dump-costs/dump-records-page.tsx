import { Button, NativeSelect } from '@mantine/core';
import { IconScale } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { costStates, dumpRecordSorts } from '#shared/schemas/money/dump-costs.ts';
import { apiUrl } from '#common/api-request.ts';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { FilterBar } from '#office/components/lists/filter-bar.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { SearchInput } from '#office/components/lists/search-input.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { useSizeNames } from '#office/features/records/prices/index.ts';
import { useListTotals, usePagedList } from '#office/lib/use-paged-list.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import { DumpTable } from './dump-table.tsx';
import { DumpTotals } from './dump-totals.tsx';

export default function DumpRecordsPage() {
  const { t } = useTranslation();
  const [filters, setFilters] = useUrlState({ search: '', size: '', cost: '', sort: 'none' });
  const { search, size, cost, sort } = filters;
  const records = usePagedList({ topic: 'dumps', url: apiUrl('/api/dump-records', { query: filters }) });
  const totals = useListTotals({
    topic: 'dumps',
    url: apiUrl('/api/dump-records/summary', { query: { search, size, cost } }),
    list: records,
  });

  const sizeOptions = useSizeNames().map((value) => {
    const yards = /^(\d+)-yard$/.exec(value)?.[1];
    return { value, label: yards ? t('dumpCosts.yards', { yards }) : value };
  });
  const costOptions = costStates.map((value) => ({ value, label: t(`dumpCosts.states.${value}`) }));
  const hint = search || size || cost ? t('dumpCosts.noMatchHint') : t('dumpCosts.emptyHint');

  return (
    <Page
      title={t('dumpCosts.title')}
      description={t('dumpCosts.description')}
      actions={
        <>
          <Button component={Link} to="/accounting/landfill" variant="default">
            {t('dumpCosts.statements')}
          </Button>
          <ExportButton url={apiUrl('/api/exports/dump-records.csv', { query: filters })} />
        </>
      }
      backToDashboard
    >
      <DumpTotals totals={totals.data} />
      <FilterBar>
        <SearchInput label={t('dumpCosts.search')} value={search} onChange={(typed) => setFilters({ search: typed })} />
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
          data={[{ value: '', label: t('dumpCosts.allStatuses') }, ...costOptions]}
        />
        <NativeSelect
          aria-label={t('inventory.sort')}
          value={sort}
          onChange={(event) => setFilters({ sort: event.currentTarget.value })}
          data={dumpRecordSorts.map((value) => ({ value, label: t(`dumpCosts.sorts.${value}`) }))}
        />
      </FilterBar>
      <QueryState query={records} empty={<EmptyState icon={IconScale} title={t('dumpCosts.empty')} hint={hint} />}>
        {(rows) => <DumpTable jobs={rows} filters={filters} />}
      </QueryState>
      <Pager list={records} />
    </Page>
  );
}
