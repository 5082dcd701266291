import type { ReportFigures, ReportGroup } from '#shared/schemas/views/reports.ts';
import { formatCents, fromAmount } from '#shared/values/money.ts';
import { formatTons, POUNDS_PER_TON, toTons } from '#shared/values/weight.ts';
import { formatNumber } from '#office/lib/format.ts';

type Figure = { read: (row: ReportFigures) => number; format: (value: number) => string; color: string };

const dollars = (read: (row: ReportFigures) => number, color: string): Figure => ({
  read: (row) => read(row) / 100,
  format: (value) => formatCents(Math.round(value * 100)),
  color,
});

/** How each figure is read from a row and shown, in a table or a chart. */
export const figures = {
  jobs: { read: (row) => row.jobs, format: formatNumber, color: 'var(--hd-primary)' },
  dryRuns: { read: (row) => row.dryRuns, format: formatNumber, color: 'var(--hd-accent)' },
  tons: {
    read: (row) => toTons(row.weightLbs),
    format: (tons) => formatTons(Math.round(tons * POUNDS_PER_TON)),
    color: 'var(--hd-primary)',
  },
  revenue: dollars((row) => fromAmount(row.revenue), 'var(--hd-primary)'),
  dumpCost: dollars((row) => fromAmount(row.dumpCost), 'var(--hd-accent)'),
  margin: dollars((row) => fromAmount(row.margin), 'var(--hd-border-strong)'),
} satisfies Record<string, Figure>;

type FigureName = keyof typeof figures;
export type Layout = { chart: [FigureName, ...FigureName[]]; table: FigureName[] };

const money: Layout = {
  chart: ['revenue', 'dumpCost', 'margin'],
  table: ['jobs', 'tons', 'revenue', 'dumpCost', 'margin'],
};

/** Materials are shown by load, with their margins. */
export type JobGroup = Exclude<ReportGroup, 'material'>;

export const layouts: Record<JobGroup, Layout> = {
  month: money,
  customer: money,
  size: money,
  'dump-site': { chart: ['tons'], table: ['jobs', 'tons', 'dumpCost'] },
  driver: { chart: ['jobs', 'dryRuns'], table: ['jobs', 'dryRuns', 'tons', 'revenue'] },
};
