import { Table, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { ShownReport } from '#shared/schemas/dispatch/conflicts.ts';
import { formatAmount } from '#shared/values/money.ts';
import { formatPounds, formatTons } from '#shared/values/weight.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { useFormat } from '#office/lib/use-format.ts';

const tones = {
  'on-job': 'success',
  accepted: 'success',
  open: 'warning',
  dismissed: 'neutral',
  'set-aside': 'neutral',
} as const;

const COLUMN_WIDTH = 130;

/** Reports side by side, a column for each. A row that none of them fills is left out. */
export function ReportTable({ reports }: { reports: ShownReport[] }) {
  const { t } = useTranslation();
  const format = useFormat();

  const outcomeOf = ({ outcome, dryRunReason }: ShownReport) => {
    if (dryRunReason) return `${t('common.dryRun')}: ${t(`common.dryRunReasons.${dryRunReason}`)}`;
    return t(outcome ? 'common.jobStatuses.completed' : 'conflicts.reports.ticketOnly');
  };
  const weightOf = ({ weightLbs: pounds }: ShownReport) =>
    pounds === null ? null : t('driver.weight.both', { tons: formatTons(pounds), pounds: formatPounds(pounds) });
  const rows: [label: string, cell: (report: ShownReport) => string | null][] = [
    [t('conflicts.reports.outcome'), outcomeOf],
    [t('conflicts.started'), ({ startTime }) => startTime && format.instant(startTime)],
    [t('driver.stop.finished'), ({ finishTime }) => finishTime && format.instant(finishTime)],
    [t('jobs.fields.containerLeft'), (report) => report.containerLeft ?? null],
    [t('jobs.fields.containerTaken'), (report) => report.containerTaken ?? null],
    [t('jobs.fields.loadedInYard'), (report) => (report.loadedInYard ? t('jobs.timeline.yes') : null)],
    [t('driver.weight.label'), weightOf],
    [t('driver.weight.ticketNumber'), (report) => report.scaleTicketNumber],
    [
      t('conflicts.reports.dump'),
      (report) => (report.dumpNotListed ? t('conflicts.reports.unlisted') : report.dumpSiteName),
    ],
    [t('driver.work.collected'), ({ collectedAmount }) => collectedAmount && formatAmount(collectedAmount)],
    [t('driver.stop.notes'), (report) => report.notes],
  ];

  return (
    <Table.ScrollContainer type="native" minWidth={(reports.length + 0.5) * COLUMN_WIDTH} tabIndex={0}>
      <Table layout="fixed" verticalSpacing={4} horizontalSpacing={6} aria-label={t('conflicts.reports.title')}>
        <Table.Thead>
          <Table.Tr>
            <Table.Td w={{ base: 88, sm: 160 }} />
            {reports.map(({ authorName, state }, index) => (
              <Table.Th key={index} scope="col">
                <Text span inherit mr={6}>
                  {authorName ?? t('conflicts.reports.office')}
                </Text>{' '}
                <ToneBadge tone={tones[state]}>{t(`conflicts.reports.states.${state}`)}</ToneBadge>
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows
            .filter(([, cell]) => reports.some(cell))
            .map(([label, cell]) => (
              <Table.Tr key={label}>
                <Table.Th scope="row" c="dimmed" fw="normal">
                  {label}
                </Table.Th>
                {reports.map((report, index) => (
                  <Table.Td key={index} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
                    {cell(report) ?? '—'}
                  </Table.Td>
                ))}
              </Table.Tr>
            ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}
