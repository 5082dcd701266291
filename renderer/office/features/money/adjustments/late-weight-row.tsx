import { Anchor, Button, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LateWeight } from '#shared/schemas/money/adjustments.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { AdjustDialog } from './adjust-dialog.tsx';
import { signedAmount } from './preview.ts';
import { billedWeightText, tonsText } from './weight-words.ts';

/** `children` are more buttons. */
export function LateWeightRow({ late, children }: { late: LateWeight; children?: ReactNode }) {
  const { t } = useTranslation();
  const openJob = useOpenJob();
  const [isAdjusting, setAdjusting] = useState(false);
  const { jobId, conflictId, customerName, driverName, scaleTicketNumber: number, difference } = late;
  const [weight, billed] = [tonsText(t, late.weightLbs), billedWeightText(t, late.billedWeightLbs)];

  return (
    <Group justify="space-between" gap="xs">
      <div style={{ flex: '1 1 16rem' }}>
        <Text>
          <strong>{weight}</strong>
          {' · '}
          <Anchor component="button" type="button" onClick={() => openJob(jobId)}>
            {t('billing.jobNumber', { id: jobId })}
          </Anchor>
          {customerName && ` · ${customerName}`}
        </Text>
        <Text size="xs" c="dimmed">
          {[driverName, number && t('billing.ticket.number', { number }), billed].filter(Boolean).join(' · ')}
        </Text>
      </div>
      <Group gap="xs">
        {children}
        <Button size="xs" onClick={() => setAdjusting(true)}>
          {difference ? t('adjustments.offer', { amount: signedAmount(difference) }) : t('adjustments.submit')}
        </Button>
      </Group>
      {isAdjusting && (
        <AdjustDialog jobId={jobId} source={{ conflictId }} onClose={() => setAdjusting(false)}>
          {t('adjustments.late.reported', { weight })} {billed} {!late.isTicketOnly && t('adjustments.late.restWaits')}
        </AdjustDialog>
      )}
    </Group>
  );
}
