import { NativeSelect } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { daysOfPeriod, namedPeriods } from '#shared/values/periods.ts';
import { useToday } from '../../lib/use-format.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { FilterBar } from '../lists/filter-bar.tsx';
import { PeriodInputs } from './period-inputs.tsx';

/** The days that a report covers, kept in the page's address: a period by its name, or two dates. */
export function usePeriod(atFirst: (typeof namedPeriods)[number]) {
  const today = useToday();
  const [view, setView] = useUrlState({ period: atFirst, from: '', to: '' });
  const name = namedPeriods.find((each) => each === view.period);
  return { name, days: name ? daysOfPeriod(name, today) : { from: view.from, to: view.to }, setView };
}

export function PeriodFilter({ period: { name, days, setView } }: { period: ReturnType<typeof usePeriod> }) {
  const { t } = useTranslation();
  return (
    <FilterBar>
      <NativeSelect
        aria-label={t('reports.period')}
        miw={{ base: '100%', sm: 0 }}
        value={name ?? 'custom'}
        data={[...namedPeriods, 'custom' as const].map((value) => ({ value, label: t(`reports.periods.${value}`) }))}
        onChange={({ currentTarget: { value } }) =>
          setView({ period: value, ...(value === 'custom' ? days : { from: null, to: null }) })
        }
      />
      <PeriodInputs days={days} onChange={(chosen) => setView({ period: 'custom', ...chosen })} />
    </FilterBar>
  );
}
