import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { chargeArithmetic, chargeLabel, fromChargeLine } from '#shared/rules/money/bill-lines.ts';
import { awaitsReconciling, referenceOf } from '#shared/rules/money/billing.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { AmountsTable } from './amounts-table.tsx';
import { BillWarnings } from './bill-warnings.tsx';
import { documentCount, DocumentList } from './document-list.tsx';
import { useInBooks, WhereCharged } from './in-books.tsx';
import { ReopenDialog } from './reopen-dialog.tsx';

/** The part of a job's details that says what it was billed, or will be. */
export default function JobBilling({ job }: { job: Job }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [isReopening, setReopening] = useState(false);
  const isBilled = job.isReconciled === true;
  const isShown = isBilled || awaitsReconciling(job);
  const charges = useQuery({
    queryKey: ['billing', 'charges', job.id],
    queryFn: ({ signal }) => api.get('/api/jobs/:id/charges', { params: { id: job.id }, signal }),
    enabled: isShown,
  });
  const draft = useQuery({
    queryKey: ['billing', 'draft', job.id],
    queryFn: ({ signal }) => api.get('/api/reconciliation/:id/bill', { params: { id: job.id }, signal }),
    enabled: isShown && !isBilled,
  });
  const charged = useInBooks([job])(job);
  if (!isShown) return null;
  // A repeated ticket is told beside its number.
  const warnings = draft.data?.warnings.filter(({ kind }) => kind !== 'repeated-ticket') ?? [];

  const action = isBilled ? (
    <>
      {charged && <Slot name="job.inBooks" job={job} />}
      <Button size="xs" variant="default" onClick={() => setReopening(true)}>
        {t('billing.reopen.action')}
      </Button>
    </>
  ) : (
    <Button size="xs" variant="default" component={Link} to={`/reconciliation?reconcile=${job.id}`}>
      {t('billing.queue.reconcile')}
    </Button>
  );

  return (
    <Section
      title={t('billing.fields.billing')}
      description={!isBilled && t('billing.queue.awaiting')}
      actions={action}
    >
      {!isBilled && <BillWarnings job={job} warnings={warnings} />}
      <QueryState query={charges}>
        {({ lines, total }) => (
          <AmountsTable
            total={total}
            rows={lines.map((line) => ({
              label: chargeLabel(t, line),
              detail: chargeArithmetic(t, fromChargeLine(line)),
              amount: line.amount,
            }))}
          />
        )}
      </QueryState>
      {job.reconciledAt && (
        <Facts>
          <Fact label={t('billing.fields.billingMethod')}>
            {job.billingMethod && t(`common.billingMethods.${job.billingMethod}`)}
          </Fact>
          <Fact label={t('books.kinds.invoice')}>{charged && <WhereCharged charged={charged} />}</Fact>
          {charged?.adjustments.map((adjustment, position) => (
            <Fact key={position} label={t('books.itemKinds.adjustment')}>
              {formatAmount(adjustment.amount)} · <WhereCharged charged={adjustment} />
            </Fact>
          ))}
          <Fact label={t('billing.fields.reference')}>{referenceOf(job)}</Fact>
          <Fact label={t('billing.fields.reconciled')}>{format.instant(job.reconciledAt)}</Fact>
          <Fact label={t('billing.fields.reconciledBy')}>{job.reconciledByName ?? t('billing.system')}</Fact>
          <Fact label={t('billing.fields.exported')}>{job.exportedAt && format.instant(job.exportedAt)}</Fact>
          <Fact label={t('billing.fields.notes')} wide>
            {job.reconciliationNotes}
          </Fact>
        </Facts>
      )}
      {documentCount(job) > 0 && <DocumentList job={job} />}
      {isReopening && <ReopenDialog job={job} onClose={() => setReopening(false)} />}
    </Section>
  );
}
