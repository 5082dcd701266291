import { Group, Text } from '@mantine/core';
import { IconLockOpen, IconPaperclip } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { paymentName, referenceOf, servedAt } from '#shared/rules/money/billing.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { formatAmount } from '#shared/values/money.ts';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { PhotosButton } from '#office/features/work/photos/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { documentCount, DocumentList } from '../document-list.tsx';
import { useInBooks, WhereCharged } from '../in-books.tsx';
import { JobCell, ServiceBadges } from '../job-cells.tsx';
import { useChangedInvoices } from './changed-invoices.tsx';

type HistoryTableProps = {
  rows: Job[];
  selected: Job[];
  onSelect: (jobs: Job[]) => void;
  onReopen: (job: Job) => void;
};

export function HistoryTable({ rows, selected, onSelect, onReopen }: HistoryTableProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const openJob = useOpenJob();
  const inBooks = useInBooks(rows);
  const changed = new Set(useChangedInvoices().map(({ number }) => number));
  function exportState({ invoiceNumber, exportedAt }: Job) {
    if (invoiceNumber && changed.has(invoiceNumber)) return t('billing.history.changed');
    return exportedAt && t('billing.history.exported');
  }

  return (
    <DataTable
      label={t('billing.history.title')}
      rows={rows}
      rowKey={(job) => job.id}
      onRowClick={(job) => openJob(job.id)}
      selection={{ selected, onChange: onSelect, rowLabel: ({ id }) => t('billing.selectJob', { id }) }}
      columns={[
        { header: t('billing.fields.job'), card: 'title', cell: (job) => <JobCell job={job} /> },
        {
          header: t('billing.fields.service'),
          cell: (job) => (
            <>
              <ServiceBadges job={job} />
              <Text size="xs" c="dimmed">
                {format.instantDay(servedAt(job) ?? job.updatedAt)} · {paymentName(t, job)}
              </Text>
            </>
          ),
        },
        {
          header: t('billing.fields.billing'),
          cell(job) {
            const charged = inBooks(job);
            return (
              <>
                {job.billingMethod && t(`billing.methods.${job.billingMethod}`)}
                <Text size="xs" c="dimmed">
                  {[referenceOf(job), exportState(job)].filter(Boolean).join(' · ')}
                </Text>
                {charged && (
                  <Text size="xs" c="dimmed">
                    <WhereCharged charged={charged} />
                    {charged.adjustments.length > 0 && ` · ${t('billing.books.adjusted')}`}
                  </Text>
                )}
              </>
            );
          },
        },
        {
          header: t('billing.fields.reconciled'),
          nowrap: true,
          cell: (job) => (
            <>
              {job.reconciledAt && format.instantDay(job.reconciledAt)}
              <Text size="xs" c="dimmed">
                {job.reconciledByName ?? t('billing.system')}
              </Text>
            </>
          ),
        },
        {
          header: t('billing.fields.billed'),
          align: 'right',
          card: 'aside',
          cell: (job) => <Text fw={600}>{formatAmount(job.billedAmount ?? '0')}</Text>,
        },
        {
          header: t('common.actions'),
          align: 'right',
          card: 'footer',
          cell: (job) => (
            <Group gap={0} wrap="nowrap" justify="flex-end">
              {documentCount(job) > 0 && <DocumentsButton job={job} />}
              <PhotosButton job={job} />
              <Slot name="job.actions" job={job} compact />
              <IconButton label={t('billing.reopen.action')} icon={IconLockOpen} onClick={() => onReopen(job)} />
            </Group>
          ),
        },
      ]}
    />
  );
}

function DocumentsButton({ job }: { job: Job }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton
        label={t('billing.documents.count', { count: documentCount(job) })}
        icon={IconPaperclip}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={t('billing.documents.ofJob', { id: job.id })} size="md" onClose={() => setOpen(false)}>
          <DocumentList job={job} />
        </Dialog>
      )}
    </>
  );
}
