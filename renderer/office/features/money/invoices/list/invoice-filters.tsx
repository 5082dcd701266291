import { Button, NativeSelect } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { namedPeriods } from '#shared/values/periods.ts';
import { usePeriod } from '#office/components/forms/period-filter.tsx';
import { PeriodInputs } from '#office/components/forms/period-inputs.tsx';
import { FilterBar } from '#office/components/lists/filter-bar.tsx';
import { SearchInput } from '#office/components/lists/search-input.tsx';
import { useUrlState } from '#office/lib/use-url-state.ts';

const statuses = ['open', 'overdue', 'paid', 'void'] as const;

/** The Bill Run tab links here with `billRunId`. */
export function useInvoiceFilters() {
  const [values, setValues] = useUrlState({ search: '', status: '', billRunId: '' });
  const period = usePeriod('all');
  const status = statuses.find((each) => each === values.status) ?? '';
  const days = period.name === 'all' ? {} : period.days;
  return { query: { ...values, status, ...days }, setValues, period };
}

export function InvoiceFilters({ query, setValues, period }: ReturnType<typeof useInvoiceFilters>) {
  const { t } = useTranslation();
  const { name, days, setView } = period;
  return (
    <FilterBar>
      <SearchInput
        label={t('invoices.list.search')}
        value={query.search}
        onChange={(search) => setValues({ search })}
      />
      <NativeSelect
        aria-label={t('invoices.fields.status')}
        value={query.status}
        data={[
          { value: '', label: t('invoices.list.anyStatus') },
          ...statuses.map((value) => ({ value, label: t(`invoices.statuses.${value}`) })),
        ]}
        onChange={(event) => setValues({ status: event.currentTarget.value })}
      />
      <NativeSelect
        aria-label={t('reports.period')}
        value={name ?? 'custom'}
        data={[...namedPeriods, 'custom' as const].map((value) => ({ value, label: t(`reports.periods.${value}`) }))}
        onChange={({ currentTarget: { value } }) =>
          setView({ period: value, ...(value === 'custom' ? days : { from: null, to: null }) })
        }
      />
      {!name && <PeriodInputs days={days} onChange={setView} />}
      {query.billRunId && (
        <Button variant="light" rightSection={<IconX size={16} />} onClick={() => setValues({ billRunId: null })}>
          {t('invoices.list.oneRun')}
        </Button>
      )}
    </FilterBar>
  );
}
