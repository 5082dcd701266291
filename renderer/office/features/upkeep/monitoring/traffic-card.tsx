import { BarChart } from '@mantine/charts';
import '@mantine/charts/styles.layer.css';
import { SimpleGrid, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { TrafficPoint } from '#shared/schemas/upkeep/monitoring.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { formatNumber } from '#office/lib/format.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useTraffic } from './queries.ts';

/** Six hours. */
const POINTS_PER_TICK = 12;

const colours = {
  requests: 'var(--hd-primary)',
  errors: 'var(--hd-red)',
  averageMs: 'var(--hd-primary)',
  slowestMs: 'var(--hd-accent)',
};
type Figure = keyof typeof colours;

export function TrafficCard() {
  const { t } = useTranslation();
  const query = useTraffic();
  const valuesOf = (figure: Figure) => query.data?.map((point) => point[figure] ?? 0) ?? [];
  const totalOf = (figure: Figure) => formatNumber(valuesOf(figure).reduce((sum, value) => sum + value, 0));
  const summary = t('monitoring.traffic.summary', {
    requests: totalOf('requests'),
    errors: totalOf('errors'),
    slowestMs: formatNumber(Math.max(0, ...valuesOf('slowestMs'))),
  });

  return (
    <Section title={t('monitoring.traffic.title')} description={query.data && summary}>
      <QueryState query={query}>
        {(points) => (
          <SimpleGrid cols={{ base: 1, md: 2 }}>
            <DayChart title={t('monitoring.traffic.counts')} points={points} figures={['requests', 'errors']} />
            <DayChart title={t('monitoring.traffic.times')} points={points} figures={['slowestMs', 'averageMs']} />
          </SimpleGrid>
        )}
      </QueryState>
    </Section>
  );
}

/** The second figure is never above the first, and is drawn over it. The card's summary serves a screen reader. */
function DayChart({ title, points, figures }: { title: string; points: TrafficPoint[]; figures: [Figure, Figure] }) {
  const { t } = useTranslation();
  const format = useFormat();
  const data = points.map((point) => ({ ...point, time: format.instantTime(point.from) }));
  return (
    <div aria-hidden>
      <Text size="xs" c="dimmed">
        {title}
      </Text>
      <BarChart
        accessibilityLayer={false}
        h={180}
        data={data}
        dataKey="time"
        series={figures.map((name) => ({ name, label: t(`monitoring.traffic.${name}`), color: colours[name] }))}
        withLegend
        tickLine="none"
        textColor="var(--hd-text-muted)"
        valueFormatter={formatNumber}
        barChartProps={{ barSize: 5, barGap: -5 }}
        xAxisProps={{
          ticks: data
            .filter((_, position) => position % POINTS_PER_TICK === POINTS_PER_TICK - 1)
            .map(({ time }) => time),
        }}
        yAxisProps={{ allowDecimals: false, width: 48 }}
      />
    </div>
  );
}
