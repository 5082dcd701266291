import { Button, Group, Text } from '@mantine/core';
import { IconCash } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { centsToCollect, isPaidAtStop, prepaidCentsOf } from '#shared/rules/money/collecting.ts';
import type { Prepayment } from '#shared/schemas/money/payments.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { formatAmount, formatCents, fromAmount } from '#shared/values/money.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { EntryLink, useBooks } from '#office/features/money/books/index.ts';
import { useCan } from '#office/lib/session.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { methodWords } from '../payment-words.ts';
import { PrepayDialog } from './prepay-dialog.tsx';
import { usePrepayments } from './prepayments.ts';

export default function JobPrepayments({ job }: { job: Job }) {
  const { isInUse, isEnabled } = useBooks();
  const mayTake = isEnabled && !job.isLocked && job.status !== 'cancelled';
  return isInUse && job.customerId !== null && <Prepayments job={job} mayTake={mayTake} />;
}

/** Only a button, until the job has one. */
function Prepayments({ job, mayTake }: { job: Job; mayTake: boolean }) {
  const { t } = useTranslation();
  const [isTaking, setTaking] = useState(false);
  const { data: payments } = usePrepayments(job.id);
  if (!payments) return null;

  const takeButton = mayTake && (
    <Button size="xs" variant="default" leftSection={<IconCash size={14} />} onClick={() => setTaking(true)}>
      {t('payments.prepay.take')}
    </Button>
  );

  return (
    <>
      {payments.length > 0 ? (
        <Section title={t('payments.prepay.title')} actions={takeButton}>
          {payments.map((payment) => (
            <PrepaymentRow key={payment.id} payment={payment} />
          ))}
          <Standing job={job} payments={payments} />
        </Section>
      ) : (
        takeButton && <Group>{takeButton}</Group>
      )}
      {isTaking && <PrepayDialog job={job} onClose={() => setTaking(false)} />}
    </>
  );
}

function PrepaymentRow({ payment }: { payment: Prepayment }) {
  const { t } = useTranslation();
  const format = useFormat();
  const can = useCan();
  const amount = formatAmount(payment.amount);
  return (
    <Group justify="space-between" gap="xs" wrap="nowrap">
      <Group gap="xs">
        <Text fw={600} td={payment.isReversed ? 'line-through' : undefined}>
          {can('billing.manage') ? <EntryLink entry={{ id: payment.id, kind: 'payment' }}>{amount}</EntryLink> : amount}
        </Text>
        <Text c="dimmed">
          {methodWords(t, payment)} · {format.day(payment.date)}
        </Text>
        {payment.isReversed && <ToneBadge tone="danger">{t('payments.list.reversed')}</ToneBadge>}
      </Group>
      <Group gap={0} wrap="nowrap">
        <Slot name="payment.receipt" paymentId={payment.id} look="icons" />
      </Group>
    </Group>
  );
}

function Standing({ job, payments }: { job: Job; payments: Prepayment[] }) {
  const { t } = useTranslation();
  const taken = payments.reduce((sum, { amount, isReversed }) => sum + (isReversed ? 0 : fromAmount(amount)), 0);
  const gone = taken - prepaidCentsOf(job);
  const left = isOpen(job) ? centsToCollect(job) : null;
  const leftKey = isPaidAtStop(job) ? 'payments.prepay.driverCollects' : 'payments.prepay.leaves';

  return (
    <>
      {gone > 0 && <Text c="dimmed">{t('payments.prepay.gone', { amount: formatCents(gone) })}</Text>}
      {left !== null && (
        <Text fw={600}>{t(left === 0 ? 'payments.prepay.nothingLeft' : leftKey, { amount: formatCents(left) })}</Text>
      )}
    </>
  );
}
