import { Anchor, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { LeakRow } from '#shared/schemas/views/money-left.ts';
import { usDate } from '#shared/values/dates.ts';
import { formatAmount } from '#shared/values/money.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { workOf } from '#office/features/work/jobs/index.ts';
import { useOpenJob } from '#office/lib/use-job.ts';

export function LeakSubject({ row: { name, day, job, box, ticket, driverId } }: { row: LeakRow }) {
  const { t } = useTranslation();
  const openJob = useOpenJob();
  const details = [
    job && workOf(job, t),
    box?.size,
    box?.address,
    !job && ticket?.number && t('moneyLeft.ticket', { number: ticket.number }),
    day && !box && !driverId && usDate(day),
  ];

  return (
    <>
      <Text fw={600}>{name ?? t('reports.groups.customer.none')}</Text>
      <Text size="xs" c="dimmed">
        {job && (
          <>
            <Anchor component="button" inherit underline="always" onClick={() => openJob(job.id)}>
              {t('moneyLeft.job', { id: job.id })}
            </Anchor>
            {' · '}
          </>
        )}
        {details.filter(Boolean).join(' · ')}
      </Text>
    </>
  );
}

export function LeakAmount({ row: { amount, isEstimate } }: { row: LeakRow }) {
  const { t } = useTranslation();
  if (amount === null) return <Text c="dimmed">{t('moneyLeft.noFigure')}</Text>;
  return (
    <>
      <Text fw={600} ta="right">
        {formatAmount(amount)}
      </Text>
      {isEstimate && <ToneBadge tone="warning">{t('moneyLeft.estimate')}</ToneBadge>}
    </>
  );
}
