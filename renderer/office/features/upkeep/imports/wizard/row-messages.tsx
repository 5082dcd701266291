import { Anchor, Stack, Text } from '@mantine/core';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { RowMessage } from '#shared/schemas/upkeep/imports.ts';
import { formatNumber } from '#office/lib/format.ts';

const SHOWN_AT_FIRST = 12;
const SHOWN_PER_CLICK = 200;
const ROWS_AT_FIRST = 10;

function groupByMessage(messages: RowMessage[]) {
  const groups = new Map<string, RowMessage[]>();
  for (const each of messages) {
    const group = groups.get(each.message);
    if (group) group.push(each);
    else groups.set(each.message, [each]);
  }
  return [...groups];
}

/** A message that many rows share is shown once, so that it does not hide the others. `total` may exceed the list. */
export function RowMessages({ messages, total = messages.length }: { messages: RowMessage[]; total?: number }) {
  const { t } = useTranslation();
  const [clicks, setClicks] = useState(0);
  const groups = useMemo(() => groupByMessage(messages), [messages]);
  const shown = groups.slice(0, SHOWN_AT_FIRST + clicks * SHOWN_PER_CLICK);
  const rowsEach = ROWS_AT_FIRST + clicks * SHOWN_PER_CLICK;
  const shownCount = shown.reduce((sum, [, rows]) => sum + Math.min(rows.length, rowsEach), 0);

  function rowNumbers(rows: RowMessage[]) {
    const numbers = rows
      .slice(0, rowsEach)
      .map(({ row, sheet }) => (sheet ? t('imports.result.sheetRow', { row, sheet }) : row));
    return t('imports.result.rowNumbers', {
      count: rows.length,
      rows: numbers.join(', ') + (rows.length > rowsEach ? '…' : ''),
    });
  }

  return (
    <Stack gap={2}>
      {shown.map(([message, rows]) => (
        <Text key={message}>
          {rows[0]?.row !== 0 && <b>{rowNumbers(rows)}</b>} {message}
        </Text>
      ))}
      {total > shownCount && (
        <Text>
          {t('imports.result.andMore', { total: formatNumber(total - shownCount) })}{' '}
          {messages.length > shownCount && (
            <Anchor
              component="button"
              type="button"
              underline="always"
              c="inherit"
              onClick={() => setClicks(clicks + 1)}
            >
              {t('imports.result.showMore')}
            </Anchor>
          )}
        </Text>
      )}
    </Stack>
  );
}
