import { Button, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { chargeLabel } from '#shared/rules/money/bill-lines.ts';
import { billOf, paymentName, servedAt } from '#shared/rules/money/billing.ts';
import type { AwaitingJob } from '#shared/schemas/money/billing/billing.ts';
import type { ChargeLine } from '#shared/schemas/money/billing/charges.ts';
import { formatAmount, formatCents, fromAmount } from '#shared/values/money.ts';
import { formatTons } from '#shared/values/weight.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { useIsInYard } from '#office/features/dispatch/yard-dumps/index.ts';
import { PhotosButton } from '#office/features/work/photos/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { JobCell, ServiceBadges } from '../job-cells.tsx';

type QueueTableProps = {
  rows: AwaitingJob[];
  selected: AwaitingJob[];
  onSelect: (jobs: AwaitingJob[]) => void;
  onReconcile: (job: AwaitingJob) => void;
};

export function QueueTable({ rows, selected, onSelect, onReconcile }: QueueTableProps) {
  const { t } = useTranslation();
  const format = useFormat();

  return (
    <DataTable
      label={t('billing.queue.awaiting')}
      rows={rows}
      rowKey={(job) => job.id}
      onRowClick={onReconcile}
      selection={{ selected, onChange: onSelect, rowLabel: ({ id }) => t('billing.selectJob', { id }) }}
      columns={[
        {
          header: t('billing.fields.job'),
          card: 'title',
          cell: (job) => (
            <>
              <JobCell job={job} />
              {job.officeNotes && (
                <Text size="xs" fw={400} lineClamp={2}>
                  {t('billing.fields.officeNotes')}: {job.officeNotes}
                </Text>
              )}
            </>
          ),
        },
        { header: t('billing.fields.service'), cell: (job) => <ServiceBadges job={job} /> },
        {
          header: t('billing.fields.completed'),
          nowrap: true,
          cell: (job) => (
            <>
              {format.instant(servedAt(job) ?? job.updatedAt)}
              <Text size="xs" c="dimmed">
                {job.driverName ?? t('common.unassigned')}
              </Text>
            </>
          ),
        },
        {
          header: t('billing.fields.payment'),
          cell: (job) => (
            <>
              {paymentName(t, job)}
              {job.collectedAmount && (
                <Text size="xs" c="dimmed">
                  {t('billing.queue.collected', { amount: formatAmount(job.collectedAmount) })}
                </Text>
              )}
            </>
          ),
        },
        { header: t('billing.fields.tonnage'), align: 'right', nowrap: true, cell: (job) => <Evidence job={job} /> },
        { header: t('billing.fields.value'), align: 'right', card: 'aside', cell: (job) => <Value job={job} /> },
        {
          header: t('common.actions'),
          align: 'right',
          card: 'footer',
          cell: (job) => (
            <Group gap={4} wrap="nowrap" justify="flex-end">
              <PhotosButton job={job} />
              <Button size="xs" variant="light" onClick={() => onReconcile(job)}>
                {t('billing.queue.reconcile')}
              </Button>
            </Group>
          ),
        },
      ]}
    />
  );
}

/** The weight, and a flag for each thing that a bill would need and the job lacks. */
function Evidence({ job }: { job: AwaitingJob }) {
  const { t } = useTranslation();
  const { problems } = billOf(job, job.charges);
  const isInYard = useIsInYard(job);
  const noWeight = problems.includes('no-weight') ? (
    <ToneBadge tone={isInYard ? 'info' : 'danger'}>
      {t(isInYard ? 'yardDumps.inYard' : 'billing.queue.noWeight')}
    </ToneBadge>
  ) : (
    '—'
  );
  return (
    <>
      <div>{job.weightLbs === null ? noWeight : t('dumpCosts.tons', { tons: formatTons(job.weightLbs) })}</div>
      {problems.includes('no-photos') && <ToneBadge tone="warning">{t('billing.queue.noPhotos')}</ToneBadge>}
    </>
  );
}

function Value({ job: { charges, estimate, warnings } }: { job: AwaitingJob }) {
  const { t } = useTranslation();
  // Tax and fees by rule are on most jobs, and would bury what is unusual about this one.
  const isUsual = ({ kind, feeId, extraId, taxId }: ChargeLine) => kind === 'base' || taxId || (feeId && !extraId);
  const extras = charges.lines.filter((line) => !isUsual(line)).map((line) => chargeLabel(t, line));
  if (charges.lines.some(({ taxId, amount }) => taxId && fromAmount(amount) > 0))
    extras.push(t('billing.queue.includesTax'));
  return (
    <>
      <Text fw={600} ta="right">
        {formatCents(fromAmount(charges.total) + fromAmount(estimate ?? '0'))}
      </Text>
      {(estimate ? [t('billing.fields.estimate'), ...extras] : extras).map((note, position) => (
        <Text key={position} size="xs" c="dimmed" ta="right">
          {note}
        </Text>
      ))}
      {warnings.map((warning) => (
        <Group key={warning.kind} justify="flex-end" mt={2}>
          <ToneBadge tone="warning">
            {warning.kind === 'spared-days'
              ? t('billing.queue.sparedDays', { count: warning.days })
              : t(`billing.queue.warnings.${warning.kind}`)}
          </ToneBadge>
        </Group>
      ))}
    </>
  );
}
