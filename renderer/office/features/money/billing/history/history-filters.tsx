import { Checkbox, NativeSelect } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { historyRanges, historyStatuses } from '#shared/schemas/money/billing/billing.ts';
import { PeriodInputs } from '#office/components/forms/period-inputs.tsx';
import { FilterBar } from '#office/components/lists/filter-bar.tsx';
import { SearchInput } from '#office/components/lists/search-input.tsx';
import { useUrlState } from '#office/lib/use-url-state.ts';

export function useHistoryFilters() {
  const [values, setValues] = useUrlState({ search: '', status: 'all', range: 'all', from: '', to: '', toExport: '' });
  const query = {
    ...values,
    status: values.status === 'all' ? '' : values.status,
    range: values.range === 'all' || values.range === 'served' ? '' : values.range,
  };
  return { values, setValues, query };
}

export function HistoryFilters({ values, setValues }: ReturnType<typeof useHistoryFilters>) {
  const { t } = useTranslation();
  return (
    <FilterBar>
      <SearchInput
        label={t('billing.history.search')}
        value={values.search}
        onChange={(search) => setValues({ search })}
      />
      <NativeSelect
        aria-label={t('billing.history.status')}
        value={values.status}
        data={historyStatuses.map((value) => ({ value, label: t(`billing.history.statuses.${value}`) }))}
        onChange={(event) => setValues({ status: event.currentTarget.value })}
      />
      <NativeSelect
        aria-label={t('billing.history.range')}
        value={values.range}
        data={[...historyRanges, 'served' as const].map((value) => ({
          value,
          label: t(`billing.history.ranges.${value}`),
        }))}
        onChange={(event) => setValues({ range: event.currentTarget.value, from: null, to: null })}
      />
      {values.range === 'served' && <PeriodInputs days={{ from: values.from, to: values.to }} onChange={setValues} />}
      <Checkbox
        label={t('billing.history.toExport')}
        style={{ alignSelf: 'center' }}
        checked={values.toExport === 'true'}
        onChange={(event) => setValues({ toExport: event.currentTarget.checked ? 'true' : null })}
      />
    </FilterBar>
  );
}
