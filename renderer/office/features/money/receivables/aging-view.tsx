import { IconChecks, IconSearchOff } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { agingSorts, type CustomerAging } from '#shared/schemas/money/receivables.ts';
import { apiUrl } from '#common/api-request.ts';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { FilterBar } from '#office/components/lists/filter-bar.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { SearchInput } from '#office/components/lists/search-input.tsx';
import { SortFilter } from '#office/features/work/jobs/index.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { AgingTiles } from './aging-tiles.tsx';
import { AsOfInput } from './as-of-input.tsx';
import { CustomerTable } from './customer-table.tsx';
import { EntryTable } from './entry-table.tsx';
import { OpenEntriesDialog } from './open-entries-dialog.tsx';
import { useAgingFilters, type AgingQuery } from './use-aging-filters.ts';

export function AgingView({ byInvoice }: { byInvoice: boolean }) {
  const { t } = useTranslation();
  const { query, setFilters } = useAgingFilters();
  const sorts = agingSorts.map((value) => ({ value, label: t(`receivables.sorts.${value}`) }));

  return (
    <>
      <AgingTiles asOf={query.asOf} chosen={query.column} onChoose={(column) => setFilters({ column })} />
      <FilterBar>
        <SearchInput
          label={t('receivables.search')}
          value={query.search}
          onChange={(search) => setFilters({ search })}
        />
        <AsOfInput value={query.asOf} onChange={(asOf) => setFilters({ asOf })} />
        <SortFilter value={query.sort} sorts={sorts} onChange={(sort) => setFilters({ sort })} />
        <ExportButton
          url={apiUrl(byInvoice ? '/api/exports/aging-entries.csv' : '/api/exports/aging.csv', { query })}
        />
      </FilterBar>
      {byInvoice ? <ByInvoice query={query} /> : <ByCustomer query={query} />}
    </>
  );
}

function ByCustomer({ query }: { query: AgingQuery }) {
  const list = usePagedList({ topic: 'books', url: apiUrl('/api/reports/aging', { query }) });
  const [opened, setOpened] = useState<CustomerAging>();
  return (
    <>
      <QueryState query={list} empty={<Empty query={query} />}>
        {(rows) => <CustomerTable rows={rows} asOf={query.asOf} onOpen={setOpened} />}
      </QueryState>
      <Pager list={list} />
      {opened && <OpenEntriesDialog {...opened} asOf={query.asOf} onClose={() => setOpened(undefined)} />}
    </>
  );
}

function ByInvoice({ query }: { query: AgingQuery }) {
  const list = usePagedList({ topic: 'books', url: apiUrl('/api/reports/aging/entries', { query }) });
  return (
    <>
      <QueryState query={list} empty={<Empty query={query} />}>
        {(rows) => <EntryTable rows={rows} namesCustomers />}
      </QueryState>
      <Pager list={list} />
    </>
  );
}

function Empty({ query }: { query: AgingQuery }) {
  const { t } = useTranslation();
  return query.search || query.column ? (
    <EmptyState icon={IconSearchOff} title={t('search.nothing')} />
  ) : (
    <EmptyState icon={IconChecks} title={t('receivables.nothingOwed')} hint={t('receivables.nothingOwedHint')} />
  );
}
