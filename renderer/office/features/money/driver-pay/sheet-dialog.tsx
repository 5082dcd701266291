import { Badge, Button, Group, Stack, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { causeWords, kindName, partOf, rateWords } from '#shared/rules/money/driver-pay/line-words.ts';
import type { PayLine, PaySheet, PaySummary } from '#shared/schemas/money/driver-pay.ts';
import { usDate } from '#shared/values/dates.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { daysText } from './days-text.ts';
import { JobLink } from './job-link.tsx';
import type { ChosenPeriod } from './use-chosen-period.ts';

type SheetDialogProps = { summary: PaySummary; chosen: ChosenPeriod; onClose: () => void };

// What needs a second look comes before the long list of plain work.
const parts = ['adjustments', 'corrections', 'work'] as const;

export function SheetDialog({ summary: { driverId, name, gross }, chosen, onClose }: SheetDialogProps) {
  const { t } = useTranslation();
  const { id, query, days } = chosen;
  const sheet = useQuery({
    queryKey: ['accounting', 'pay-sheet', id, driverId, query],
    queryFn: ({ signal }) =>
      api.get('/api/driver-pay/periods/:id/drivers/:driverId', { params: { id, driverId }, query, signal }),
  });

  return (
    <Dialog title={`${name}, ${daysText(t, days)}`} size={960} onClose={onClose}>
      <Stack gap="md">
        <QueryState query={sheet}>
          {(data) => parts.map((part) => <SheetPart key={part} sheet={data} part={part} isOpen={id === 'open'} />)}
        </QueryState>
      </Stack>
      <DialogFooter>
        <Text fw={700} size="md" mr="auto" style={{ alignSelf: 'center' }}>
          {t('driverPay.figures.gross')}: {formatAmount(gross)}
        </Text>
        <ExportButton
          label="PDF"
          url={apiUrl('/api/driver-pay/periods/:id/sheets.pdf', { params: { id }, query: { ...query, driverId } })}
        />
      </DialogFooter>
    </Dialog>
  );
}

function SheetPart({ sheet, part, isOpen }: { sheet: PaySheet; part: (typeof parts)[number]; isOpen: boolean }) {
  const { t } = useTranslation();
  const lines = sheet.lines.filter((line) => partOf(line) === part);
  if (lines.length === 0) return null;
  const title = t(`driverPay.figures.${part}`);
  const rate = (line: PayLine) =>
    line.problem ? (
      <Badge color="yellow" miw="max-content">
        {rateWords(t, line)}
      </Badge>
    ) : (
      rateWords(t, line)
    );

  return (
    <Stack gap={6}>
      <Group justify="space-between" pr="sm">
        <Title order={3}>{title}</Title>
        <Text fw={600}>{formatAmount(sheet[part])}</Text>
      </Group>
      <DataTable
        label={title}
        rows={lines}
        rowKey={({ jobId, adjustmentId, cause }) => jobId ?? adjustmentId ?? String(cause)}
        columns={[
          { header: t('driverPay.columns.date'), cell: ({ date }) => usDate(date), nowrap: true, width: 110 },
          {
            header: t('driverPay.columns.description'),
            cell: (line) => <Description line={line} isOpen={isOpen} />,
            card: 'title',
          },
          part !== 'adjustments' && { header: t('driverPay.columns.rate'), cell: rate, align: 'right', nowrap: true },
          {
            header: t('driverPay.columns.amount'),
            cell: ({ amount, problem }) => (problem && fromAmount(amount) === 0 ? '—' : formatAmount(amount)),
            align: 'right',
            nowrap: true,
            width: 110,
            card: 'aside',
          },
        ]}
      />
    </Stack>
  );
}

function Description({ line, isOpen }: { line: PayLine; isOpen: boolean }) {
  const { t } = useTranslation();
  const { jobId, adjustmentId, kind, description } = line;
  if (jobId === null) {
    return (
      <Group gap="xs" style={{ overflowWrap: 'anywhere' }}>
        {causeWords(t, line) ?? description}
        {isOpen && adjustmentId && <RemoveButton id={adjustmentId} line={line} />}
      </Group>
    );
  }
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      <JobLink id={jobId} /> {kindName(t, kind)}{' '}
      <Text span inherit c="dimmed" fw={400}>
        {description}
      </Text>
      {line.cause && (
        <Text inherit fw={500}>
          {causeWords(t, line)}
        </Text>
      )}
    </div>
  );
}

function RemoveButton({ id, line: { amount, description } }: { id: number; line: PayLine }) {
  const { t } = useTranslation();
  const remove = useAction({
    run: () => api.delete('/api/driver-pay/adjustments/:id', { params: { id }, seen: { amount } }),
    refresh: ['accounting'],
    failure: t('driverPay.saveFailed'),
  });
  async function ask() {
    if (await confirmDelete(t('driverPay.adjust.remove'), `${formatAmount(amount)}: ${description}`)) remove.mutate();
  }
  return (
    <Button size="compact-xs" variant="default" onClick={() => void ask()}>
      {t('common.delete')}
    </Button>
  );
}
