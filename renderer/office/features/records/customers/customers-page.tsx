import { Button } from '@mantine/core';
import { IconPlus, IconSearch, IconUsers } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { apiUrl } from '#common/api-request.ts';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { FilterBar } from '#office/components/lists/filter-bar.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { SearchInput } from '#office/components/lists/search-input.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { customerPath } from '#office/lib/customer-path.ts';
import { formatNumber } from '#office/lib/format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useUrlFlag, useUrlState } from '#office/lib/use-url-state.ts';
import { CustomerTable } from './customer-table.tsx';
import { NewCustomerDialog } from './new-customer-dialog.tsx';

export default function CustomersPage() {
  const { t } = useTranslation();
  const [query, setQuery] = useUrlState({ search: '' });
  const [isAdding, setIsAdding] = useUrlFlag('new');
  const navigate = useNavigate();
  const customers = usePagedList({ topic: 'customers', url: apiUrl('/api/customers', { query }) });

  return (
    <Page
      title={t('customers.title')}
      description={
        customers.total === undefined
          ? '…'
          : t('customers.count', { count: customers.total, total: formatNumber(customers.total) })
      }
      actions={
        <>
          <Slot name="customers.toolbar" query={query} />
          <Button leftSection={<IconPlus size={16} />} onClick={() => setIsAdding(true)}>
            {t('customers.add')}
          </Button>
        </>
      }
    >
      <FilterBar>
        <SearchInput label={t('customers.search')} value={query.search} onChange={(search) => setQuery({ search })} />
      </FilterBar>
      <QueryState
        query={customers}
        empty={
          query.search ? (
            <EmptyState icon={IconSearch} title={t('customers.noMatch')} />
          ) : (
            <EmptyState icon={IconUsers} title={t('customers.empty')} hint={t('customers.emptyHint')} />
          )
        }
      >
        {(rows) => <CustomerTable customers={rows} />}
      </QueryState>
      <Pager list={customers} />
      {isAdding && (
        <NewCustomerDialog
          typed={query.search}
          onClose={() => setIsAdding(false)}
          onExisting={(customer) => void navigate(customerPath(customer.id))}
        />
      )}
    </Page>
  );
}
