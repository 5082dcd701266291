// The aging by customer and by entry. Only what is open is read, so both are filtered and sorted in memory.
import type { AgedEntry, AgingFilters, CustomerAging } from '#shared/schemas/money/receivables.ts';
import { todayIn, type OpenEntry } from '#server/features/money/books/index.ts';
import { accountFilter, columnOf, openAccounts, toAgingRecord, toOpenEntryRecord, type Reading } from './aging.ts';

/** By name, each account with those of its entries that the filters leave. */
function matchingAccounts(context: Reading, { asOf, customerId, search, column }: AgingFilters) {
  const day = asOf ?? todayIn(context);
  const isNamed = search ? accountFilter(search) : () => true;
  const typedNumber = search?.replace(/^#\s*/, '').toUpperCase();
  const hasNumber = ({ number }: OpenEntry) => number?.toUpperCase() === typedNumber;

  return openAccounts(context, asOf, customerId ?? undefined).flatMap((account) => {
    const found = isNamed(account) ? account.open : account.open.filter(hasNumber);
    const matching = column ? found.filter((entry) => columnOf(entry, day) === column) : found;
    return matching.length > 0 ? { ...account, matching } : [];
  });
}

export function agingByCustomer(context: Reading, filters: AgingFilters): CustomerAging[] {
  const { sort, column } = filters;
  const accounts = matchingAccounts(context, filters);
  if (sort === 'amount') accounts.sort((one, other) => other.aging[column ?? 'total'] - one.aging[column ?? 'total']);
  if (sort === 'oldest') accounts.sort((one, other) => other.standing.daysOverdue - one.standing.daysOverdue);

  return accounts.map(({ id, name, aging, standing }) => ({
    customerId: id,
    customerName: name,
    ...toAgingRecord(aging),
    daysOverdue: standing.daysOverdue,
  }));
}

export function agingByEntry(context: Reading, filters: AgingFilters): AgedEntry[] {
  const { sort, asOf } = filters;
  const day = asOf ?? todayIn(context);
  const rows = matchingAccounts(context, filters).flatMap(({ id, name, matching }) =>
    matching.map((entry) => ({
      size: Math.abs(entry.cents),
      record: { customerId: id, customerName: name, ...toOpenEntryRecord(entry, day) },
    })),
  );
  if (sort === 'amount') rows.sort((one, other) => other.size - one.size);
  if (sort === 'oldest') rows.sort((one, other) => other.record.daysOverdue - one.record.daysOverdue);
  return rows.map(({ record }) => record);
}
