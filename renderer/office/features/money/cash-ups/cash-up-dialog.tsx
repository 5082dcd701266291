import { Anchor, Button, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { CashUp, CashUpLine } from '#shared/schemas/money/cash-ups.ts';
import { formatAmount, formatCents, fromAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { Figures, LineJob } from './figures.tsx';
import { UndoButton } from './undo-button.tsx';
import { centsToAdd, useAddLine } from './use-add-line.ts';

export function CashUpDialog({ id, onClose }: { id: number; onClose: () => void }) {
  const { t } = useTranslation();
  const query = useQuery({
    queryKey: ['accounting', 'cash-up', id],
    queryFn: () => api.get('/api/cash-ups/:id', { params: { id } }),
  });
  const title = [t('cashUps.numbered', { id }), query.data?.driverName].filter(Boolean).join(' · ');

  return (
    <Dialog title={title} size={820} onClose={onClose}>
      <QueryState query={query}>
        {(cashUp) => (
          <>
            <Stack>
              <Figures
                expected={fromAmount(cashUp.expected)}
                reported={fromAmount(cashUp.reported)}
                counted={fromAmount(cashUp.counted)}
              />
              <CashUpFacts cashUp={cashUp} />
              {cashUp.lines.length > 0 && <Lines cashUp={cashUp} />}
            </Stack>
            <DialogFooter>
              {!cashUp.depositId && <UndoButton of="cashUps" record={cashUp} onUndone={onClose} />}
              <Slot name="cash.slip" of="cash-ups" id={id} />
            </DialogFooter>
          </>
        )}
      </QueryState>
    </Dialog>
  );
}

function CashUpFacts({ cashUp }: { cashUp: CashUp }) {
  const { t } = useTranslation();
  const format = useFormat();
  const checks = cashUp.checks.map(({ payer, reference, amount }) =>
    [formatAmount(amount), payer, reference].filter(Boolean).join(' · '),
  );
  return (
    <Facts columns={4}>
      <Fact label={t('cashUps.date')}>{format.day(cashUp.date)}</Fact>
      <Fact label={t('cashUps.countedBy')}>{cashUp.createdByName}</Fact>
      <Fact label={t('books.methods.cash')}>{formatAmount(cashUp.cash)}</Fact>
      <Fact label={t('deposits.deposit')}>
        {cashUp.depositId && (
          <Anchor component={Link} to={`/accounting/deposits?deposit=${cashUp.depositId}`} inherit>
            #{cashUp.depositId}
          </Anchor>
        )}
      </Fact>
      <Fact label={t('cashUps.checks')} wide>
        {checks.join('\n')}
      </Fact>
      <Fact label={t('cashUps.note')} wide>
        {cashUp.note}
      </Fact>
    </Facts>
  );
}

function Lines({ cashUp }: { cashUp: CashUp }) {
  const { t } = useTranslation();
  const format = useFormat();
  const addLine = useAddLine();

  function reportedCell(line: CashUpLine) {
    if (line.collectionId) return formatAmount(line.reported);
    if (fromAmount(cashUp.overShort) <= 0) return t('cashUps.noReport');
    return (
      <Button size="compact-sm" variant="light" onClick={() => addLine.mutate({ cashUp, line })}>
        {t('cashUps.late.wasInThis', { amount: formatCents(centsToAdd({ cashUp, line })) })}
      </Button>
    );
  }

  return (
    <DataTable
      label={t('cashUps.lines')}
      rows={cashUp.lines}
      rowKey={({ collectionId, jobId }) => `${collectionId}-${jobId}`}
      columns={[
        { header: t('cashUps.date'), nowrap: true, cell: ({ day }) => format.day(day) },
        { header: t('cashUps.job'), card: 'title', cell: (line) => <LineJob line={line} /> },
        { header: t('cashUps.expected'), align: 'right', cell: ({ expected }) => expected && formatAmount(expected) },
        { header: t('cashUps.reported'), align: 'right', cell: reportedCell },
      ]}
    />
  );
}
