import { Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { LedgerRecord } from '#shared/schemas/money/receivables.ts';
import { formatAmount } from '#shared/values/money.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { EntryLink, useOpenEntry } from '#office/features/money/books/index.ts';
import { useEntryTitle } from '#office/features/money/receivables/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import type { PagedList } from '#office/lib/use-paged-list.ts';
import { PAGE_SIZE } from './rows.tsx';

/** A void or a reversal shows in the entry that it cancels. */
const openedBy = (line: LedgerRecord) => (['void', 'reversal'].includes(line.kind) && line.corrects) || line;

export function Ledger({ list }: { list: PagedList<LedgerRecord> }) {
  const { t } = useTranslation();
  const format = useFormat();
  const openEntry = useOpenEntry();
  return (
    <Stack gap="sm">
      <DataTable
        label={t('receivables.account.ledger')}
        rows={list.rows}
        rowKey={(line) => line.id}
        onRowClick={(line) => openEntry(openedBy(line))}
        columns={[
          { header: t('receivables.entry.date'), width: 1, nowrap: true, cell: (line) => format.day(line.date) },
          { header: t('receivables.entry.name'), card: 'title', cell: (line) => <LineName line={line} /> },
          {
            header: t('receivables.entry.amount'),
            align: 'right',
            nowrap: true,
            card: 'aside',
            cell: (line) => formatAmount(line.change),
          },
          {
            header: t('receivables.balance'),
            align: 'right',
            nowrap: true,
            cell: (line) => <b>{formatAmount(line.balance)}</b>,
          },
        ]}
      />
      {(list.total ?? 0) > PAGE_SIZE && <Pager list={list} />}
    </Stack>
  );
}

function LineName({ line }: { line: LedgerRecord }) {
  const { t } = useTranslation();
  const format = useFormat();
  const titleOf = useEntryTitle();
  const details = [
    line.kind === 'invoice' && line.dueDate && t('receivables.entry.due', { date: format.day(line.dueDate) }),
    line.corrects && titleOf(line.corrects),
    line.jobId && t('receivables.entry.job', { id: line.jobId }),
    line.cause && t(`books.causes.${line.cause}`),
  ];
  return (
    <>
      <EntryLink entry={openedBy(line)}>{titleOf(line)}</EntryLink>
      <Text size="xs" c="dimmed">
        {details.filter(Boolean).join(' · ')}
      </Text>
    </>
  );
}
