import type { TFunction } from 'i18next';
import { marginLines, type MarginLine } from '#shared/rules/views/margin-lines.ts';
import { periodQuery } from '#shared/schemas/fields.ts';
import { marginGroups, marginReport, type MarginGroup, type MarginReport } from '#shared/schemas/views/reports.ts';
import { toTons } from '#shared/values/weight.ts';
import { csvDownload, type CsvColumn } from '#server/http/csv.ts';
import { route } from '#server/http/route.ts';
import { reader } from '#server/readers.ts';
import type { Services } from '#server/services.ts';
import { servesMoreThan } from './loads.ts';
import { addUpMargins, type MarginQuestion } from './sum-margins.ts';

/** Each haul's delivery is looked up, so more than these would hold up the desks. */
const MAX_JOBS_ON_THREAD = 10_000;

export const marginReader = reader<MarginQuestion, MarginReport>(import.meta.url, 'margins');

const readMargins = async (services: Services, question: MarginQuestion) =>
  servesMoreThan(services.db, question.period, MAX_JOBS_ON_THREAD)
    ? marginReader.ask(services, question)
    : addUpMargins(services.db, question);

const csvColumns = (t: TFunction, group: MarginGroup): CsvColumn<MarginLine>[] => [
  { heading: t(`reports.groups.${group}.name`), text: (line) => line.label },
  { heading: t('reports.figures.loads'), value: (line) => line.loads },
  { heading: t('reports.figures.tons'), value: ({ weightLbs }) => weightLbs && toTons(weightLbs) },
  { heading: t('reports.figures.revenue'), value: (line) => line.revenue },
  { heading: t('reports.figures.dumpCost'), value: (line) => line.dumpCost },
  { heading: t('reports.figures.margin'), value: (line) => line.margin },
  { heading: t('reports.figures.marginPerLoad'), value: (line) => line.marginPerLoad },
];

export const marginRoutes = marginGroups.flatMap((group) => [
  route({
    method: 'get',
    path: `/reports/margin-by-${group}`,
    summary: `The margin of a period's loads by ${group}, each with the price of its box's delivery`,
    permission: 'billing.manage',
    query: periodQuery,
    reply: marginReport,
    perform: ({ services, query }) => readMargins(services, { group, period: query }),
  }),
  route({
    method: 'get',
    path: `/exports/report-margin-by-${group}.csv`,
    summary: `The margin by ${group} as CSV`,
    permission: 'billing.manage',
    query: periodQuery,
    reply: 'text/csv',
    async perform({ services, query, t }) {
      const lines = marginLines(t, group, await readMargins(services, { group, period: query }));
      return csvDownload(`report-margin-by-${group}.csv`, csvColumns(t, group), [lines]);
    },
  }),
]);
