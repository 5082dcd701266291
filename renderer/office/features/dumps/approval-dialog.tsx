import { Button, Group, Textarea } from '@mantine/core';
import { IconPhoto } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { ToneBadge } from '#office/components/badges.tsx';
import { Fact, Facts } from '#office/components/facts.tsx';
import { FormDialog } from '#office/components/form-dialog.tsx';
import { useAction, type ActionOutcome } from '#office/lib/use-action.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { fromAmount } from '#shared/rules/money.ts';
import type { Job } from '#shared/schemas/job-record.ts';
import { PhotoGalleryDialog } from '../photos/photo-gallery-dialog.tsx';
import { CostArithmetic } from './cost-arithmetic.tsx';

export function ApprovalDialog({ job, onClose }: { job: Job; onClose: () => void }) {
  const { t } = useTranslation();
  const [showsPhotos, setShowsPhotos] = useState(false);
  const { weightLbs, dumpCostPerTon, totalDumpCost } = job;

  const decide = (approved: boolean, notes: string) =>
    api.patch(`/api/jobs/${job.id}/reconcile-dump-cost`, { approved, notes, totalDumpCost });
  const outcome: ActionOutcome<unknown> = {
    refresh: ['dumps'],
    failure: t('dumps.reconcileFailed'),
    onSuccess: onClose,
  };
  const form = useApiForm({
    initialValues: { notes: '' },
    send: (_body, _request, { notes }) => decide(true, notes),
    success: { title: t('dumps.approved') },
    ...outcome,
  });
  const rejection = useAction({
    run: () => decide(false, form.values.notes),
    success: { title: t('dumps.rejected') },
    ...outcome,
  });

  const rejectButton = (
    <Button variant="default" c="red" loading={rejection.isPending} onClick={() => rejection.mutate()}>
      {t('dumps.reject')}
    </Button>
  );

  return (
    <>
      <FormDialog
        form={form}
        size="md"
        title={t('dumps.reconcileTitle')}
        submitLabel={t('dumps.approve')}
        actions={rejectButton}
        onClose={onClose}
      >
        <Group justify="space-between">
          <ToneBadge tone="warning">{t('dumps.needsApproval')}</ToneBadge>
          <Button
            size="xs"
            variant="default"
            leftSection={<IconPhoto size={16} />}
            onClick={() => setShowsPhotos(true)}
          >
            {t('dumps.photos')} ({job.photoCount})
          </Button>
        </Group>
        <Facts>
          <Fact label={t('dumps.order')}>#{job.id}</Fact>
          <Fact label={t('inventory.customer')}>{job.customerName}</Fact>
          <Fact label={t('dumps.facility')}>{job.dumpFacility}</Fact>
          <Fact label={t('dumps.scaleTicket')}>{job.scaleTicketNumber}</Fact>
          <Fact label={t('dumps.notes')} wide>
            {job.dumpCostNotes}
          </Fact>
        </Facts>
        {weightLbs !== null && dumpCostPerTon && totalDumpCost && (
          <CostArithmetic
            weightLbs={weightLbs}
            centsPerTon={fromAmount(dumpCostPerTon)}
            totalCents={fromAmount(totalDumpCost)}
          />
        )}
        <Textarea label={t('dumps.notes')} autosize minRows={2} data-autofocus {...form.getInputProps('notes')} />
      </FormDialog>
      {showsPhotos && <PhotoGalleryDialog job={job} onClose={() => setShowsPhotos(false)} />}
    </>
  );
}
