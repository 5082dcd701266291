import { Group, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { CallRecord } from '#shared/schemas/money/receivables.ts';
import { formatAmount } from '#shared/values/money.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { PhoneLink } from '#office/components/display/contact-links.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { CallNoteLines } from './call-note-lines.tsx';

type CellProps = { call: CallRecord };

export function OverdueCell({ call: { overdue, daysOverdue, balance } }: CellProps) {
  const { t } = useTranslation();
  return (
    <>
      <b>{formatAmount(overdue)}</b>
      <Text size="xs">{t('receivables.upToDaysLate', { count: daysOverdue })}</Text>
      {balance !== overdue && (
        <Text size="xs" c="dimmed">
          {t('receivables.calls.ofBalance', { amount: formatAmount(balance) })}
        </Text>
      )}
    </>
  );
}

export function WhomToCall({ call }: CellProps) {
  return (
    <Stack gap={2}>
      {call.phone && (
        <div>
          <PhoneLink phone={call.phone} />
        </div>
      )}
      {call.contacts.map(({ id, name, role, phone }) => (
        <Group key={id} gap="0 8px" style={{ overflowWrap: 'anywhere' }}>
          {phone && <PhoneLink phone={phone} />}
          <Text size="xs" c="dimmed">
            {[name, role].filter(Boolean).join(', ')}
          </Text>
        </Group>
      ))}
    </Stack>
  );
}

export function LastCall({ call: { lastNote, promise, paidSince } }: CellProps) {
  const { t } = useTranslation();
  const format = useFormat();
  if (!lastNote) {
    return (
      <Text inherit c="dimmed">
        {t('receivables.calls.none')}
      </Text>
    );
  }
  return (
    <Stack gap={4} align="flex-start">
      {promise && (
        <ToneBadge tone={promise.isBroken ? 'danger' : 'info'}>
          {t(`receivables.calls.${promise.isBroken ? 'broken' : 'promised'}`, { date: format.day(promise.date) })}
        </ToneBadge>
      )}
      <CallNoteLines call={lastNote} brief />
      {paidSince && (
        <ToneBadge tone="success">{t('receivables.calls.paidSince', { amount: formatAmount(paidSince) })}</ToneBadge>
      )}
    </Stack>
  );
}
