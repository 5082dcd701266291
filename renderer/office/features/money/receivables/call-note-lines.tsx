import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { CallNote } from '#shared/schemas/money/receivables.ts';
import { useFormat } from '#office/lib/use-format.ts';

/** `brief` is for a row of the call list, which says itself where the promise stands. */
export function CallNoteLines({ call, brief }: { call: CallNote; brief?: boolean }) {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <div>
      {call.note && (
        <Text inherit lineClamp={brief ? 3 : undefined} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {call.note}
        </Text>
      )}
      {call.promisedDate && !brief && (
        <Text fw={600}>{t('receivables.calls.promised', { date: format.day(call.promisedDate) })}</Text>
      )}
      <Text size="xs" c="dimmed">
        {[format.instantDay(call.createdAt), call.createdByName].filter(Boolean).join(' · ')}
      </Text>
    </div>
  );
}
