import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { apiUrl } from '#common/api-request.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { formatNumber } from '#office/lib/format.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { StateBadge } from './badges.tsx';
import { useNumberOf } from './queries.ts';
import { ReportDialog } from './report-dialog.tsx';
import { ReportLink } from './report-link.tsx';
import { useOpenReport } from './use-open-report.ts';

/** One truck's reports, or all. It also shows the report that the address names. */
export function ReportList({ truckId }: { truckId?: number }) {
  const { t } = useTranslation();
  const format = useFormat();
  const numberOf = useNumberOf();
  const [openId, open] = useOpenReport();
  const list = usePagedList({
    topic: 'trucks',
    url: apiUrl('/api/inspections', { query: { truckId } }),
    inUrl: !truckId,
    firstPageSize: truckId ? '10' : '20',
  });

  return (
    <Section title={t('inspections.reports')}>
      <QueryState query={list} empty={<Text c="dimmed">{t('inspections.empty')}</Text>}>
        {(rows) => (
          <DataTable
            label={t('inspections.reports')}
            rows={rows}
            rowKey={({ id }) => id}
            onRowClick={({ id }) => open(id)}
            columns={[
              {
                header: t('inspections.columns.report'),
                cell: ({ id }) => <ReportLink id={id} />,
                nowrap: true,
                card: 'title',
              },
              !truckId && { header: t('driverInspection.form.truck'), cell: numberOf },
              {
                header: t('driverInspection.report.time'),
                cell: ({ reportedAt }) => format.instant(reportedAt),
                nowrap: true,
              },
              { header: t('driverInspection.report.driver'), cell: ({ driverName }) => driverName },
              {
                header: t('driverInspection.report.odometer'),
                cell: ({ odometer }) => (odometer === null ? null : formatNumber(odometer)),
                align: 'right',
              },
              {
                header: t('inspections.columns.defects'),
                cell: ({ defects }) => defects.map(({ part }) => t(`driverInspection.parts.${part}`)).join(', '),
              },
              {
                header: t('inspections.columns.state'),
                cell: ({ state }) => <StateBadge state={state} />,
                card: 'aside',
              },
            ]}
          />
        )}
      </QueryState>
      <Pager list={list} />
      {openId !== null && <ReportDialog key={openId} id={openId} onClose={() => open(null)} />}
    </Section>
  );
}
