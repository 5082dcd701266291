import { BarChart } from '@mantine/charts';
import '@mantine/charts/styles.layer.css';
import { useTranslation } from 'react-i18next';
import { agingColumns, type AgingColumn, type AgingRecord } from '#shared/schemas/money/receivables.ts';
import { formatCents, fromAmount } from '#shared/values/money.ts';
import { formatShort } from '#office/lib/format-short.ts';
import { useIsPhone } from '#office/lib/use-is-phone.ts';

type Age = Exclude<AgingColumn, 'credit'>;

/** Those of the tiles. */
const colors: Record<Age, string> = {
  current: 'var(--hd-border-strong)',
  days1to30: 'var(--hd-accent)',
  days31to60: 'var(--hd-orange)',
  days61to90: 'var(--hd-red)',
  over90: 'var(--hd-red)',
};

const valueAxis = { tickCount: 3, tickFormatter: (cents: number) => formatShort(cents / 100, '$') };

/** The tiles give the same figures to a screen reader. */
export default function AgingChart({ aging, height }: { aging: AgingRecord; height: number }) {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  const bars = agingColumns
    .filter((column) => column !== 'credit')
    .map((age) => ({ label: t(`receivables.columns.${age}`), cents: fromAmount(aging[age]), color: colors[age] }));

  return (
    <BarChart
      aria-hidden
      accessibilityLayer={false}
      h={height}
      data={bars}
      dataKey="label"
      series={[{ name: 'cents', label: t('receivables.owedInChart'), color: 'var(--hd-primary)' }]}
      tickLine="none"
      textColor="var(--hd-text-muted)"
      maxBarWidth={96}
      valueFormatter={formatCents}
      // Five labels do not fit side by side on a phone.
      orientation={isPhone ? 'vertical' : 'horizontal'}
      gridAxis={isPhone ? 'y' : 'x'}
      xAxisProps={isPhone ? { ...valueAxis, height: 26 } : undefined}
      yAxisProps={isPhone ? { width: 112, interval: 0 } : { ...valueAxis, width: 48 }}
    />
  );
}
