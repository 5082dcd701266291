import { agingColumns, agingSorts } from '#shared/schemas/money/receivables.ts';
import { isDay } from '#shared/values/dates.ts';
import { useToday } from '#office/lib/use-format.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';

/** They are kept in the address, where anything may have been typed. */
export function useAgingFilters() {
  const today = useToday();
  const [filters, setFilters] = useUrlState({ asOf: today, search: '', column: '', sort: 'amount' });
  const query = {
    asOf: isDay(filters.asOf) ? filters.asOf : today,
    search: filters.search,
    column: agingColumns.find((column) => column === filters.column),
    sort: agingSorts.find((sort) => sort === filters.sort) ?? 'amount',
  };
  return { query, setFilters };
}

export type AgingQuery = ReturnType<typeof useAgingFilters>['query'];
