import { Stack, Text } from '@mantine/core';
import { IconChartBar } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { marginLines, type MarginLine } from '#shared/rules/views/margin-lines.ts';
import type { MarginGroup, MarginReport as Margins } from '#shared/schemas/views/reports.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { formatTons } from '#shared/values/weight.ts';
import { api } from '#common/api.ts';
import type { Days } from '#office/components/forms/period-inputs.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { formatNumber } from '#office/lib/format.ts';
import { FigureBars, MAX_NAMED_BARS } from './figure-bars.tsx';

const charted = ['revenue', 'dumpCost', 'margin'] as const;

export function MarginReport({ group, days }: { group: MarginGroup; days: Days }) {
  const report = useQuery({
    queryKey: ['billing', 'margins', group, days],
    queryFn: ({ signal }) => api.get(`/api/reports/margin-by-${group}`, { query: days, signal }),
    placeholderData: keepPreviousData,
  });
  return <QueryState query={report}>{(margins) => <ChartAndTable group={group} margins={margins} />}</QueryState>;
}

function ChartAndTable({ group, margins }: { group: MarginGroup; margins: Margins }) {
  const { t } = useTranslation();
  const lines = marginLines(t, group, margins);
  if (lines.length === 0)
    return <EmptyState icon={IconChartBar} title={t('reports.margins.empty')} hint={t('reports.emptyHint')} />;

  const title = t(`reports.margins.title.${group}`);
  const total: MarginLine = { ...margins.total, key: 'total', label: t('reports.margins.total') };
  const bars = lines.slice(0, Math.min(margins.rows.length, MAX_NAMED_BARS)).map((line) => ({
    label: line.label,
    ...Object.fromEntries(charted.map((name) => [name, fromAmount(line[name] ?? '0') / 100])),
  }));
  const strongIfTotal = (text: (line: MarginLine) => string | undefined) => (line: MarginLine) =>
    line === total && text(line) ? (
      <Text span inherit fw={650}>
        {text(line)}
      </Text>
    ) : (
      text(line)
    );
  const figure = (header: string, text: (line: MarginLine) => string | undefined) => ({
    header,
    cell: strongIfTotal(text),
    align: 'right' as const,
  });

  return (
    <Stack gap="md">
      <Section title={title} description={t(`reports.margins.rule.${group}`)}>
        {bars.length > 0 && <FigureBars bars={bars} shown={[...charted]} />}
        {bars.length < margins.rows.length && (
          <Text c="dimmed">{t('reports.chartOfFirst', { count: bars.length })}</Text>
        )}
      </Section>
      <DataTable
        label={title}
        rows={[...lines, total]}
        rowKey={(line) => line.key}
        columns={[
          { header: t(`reports.groups.${group}.name`), cell: strongIfTotal((line) => line.label), card: 'title' },
          figure(t('reports.figures.loads'), ({ loads }) => (loads === undefined ? loads : formatNumber(loads))),
          figure(t('reports.figures.tons'), ({ weightLbs: lbs }) => (lbs === undefined ? lbs : formatTons(lbs))),
          ...[...charted, 'marginPerLoad' as const].map((name) =>
            figure(t(`reports.figures.${name}`), ({ [name]: amount }) => amount && formatAmount(amount)),
          ),
        ]}
      />
    </Stack>
  );
}
