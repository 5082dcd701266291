import { Anchor, Button, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { LateExtraRecord } from '#shared/schemas/money/extras.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { signedAmount, useAdjustmentPreview } from '#office/features/money/adjustments/index.ts';
import { PhotosButton } from '#office/features/work/photos/index.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { extraPrice, lateName } from './extra-words.ts';

type LateExtraRowProps = {
  late: LateExtraRecord;
  onReopen: () => void;
  onMove: () => void;
  /** Only for a job that is in the books. */
  onAdjust?: () => void;
};

export function LateExtraRow({ late, onReopen, onMove, onAdjust }: LateExtraRowProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const openJob = useOpenJob();
  const waive = useAction({
    run: () => api.post('/api/late-extras/:id/waive', { params: { id: late.id }, seen: { quantity: late.quantity } }),
    refresh: ['jobs'],
    failure: t('extras.changeFailed'),
  });
  const { job, cause, billedQuantity } = late;
  const name = lateName(t, late, billedQuantity);
  // To leave a correction out is no favour to the customer, so it is not called waiving.
  const waiveLabel = t(billedQuantity ? 'extras.late.keepBill' : 'extras.late.waive');

  async function askAndWaive() {
    const message = t(billedQuantity ? 'extras.late.keepBillHint' : 'extras.late.waiveHint');
    if (await confirm({ title: name, message, confirmLabel: waiveLabel })) waive.mutate();
  }

  const jobName = job && t('billing.jobNumber', { id: job.id });
  const canOpenJob = job !== null && cause !== 'deleted';
  const facts = [extraPrice(t, late), late.addedByName, format.instant(late.addedAt), t(`extras.late.causes.${cause}`)];

  return (
    <Group component="li" justify="space-between" gap="xs">
      <div style={{ flex: '1 1 16rem' }}>
        <Text>
          <strong>{name}</strong>
          {' · '}
          {canOpenJob ? (
            <Anchor component="button" type="button" onClick={() => openJob(job.id)}>
              {jobName}
            </Anchor>
          ) : (
            (jobName ?? late.jobSummary)
          )}
          {job?.customerName && ` · ${job.customerName}`}
        </Text>
        <Text size="xs" c="dimmed">
          {facts.filter(Boolean).join(' · ')}
        </Text>
      </div>
      <Group gap="xs">
        {canOpenJob && job.photoCount > 0 && <PhotosButton job={job} />}
        <Button size="xs" variant="default" onClick={() => void askAndWaive()}>
          {waiveLabel}
        </Button>
        {!billedQuantity && (
          <Button size="xs" variant={cause === 'billed' ? 'default' : undefined} onClick={onMove}>
            {t('extras.late.move')}
          </Button>
        )}
        {cause === 'billed' && (
          <Button size="xs" variant={onAdjust && 'default'} onClick={onReopen}>
            {t('extras.late.reopen')}
          </Button>
        )}
        {job && onAdjust && <AdjustButton jobId={job.id} lateExtraId={late.id} onClick={onAdjust} />}
      </Group>
    </Group>
  );
}

function AdjustButton({ jobId, lateExtraId, onClick }: { jobId: number; lateExtraId: number; onClick: () => void }) {
  const { t } = useTranslation();
  const difference = useAdjustmentPreview(jobId, { lateExtraId }).data?.difference;
  return (
    <Button size="xs" onClick={onClick}>
      {difference ? t('adjustments.offer', { amount: signedAmount(difference) }) : t('adjustments.submit')}
    </Button>
  );
}
