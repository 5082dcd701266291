import { Alert, Button, Group, Paper, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Days, StatementPreview } from '#shared/schemas/money/landfill-statements.ts';
import { usDate } from '#shared/values/dates.ts';
import { formatAmount } from '#shared/values/money.ts';
import { tonsText } from '#office/features/money/adjustments/index.ts';
import { figuresText, joined } from '../parts/words.ts';

type PreviewSummaryProps = { preview: StatementPreview; days: Days; onDays: (days: Days) => void };

export function PreviewSummary({ preview, days, onDays }: PreviewSummaryProps) {
  const { t } = useTranslation();
  const { problem, ticketCount, weightLbs, total, firstTicket, dated, leftOut, leftOutCount, sameAsId } = preview;
  if (problem) return <Alert color="red">{problem}</Alert>;

  return (
    <>
      <Paper role="status" p="sm" bg="var(--hd-surface-raised)" withBorder>
        <Text fw={600}>
          {joined(
            t('landfillStatements.ticketCount', { count: ticketCount }),
            weightLbs !== null && tonsText(t, weightLbs),
            total && formatAmount(total),
          )}
        </Text>
        {firstTicket && <Text>{t('landfillStatements.file.first', { ticket: figuresText(t, firstTicket) })}</Text>}
        {leftOutCount > 0 && (
          <details>
            <summary>{t('landfillStatements.file.leftOut', { count: leftOutCount })}</summary>
            {leftOut.map((row, index) => (
              <Text key={index} size="xs" c="dimmed">
                {t('landfillStatements.file.row', row)}
              </Text>
            ))}
          </details>
        )}
      </Paper>
      {sameAsId !== null && <Alert color="blue">{t('landfillStatements.file.same')}</Alert>}
      {sameAsId === null && dated && (dated.from < days.from || dated.to > days.to) && (
        <Alert color="yellow">
          <Group justify="space-between" gap="xs">
            {t('landfillStatements.file.otherDays', { from: usDate(dated.from), to: usDate(dated.to) })}
            <Button size="xs" variant="default" onClick={() => onDays(dated)}>
              {t('landfillStatements.file.useDays')}
            </Button>
          </Group>
        </Alert>
      )}
    </>
  );
}
