import { Tabs } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { reportGroups } from '#shared/schemas/views/reports.ts';
import { apiUrl } from '#common/api-request.ts';
import { PeriodFilter, usePeriod } from '#office/components/forms/period-filter.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useMaterials } from '#office/features/records/materials/index.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import { PeriodTotals } from './period-totals.tsx';
import { Report } from './report.tsx';

export default function ReportsPage() {
  const { t } = useTranslation();
  const period = usePeriod('last-12-months');
  const { days } = period;
  const [view, setView] = useUrlState({ by: 'month' });
  const group = reportGroups.find((each) => each === view.by) ?? 'month';
  const hasMaterials = useMaterials().length > 0;
  const offered = reportGroups.filter((each) => each !== 'material' || hasMaterials || each === group);

  return (
    <Page
      title={t('reports.title')}
      description={t('reports.description')}
      actions={
        <>
          <Slot name="reports.actions" />
          <ExportButton url={apiUrl(`/api/exports/report-by-${group}.csv`, { query: days })} />
        </>
      }
    >
      <PeriodFilter period={period} />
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
