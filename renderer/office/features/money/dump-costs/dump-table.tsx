import { Anchor, Button, Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { IconPhoto } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DumpRecord } from '#shared/schemas/money/dump-costs.ts';
import { formatAmount } from '#shared/values/money.ts';
import type { QueryOf } from '#common/api-types.ts';
import { api } from '#common/api.ts';
import { TypeBadge } from '#office/components/display/badges.tsx';
import type { Column } from '#office/components/lists/data-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { ReclassifyDialog } from '#office/features/money/loads/index.ts';
import { PhotoGalleryDialog } from '#office/features/work/photos/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useIsPhone } from '#office/lib/use-is-phone.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { ApprovalDialog } from './approval-dialog.tsx';
import { CostCell, CostStatus } from './cost-cells.tsx';
import { DumpCostDialog } from './dump-cost-dialog.tsx';
import { MaterialCell } from './material-cell.tsx';
import { SameTicketNote } from './repeated-ticket.tsx';
import { TonnageCell } from './tonnage-cell.tsx';

type OpenDialog = { name: 'photos' | 'material' | 'cost' | 'approval'; job: DumpRecord };

type DumpTableProps = { jobs: DumpRecord[]; filters: QueryOf<'get', '/api/dump-records'> };

export function DumpTable({ jobs, filters }: DumpTableProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const openJob = useOpenJob();
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const isPhone = useIsPhone();
  // Ten columns do not fit beside the menu, so the size and the date go under their neighbours.
  const isNarrow = useMediaQuery('(max-width: 1279px)', false, { getInitialValueInEffect: false }) && !isPhone;
  const sizeOf = (job: DumpRecord) => (job.type === 'live-load' ? null : job.dumpsterSize);
  const dayOf = (job: DumpRecord) => job.completionTime && format.instantDay(job.completionTime);
  const below = (text: string | null) =>
    isNarrow && (
      <Text size="xs" c="dimmed">
        {text}
      </Text>
    );

  const columns: (Column<DumpRecord> | false)[] = [
    {
      header: t('dumpCosts.order'),
      width: 72,
      card: 'aside',
      nowrap: true,
      cell: (job) => (
        <>
          <Anchor component="button" size="sm" onClick={() => openJob(job.id)}>
            #{job.id}
          </Anchor>
          {below(dayOf(job))}
        </>
      ),
    },
    {
      header: t('inventory.customer'),
      card: 'title',
      cell: (job) => (
        <>
          <Text fw={500}>{job.customerName}</Text>
          <Text size="xs" c="dimmed">
            {job.serviceAddress}
          </Text>
          <SameTicketNote jobIds={job.sameTicketJobIds} />
        </>
      ),
    },
    {
      header: t('dumpCosts.serviceType'),
      cell: (job) => (
        <>
          <TypeBadge type={job.type} />
          {below(sizeOf(job))}
          <MaterialCell job={job} onEdit={() => setDialog({ name: 'material', job })} />
        </>
      ),
    },
    !isNarrow && { header: t('inventory.size'), nowrap: true, cell: sizeOf },
    {
      header: t('dumpCosts.revenue'),
      align: 'right',
      nowrap: true,
      cell: (job) => job.revenue && formatAmount(job.revenue),
    },
    { header: t('dumpCosts.tonnage'), align: 'right', nowrap: true, cell: (job) => <TonnageCell job={job} /> },
    {
      header: t('dumpCosts.dumpCost'),
      width: isNarrow ? undefined : 170,
      align: 'right',
      cell: (job) => <CostCell job={job} onEdit={() => setDialog({ name: 'cost', job })} />,
    },
    {
      header: t('inventory.status'),
      cell: (job) => <CostStatus job={job} onReconcile={() => setDialog({ name: 'approval', job })} />,
    },
    !isNarrow && { header: t('dumpCosts.date'), nowrap: true, cell: dayOf },
    {
      header: t('dumpCosts.photos'),
      card: 'footer',
      cell: (job) => (
        <Button
          size="compact-sm"
          variant="default"
          aria-label={`${t('dumpCosts.photosOf', { id: job.id })}: ${job.photoCount}`}
          leftSection={<IconPhoto size={16} />}
          onClick={() => setDialog({ name: 'photos', job })}
        >
          {job.photoCount}
        </Button>
      ),
    },
  ];

  /** Down this page first, and then wherever one waits. */
  async function findPendingAfter({ id }: DumpRecord) {
    const position = jobs.findIndex((job) => job.id === id);
    const later = position === -1 ? [] : jobs.slice(position + 1);
    const next = later.find((job) => job.dumpCostStatus === 'pending');
    return next ?? (await api.get('/api/dump-records', { query: { ...filters, cost: 'pending', limit: 1 } }))[0];
  }

  // An open dialog follows its row, so that a colleague's correction shows in it.
  const shown = dialog && {
    job: jobs.find((job) => job.id === dialog.job.id) ?? dialog.job,
    onClose: () => setDialog(null),
  };
  return (
    <>
      <DataTable label={t('dumpCosts.title')} rows={jobs} rowKey={(job) => job.id} columns={columns} />
      {shown && dialog.name === 'photos' && <PhotoGalleryDialog {...shown} />}
      {shown && dialog.name === 'material' && <ReclassifyDialog {...shown} />}
      {shown && dialog.name === 'cost' && <DumpCostDialog {...shown} />}
      {shown && dialog.name === 'approval' && (
        <ApprovalDialog
          key={shown.job.id}
          job={shown.job}
          findNext={() => findPendingAfter(shown.job)}
          goTo={(job) => setDialog(job ? { name: 'approval', job } : null)}
        />
      )}
    </>
  );
}
