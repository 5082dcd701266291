import { Button, Group, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { StatementDetails } from '#shared/schemas/money/landfill-statements.ts';
import type { Pile } from '#shared/values/landfill-kinds.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { DecisionDialog, type Deciding } from './decision-dialog.tsx';
import { EntryActions } from './entry-actions.tsx';
import { CostCell, JobsCell, TicketCell, WeightCell } from './entry-cells.tsx';
import { LinkDialog } from './link-dialog.tsx';
import { outcomeOf } from './outcome.ts';
import { useUndo } from './use-undo.tsx';

export function PileList({ statement, pile }: { statement: StatementDetails; pile: Pile }) {
  const { t } = useTranslation();
  const { id, dumpSiteId, waiting, lastBatch } = statement;
  const [deciding, setDeciding] = useState<Deciding>();
  const entries = usePagedList({
    topic: 'accounting',
    url: apiUrl('/api/landfill-statements/:id/entries', { params: { id }, query: { pile } }),
    inUrl: false,
  });
  const close = () => setDeciding(undefined);

  return (
    <>
      <Group justify="space-between" gap="xs">
        <Text c="dimmed" flex="1 1 18rem">
          {t(`landfillStatements.hints.${pile}`)}
        </Text>
        <Group gap="xs">
          {lastBatch && <UndoBatch {...lastBatch} />}
          {pile !== 'onlyTheirs' && waiting[pile] > 0 && <DecideAll id={id} pile={pile} number={waiting[pile]} />}
        </Group>
      </Group>
      <QueryState query={entries} empty={<EmptyState title={t('landfillStatements.emptyPile')} />}>
        {(rows) => (
          <DataTable
            label={t(`landfillStatements.piles.${pile}`)}
            rows={rows}
            rowKey={({ ticket, loads }) => ticket?.id ?? `job ${loads[0]?.jobId}`}
            columns={[
              { header: t('landfillStatements.ticket'), card: 'title', cell: (row) => <TicketCell entry={row} /> },
              pile !== 'onlyTheirs' && {
                header: t('landfillStatements.job'),
                cell: (row) => <JobsCell entry={row} dumpSiteId={dumpSiteId} />,
              },
              {
                header: t('landfillStatements.weight'),
                align: 'right',
                nowrap: true,
                cell: (row) => <WeightCell entry={row} />,
              },
              {
                header: t('landfillStatements.cost'),
                align: 'right',
                nowrap: true,
                cell: (row) => <CostCell entry={row} />,
              },
              {
                header: t('common.actions'),
                align: 'right',
                card: 'footer',
                cell: (entry) => <EntryActions entry={entry} onDecide={(kind) => setDeciding({ entry, kind })} />,
              },
            ]}
          />
        )}
      </QueryState>
      <Pager list={entries} />
      {deciding?.kind === 'linked' && deciding.entry.ticket && (
        <LinkDialog ticket={deciding.entry.ticket} onClose={close} />
      )}
      {deciding && deciding.kind !== 'linked' && (
        <DecisionDialog statementId={id} entry={deciding.entry} kind={deciding.kind} onClose={close} />
      )}
    </>
  );
}

function DecideAll({ id, pile, number }: { id: number; pile: Exclude<Pile, 'onlyTheirs'>; number: number }) {
  const { t } = useTranslation();
  const kind = pile === 'matched' ? 'approved' : pile === 'onlyOurs' ? 'excused' : 'taken';
  const decide = useAction({
    run: () => api.post('/api/landfill-statements/:id/decisions', { params: { id }, body: { pile } }),
    ...outcomeOf(t, kind),
  });
  const label = t(`landfillStatements.all.${kind}`, { number });

  async function askAndDecide() {
    const question = { title: label, message: t('landfillStatements.all.takeQuestion') };
    if (kind !== 'taken' || (await confirm({ ...question, confirmLabel: t('landfillStatements.actions.taken') }))) {
      decide.mutate();
    }
  }
  return (
    <Button
      variant={kind === 'approved' ? 'filled' : 'default'}
      loading={decide.isPending}
      onClick={() => void askAndDecide()}
    >
      {label}
    </Button>
  );
}

function UndoBatch({ decisionId: id, kind, count }: NonNullable<StatementDetails['lastBatch']>) {
  const { t } = useTranslation();
  const undo = useUndo(() =>
    api.post('/api/landfill-decisions/:id/undo', { params: { id }, body: { withBatch: true } }),
  );
  return (
    <Button variant="subtle" loading={undo.isPending} onClick={() => undo.mutate()}>
      {t('landfillStatements.undo.batch', { what: t(`landfillStatements.decided.${kind}`), number: count })}
    </Button>
  );
}
