import type { TFunction } from 'i18next';
import { z } from 'zod';
import { reportRowName } from '#shared/rules/views/report-names.ts';
import { inOrder, pageQuery, periodQuery, servicePeriod } from '#shared/schemas/fields.ts';
import {
  bookFigures,
  reportGroups,
  reportRow,
  reportSummary,
  type ReportGroup,
  type ReportRow,
} from '#shared/schemas/views/reports.ts';
import { toTons } from '#shared/values/weight.ts';
import type { Db } from '#server/db/connection.ts';
import { csvDownload, type CsvColumn } from '#server/http/csv.ts';
import { paged } from '#server/http/paging.ts';
import { route } from '#server/http/route.ts';
import { latestReport } from './latest-report.ts';
import { addUpReport, countsBooks, summarisePeriod } from './sum-jobs.ts';

const csvColumns = (db: Db, t: TFunction, group: ReportGroup): CsvColumn<ReportRow>[] => [
  { heading: t(`reports.groups.${group}.name`), text: (row) => reportRowName(t, group, row) },
  { heading: t('reports.figures.jobs'), value: (row) => row.jobs },
  { heading: t('reports.figures.dryRuns'), value: (row) => row.dryRuns },
  { heading: t('reports.figures.tons'), value: (row) => toTons(row.weightLbs) },
  { heading: t('reports.figures.revenue'), value: (row) => row.revenue },
  { heading: t('reports.figures.dumpCost'), value: (row) => row.dumpCost },
  { heading: t('reports.figures.margin'), value: (row) => row.margin },
  ...(countsBooks(db, group) ? bookFigures : []).map((name) => ({
    heading: t(`reports.figures.${name}`),
    value: (row: ReportRow) => row[name],
  })),
];

const groupRoutes = (group: ReportGroup) => [
  route({
    method: 'get',
    path: `/reports/by-${group}`,
    summary: `Jobs, tons, revenue, dump cost and margin by ${group}, each job with its own bill`,
    permission: 'billing.manage',
    query: inOrder(pageQuery.extend(servicePeriod)),
    reply: z.array(reportRow),
    handle: (call) => paged(call, latestReport(call.context.db, group, call.query)),
  }),
  route({
    method: 'get',
    path: `/exports/report-by-${group}.csv`,
    summary: `The report by ${group} as CSV`,
    permission: 'billing.manage',
    query: periodQuery,
    reply: 'text/csv',
    perform: ({ context, query, t }) =>
      csvDownload(`report-by-${group}.csv`, csvColumns(context.db, t, group), [
        addUpReport(context.db, group, query).rows,
      ]),
  }),
];

export const reportRoutes = [
  route({
    method: 'get',
    path: '/reports/summary',
    summary: 'The totals of the jobs served in a period',
    permission: 'billing.manage',
    query: periodQuery,
    reply: reportSummary,
    handle: ({ context, query }) => summarisePeriod(context.db, query),
  }),
  ...reportGroups.flatMap(groupRoutes),
];
