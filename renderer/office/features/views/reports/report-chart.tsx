import { BarChart } from '@mantine/charts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import '@mantine/charts/styles.layer.css';
import { useTranslation } from 'react-i18next';
import { reportRowName } from '#shared/rules/views/report-names.ts';
import type { ReportGroup, ReportRow } from '#shared/schemas/views/reports.ts';
import { monthsBetween } from '#shared/values/periods.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import type { Days } from '#office/components/forms/period-inputs.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { useIsPhone } from '#office/lib/use-is-phone.ts';
import { figures, layouts } from './figures.ts';

const MAX_NAMED_BARS = 10;
const shortNumber = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });

export function ReportChart({ group, days }: { group: ReportGroup; days: Days }) {
  const { t } = useTranslation();
  const format = useFormat();
  const isPhone = useIsPhone();
  const isTimeline = group === 'month';
  const { data: page } = useQuery({
    queryKey: ['billing', 'report-chart', group, days],
    queryFn: ({ signal }) =>
      api.readPage(
        apiUrl(`/api/reports/by-${group}`, { query: days }),
        { limit: isTimeline ? undefined : MAX_NAMED_BARS },
        { signal },
      ),
    placeholderData: keepPreviousData,
  });
  const rows = page?.rows ?? [];
  const shown = layouts[group].chart;
  const valuesOf = (row?: ReportRow) =>
    Object.fromEntries(shown.map((name) => [name, row ? figures[name].read(row) : 0]));

  // A month without work has no row, but keeps its place on the axis.
  const [first, last] = [rows[0]?.name, rows.at(-1)?.name];
  const bars = isTimeline
    ? (first && last ? monthsBetween(first, last) : []).map((month) => ({
        label: format.day(`${month}-01`, { month: 'short', year: 'numeric' }),
        ...valuesOf(rows.find((row) => row.name === month)),
      }))
    : rows.map((row) => ({ label: reportRowName(t, group, row), ...valuesOf(row) }));

  const mostLetters = isPhone ? 22 : 48;
  const shorten = (name: string) => (name.length > mostLetters ? `${name.slice(0, mostLetters - 1)}…` : name);
  const valueAxis = {
    allowDecimals: false,
    tickFormatter: (value: number) => (shown[0] === 'revenue' ? '$' : '') + shortNumber.format(value),
  };

  return (
    <Section
      title={t(`reports.groups.${group}.title`)}
      description={page?.hasMore && t('reports.chartOfFirst', { count: rows.length })}
    >
      {/* The table below gives the same figures to a screen reader. */}
      <BarChart
        aria-hidden
        accessibilityLayer={false}
        h={isTimeline ? 260 : 80 + bars.length * (20 + shown.length * 8)}
        data={bars}
        dataKey="label"
        orientation={isTimeline ? 'horizontal' : 'vertical'}
        gridAxis={isTimeline ? 'x' : 'y'}
        tickLine="none"
        textColor="var(--hd-text-muted)"
        maxBarWidth={36}
        barChartProps={{ barGap: 1 }}
        legendProps={{ itemSorter: null }}
        withLegend={shown.length > 1}
        series={shown.map((name) => ({ name, label: t(`reports.figures.${name}`), color: figures[name].color }))}
        valueFormatter={figures[shown[0]].format}
        xAxisProps={isTimeline ? undefined : valueAxis}
        yAxisProps={isTimeline ? valueAxis : { width: isPhone ? 100 : 200, tickFormatter: shorten }}
      />
    </Section>
  );
}
