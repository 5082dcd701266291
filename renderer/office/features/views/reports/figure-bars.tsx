import { BarChart } from '@mantine/charts';
import '@mantine/charts/styles.layer.css';
import { useTranslation } from 'react-i18next';
import { formatShort } from '#office/lib/format-short.ts';
import { useIsPhone } from '#office/lib/use-is-phone.ts';
import { figures, type Layout } from './figures.ts';

export const MAX_NAMED_BARS = 10;

type FigureBarsProps = {
  /** Each has a value for every figure that is shown. */
  bars: { label: string }[];
  shown: Layout['chart'];
  isTimeline?: boolean;
};

/** It is hidden from a screen reader, so a table must give the same figures. */
export function FigureBars({ bars, shown, isTimeline = false }: FigureBarsProps) {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  const mostLetters = isPhone ? 22 : 48;
  const shorten = (name: string) => (name.length > mostLetters ? `${name.slice(0, mostLetters - 1)}…` : name);
  const valueAxis = {
    allowDecimals: false,
    tickFormatter: (value: number) => formatShort(value, shown[0] === 'revenue' ? '$' : ''),
  };

  return (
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
  );
}
