import { Anchor, Stack } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { formatAmount } from '#shared/values/money.ts';
import { apiUrl } from '#common/api-request.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { StatusBadge, TypeBadge } from '#office/components/display/badges.tsx';
import type { Column } from '#office/components/lists/data-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useCustomer } from '#office/features/records/customers/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { sizeOf } from '../job-words.ts';

export default function JobHistoryDialog({ customerId, onClose }: { customerId: number; onClose: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const openJob = useOpenJob();
  const customer = useCustomer(customerId);
  const jobs = usePagedList({
    topic: 'jobs',
    url: apiUrl('/api/customers/:id/jobs', { params: { id: customerId } }),
    inUrl: false,
  });

  const columns: Column<Job>[] = [
    {
      header: t('customers.history.job'),
      card: 'title',
      cell: (job) => (
        <Anchor component="button" inherit fw={600} onClick={() => openJob(job.id)}>
          #{job.id}
        </Anchor>
      ),
    },
    { header: t('customers.history.date'), nowrap: true, cell: format.schedule },
    { header: t('customers.history.type'), card: 'aside', cell: (job) => <TypeBadge type={job.type} /> },
    { header: t('customers.history.size'), nowrap: true, cell: sizeOf },
    { header: t('customers.sites.address'), cell: (job) => job.serviceAddress },
    { header: t('common.roles.driver'), cell: (job) => job.driverName ?? t('common.unassigned') },
    { header: t('customers.history.price'), align: 'right', cell: (job) => job.jobPrice && formatAmount(job.jobPrice) },
    {
      header: t('customers.history.status'),
      card: 'aside',
      cell: (job) => <StatusBadge status={job.status} outcome={job.outcome} />,
    },
  ];

  return (
    <Dialog title={t('customers.history.title', { name: customer.data?.name ?? '…' })} size={1040} onClose={onClose}>
      <Stack gap="sm">
        <QueryState query={jobs} empty={<EmptyState icon={IconHistory} title={t('customers.history.empty')} />}>
          {(rows) => (
            <DataTable
              label={t('customers.history.jobs')}
              rows={rows}
              columns={columns}
              rowKey={(job) => job.id}
              onRowClick={(job) => openJob(job.id)}
            />
          )}
        </QueryState>
        <Pager list={jobs} />
      </Stack>
      <DialogFooter>
        <ExportButton url={apiUrl('/api/exports/jobs.csv', { query: { customerId } })} />
      </DialogFooter>
    </Dialog>
  );
}
