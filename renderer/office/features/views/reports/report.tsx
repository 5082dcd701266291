import { Stack, Text } from '@mantine/core';
import { IconChartBar } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { reportRowName } from '#shared/rules/views/report-names.ts';
import type { ReportRow } from '#shared/schemas/views/reports.ts';
import { apiUrl } from '#common/api-request.ts';
import type { Days } from '#office/components/forms/period-inputs.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useBooks } from '#office/features/money/books/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { figures, layouts, type JobGroup } from './figures.ts';
import { ReportChart } from './report-chart.tsx';

export function Report({ group, days }: { group: JobGroup; days: Days }) {
  const { t } = useTranslation();
  const format = useFormat();
  const list = usePagedList({ topic: 'billing', url: apiUrl(`/api/reports/by-${group}`, { query: days }) });
  const books = useBooks();
  const nameOf = (row: ReportRow) =>
    group === 'month' ? format.day(`${row.name}-01`, { month: 'long', year: 'numeric' }) : reportRowName(t, group, row);

  return (
    <Stack gap="md">
      <QueryState
        query={list}
        empty={<EmptyState icon={IconChartBar} title={t('reports.empty')} hint={t('reports.emptyHint')} />}
      >
        {(rows) => (
          <>
            <ReportChart group={group} days={days} />
            <DataTable
              label={t(`reports.groups.${group}.title`)}
              rows={rows}
              rowKey={(row) => row.key}
              columns={[
                { header: t(`reports.groups.${group}.name`), cell: nameOf, card: 'title' },
                ...layouts[group].table.map((name) => ({
                  header: t(`reports.figures.${name}`),
                  cell: (row: ReportRow) => figures[name].format(figures[name].read(row)),
                  align: 'right' as const,
                })),
              ]}
            />
            {books?.isInUse && layouts[group].table.includes('revenue') && (
              <Text size="xs" c="dimmed">
                {t(rows[0]?.rent === undefined ? 'reports.jobsAlone' : 'reports.withBooks')}
              </Text>
            )}
          </>
        )}
      </QueryState>
      <Pager list={list} />
    </Stack>
  );
}
