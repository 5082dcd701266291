import { Button, Checkbox, Group, NativeSelect, Stack, Text, Title } from '@mantine/core';
import { IconBox } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { deploymentSorts } from '#shared/schemas/work/inventory.ts';
import { formatAmount } from '#shared/values/money.ts';
import { apiUrl } from '#common/api-request.ts';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { FilterBar } from '#office/components/lists/filter-bar.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { SearchInput } from '#office/components/lists/search-input.tsx';
import { useSizeNames } from '#office/features/records/prices/index.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useUrlFlag } from '#office/lib/use-url-state.ts';
import { BoxOnSiteDialog } from './box-on-site-dialog.tsx';
import { DeployedTable } from './deployed-table.tsx';
import { EntriesDialog } from './entries-dialog.tsx';
import { useStockSummary } from './queries.ts';

export const defaultFilters = { search: '', size: '', sort: 'newest', overdue: '' };
type Filters = typeof defaultFilters;

export function DeployedList({
  filters,
  onFilter,
}: {
  filters: Filters;
  onFilter: (changes: Partial<Filters>) => void;
}) {
  const { t } = useTranslation();
  const sizes = useSizeNames();
  const summary = useStockSummary().data;
  const boxes = usePagedList({ topic: 'inventory', url: apiUrl('/api/inventory/deployments', { query: filters }) });
  const [isEntering, setIsEntering] = useUrlFlag('onSite');
  const [showsEntries, setShowsEntries] = useUrlFlag('entries');

  const empty =
    filters.search || filters.size || filters.overdue ? (
      <EmptyState icon={IconBox} title={t('inventory.noMatch')} />
    ) : (
      <EmptyState icon={IconBox} title={t('inventory.empty')} hint={t('inventory.emptyHint')} />
    );

  return (
    <Stack gap="sm" mt="xs">
      <Group justify="space-between" gap="xs">
        <div>
          <Title order={2}>{t('inventory.byLocation')}</Title>
          {summary && summary.overdue > 0 && (
            <Text c="orange" fw={500}>
              {t('inventory.overdue', { count: summary.overdue, amount: formatAmount(summary.overdueCharges) })}
            </Text>
          )}
        </div>
        <Group gap="xs">
          <Button variant="default" onClick={() => setShowsEntries(true)}>
            {t('inventory.entries.title')}
          </Button>
          <Button variant="default" onClick={() => setIsEntering(true)}>
            {t('inventory.entries.onSite')}
          </Button>
        </Group>
      </Group>
      <FilterBar>
        <SearchInput label={t('inventory.search')} value={filters.search} onChange={(search) => onFilter({ search })} />
        <NativeSelect
          aria-label={t('inventory.size')}
          value={filters.size}
          onChange={(event) => onFilter({ size: event.currentTarget.value })}
          data={[{ value: '', label: t('inventory.allSizes') }, ...sizes]}
        />
        <NativeSelect
          aria-label={t('inventory.sort')}
          value={filters.sort}
          onChange={(event) => onFilter({ sort: event.currentTarget.value })}
          data={deploymentSorts.map((sort) => ({ value: sort, label: t(`inventory.sorts.${sort}`) }))}
        />
        <Checkbox
          my="auto"
          label={t('inventory.onlyOverdue')}
          checked={filters.overdue === 'true'}
          onChange={(event) => onFilter({ overdue: event.currentTarget.checked ? 'true' : '' })}
        />
      </FilterBar>
      <QueryState query={boxes} empty={empty}>
        {(rows) => <DeployedTable boxes={rows} />}
      </QueryState>
      <Pager list={boxes} />
      {isEntering && <BoxOnSiteDialog onClose={() => setIsEntering(false)} />}
      {showsEntries && <EntriesDialog onClose={() => setShowsEntries(false)} />}
    </Stack>
  );
}
