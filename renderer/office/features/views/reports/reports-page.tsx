import { NativeSelect, Tabs } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { reportGroups } from '#shared/schemas/views/reports.ts';
import { daysOfPeriod, namedPeriods } from '#shared/values/periods.ts';
import { apiUrl } from '#common/api-request.ts';
import { PeriodInputs } from '#office/components/forms/period-inputs.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { FilterBar } from '#office/components/lists/filter-bar.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { useMaterials } from '#office/features/records/materials/index.ts';
import { useToday } from '#office/lib/use-format.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import { PeriodTotals } from './period-totals.tsx';
import { Report } from './report.tsx';

export default function ReportsPage() {
  const { t } = useTranslation();
  const today = useToday();
  const [view, setView] = useUrlState({ by: 'month', period: 'last-12-months', from: '', to: '' });
  const group = reportGroups.find((each) => each === view.by) ?? 'month';
  const hasMaterials = useMaterials().length > 0;
  const offered = reportGroups.filter((each) => each !== 'material' || hasMaterials || each === group);
  const namedPeriod = namedPeriods.find((each) => each === view.period);
  const days = namedPeriod ? daysOfPeriod(namedPeriod, today) : { from: view.from, to: view.to };

  return (
    <Page
      title={t('reports.title')}
      description={t('reports.description')}
      actions={<ExportButton url={apiUrl(`/api/exports/report-by-${group}.csv`, { query: days })} />}
    >
      <FilterBar>
        <NativeSelect
          aria-label={t('reports.period')}
          miw={{ base: '100%', sm: 0 }}
          value={namedPeriod ?? 'custom'}
          data={[...namedPeriods, 'custom' as const].map((value) => ({ value, label: t(`reports.periods.${value}`) }))}
          onChange={({ currentTarget: { value } }) =>
            setView({ period: value, ...(value === 'custom' ? days : { from: null, to: null }) })
          }
        />
        <PeriodInputs days={days} onChange={(chosen) => setView({ period: 'custom', ...chosen })} />
      </FilterBar>
      <PeriodTotals days={days} />
      <Tabs value={group} onChange={(by) => setView({ by })}>
        <Tabs.List>
          {offered.map((each) => (
            <Tabs.Tab key={each} value={each}>
              {t(`reports.groups.${each}.tab`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={group} pt="md">
          <Report key={group} group={group} days={days} />
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
