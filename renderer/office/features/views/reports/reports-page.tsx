import { Tabs } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { apiUrl } from '#common/api-request.ts';
import { PeriodFilter, usePeriod } from '#office/components/forms/period-filter.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useMaterials } from '#office/features/records/materials/index.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import { MarginReport } from './margin-report.tsx';
import { PeriodTotals } from './period-totals.tsx';
import { Report } from './report.tsx';

const tabs = [
  { by: 'month' },
  { by: 'customer' },
  { by: 'size' },
  { by: 'material', margin: 'material' },
  { by: 'dump-site' },
  { by: 'driver' },
  { by: 'driver-margin', margin: 'driver' },
] as const;

export default function ReportsPage() {
  const { t } = useTranslation();
  const period = usePeriod('last-12-months');
  const { days } = period;
  const [view, setView] = useUrlState({ by: 'month' });
  const tab = tabs.find(({ by }) => by === view.by) ?? tabs[0];
  const hasMaterials = useMaterials().length > 0;
  const offered = tabs.filter((each) => each.by !== 'material' || hasMaterials || each === tab);
  const report = 'margin' in tab ? (`margin-by-${tab.margin}` as const) : (`by-${tab.by}` as const);

  return (
    <Page
      title={t('reports.title')}
      description={t('reports.description')}
      actions={
        <>
          <Slot name="reports.actions" />
          <ExportButton url={apiUrl(`/api/exports/report-${report}.csv`, { query: days })} />
        </>
      }
    >
      <PeriodFilter period={period} />
      <PeriodTotals days={days} />
      <Tabs value={tab.by} onChange={(by) => setView({ by })}>
        <Tabs.List>
          {offered.map(({ by }) => (
            <Tabs.Tab key={by} value={by}>
              {t(`reports.groups.${by}.tab`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel key={tab.by} value={tab.by} pt="md">
          {'margin' in tab ? <MarginReport group={tab.margin} days={days} /> : <Report group={tab.by} days={days} />}
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
