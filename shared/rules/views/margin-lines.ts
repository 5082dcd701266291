import type { TFunction } from 'i18next';
import { marginSteps, type MarginGroup, type MarginReport } from '../../schemas/views/reports.ts';
import { fromAmount, toAmount } from '../../values/money.ts';

export type MarginLine = Partial<MarginReport['total']> & {
  key: string;
  label: string;
  margin: string;
  marginPerLoad?: string;
};

/** A margin report as its table and its CSV have it: the rows, then whatever else makes up the period's margin. */
export function marginLines(t: TFunction, group: MarginGroup, report: MarginReport): MarginLine[] {
  const rows = report.rows.map(({ name, ...row }) => ({
    ...row,
    label: name ?? t(`reports.groups.${group}.none`),
    marginPerLoad: row.loads > 0 ? toAmount(Math.round(fromAmount(row.margin) / row.loads)) : undefined,
  }));
  const steps = marginSteps
    .filter((step) => fromAmount(report[step]) !== 0)
    .map((step) => ({ key: step, label: t(`reports.margins.${step}`), revenue: report[step], margin: report[step] }));
  return [...rows, ...steps];
}
