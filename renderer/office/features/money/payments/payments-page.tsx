import { Button, NativeSelect } from '@mantine/core';
import { IconCash, IconPlus, IconSearchOff } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { daysOfPeriod, namedPeriods } from '#shared/values/periods.ts';
import { apiUrl } from '#common/api-request.ts';
import { PeriodInputs } from '#office/components/forms/period-inputs.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { FilterBar } from '#office/components/lists/filter-bar.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { SearchInput } from '#office/components/lists/search-input.tsx';
import { BooksPage } from '#office/features/money/books/index.ts';
import { useToday } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useChangeParams, useUrlState } from '#office/lib/use-url-state.ts';
import { methodOptions } from './payment-words.ts';
import { PaymentsTable } from './payments-table.tsx';

export default function PaymentsPage() {
  const { t } = useTranslation();
  const changeParams = useChangeParams();
  return (
    <BooksPage
      actions={
        <>
          <Button variant="default" onClick={() => changeParams({ refund: 'new' })}>
            {t('payments.refund.title')}
          </Button>
          <Button leftSection={<IconPlus size={16} />} onClick={() => changeParams({ pay: 'new' })}>
            {t('payments.receive.title')}
          </Button>
        </>
      }
    >
      <PaymentList />
    </BooksPage>
  );
}

function PaymentList() {
  const { t } = useTranslation();
  const today = useToday();
  const [view, setView] = useUrlState({ search: '', method: '', period: 'all', from: '', to: '' });
  const period = namedPeriods.find((each) => each === view.period);
  const days = period ? daysOfPeriod(period, today) : { from: view.from, to: view.to };
  const query = { search: view.search, method: view.method, ...days };
  const payments = usePagedList({ topic: 'books', url: apiUrl('/api/payments', { query }) });

  return (
    <>
      <FilterBar>
        <SearchInput label={t('payments.list.search')} value={view.search} onChange={(search) => setView({ search })} />
        <NativeSelect
          aria-label={t('payments.fields.method')}
          value={view.method}
          data={[{ value: '', label: t('payments.list.anyMethod') }, ...methodOptions(t)]}
          onChange={({ currentTarget }) => setView({ method: currentTarget.value })}
        />
        <NativeSelect
          aria-label={t('reports.period')}
          value={period ?? 'custom'}
          data={[...namedPeriods, 'custom' as const].map((value) => ({ value, label: t(`reports.periods.${value}`) }))}
          onChange={({ currentTarget: { value } }) =>
            setView({ period: value, ...(value === 'custom' ? days : { from: null, to: null }) })
          }
        />
        {!period && <PeriodInputs days={days} onChange={setView} />}
      </FilterBar>
      <QueryState
        query={payments}
        empty={
          Object.values(query).some(Boolean) ? (
            <EmptyState icon={IconSearchOff} title={t('payments.list.noMatch')} hint={t('payments.list.noMatchHint')} />
          ) : (
            <EmptyState icon={IconCash} title={t('payments.list.empty')} hint={t('payments.list.emptyHint')} />
          )
        }
      >
        {(rows) => <PaymentsTable rows={rows} />}
      </QueryState>
      <Pager list={payments} />
    </>
  );
}
