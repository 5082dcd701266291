import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { reportRowName } from '#shared/rules/views/report-names.ts';
import type { ReportRow } from '#shared/schemas/views/reports.ts';
import { monthsBetween } from '#shared/values/periods.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import type { Days } from '#office/components/forms/period-inputs.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { FigureBars, MAX_NAMED_BARS } from './figure-bars.tsx';
import { figures, layouts, type JobGroup } from './figures.ts';

export function ReportChart({ group, days }: { group: JobGroup; days: Days }) {
  const { t } = useTranslation();
  const format = useFormat();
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

  return (
    <Section
      title={t(`reports.groups.${group}.title`)}
      description={page?.hasMore && t('reports.chartOfFirst', { count: rows.length })}
    >
      <FigureBars bars={bars} shown={shown} isTimeline={isTimeline} />
    </Section>
  );
}
