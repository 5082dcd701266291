import { Anchor, Group } from '@mantine/core';
import { sum } from 'es-toolkit/math';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import type { StatementRecord } from '#shared/schemas/money/landfill-statements.ts';
import { formatAmount } from '#shared/values/money.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { formatNumber } from '#office/lib/format.ts';
import { statementPath } from './parts/paths.ts';
import { daysText } from './parts/words.ts';

function Status({ statement: { waiting, disputeCount } }: { statement: StatementRecord }) {
  const { t } = useTranslation();
  const number = sum(Object.values(waiting));
  return (
    <Group gap={4}>
      {number > 0 && <ToneBadge tone="warning">{t('landfillStatements.toDecide', { number })}</ToneBadge>}
      {disputeCount > 0 && (
        <ToneBadge tone="danger">{t('landfillStatements.inDispute', { number: disputeCount })}</ToneBadge>
      )}
      {number + disputeCount === 0 && <ToneBadge tone="success">{t('landfillStatements.done')}</ToneBadge>}
    </Group>
  );
}

export function StatementTable({ statements }: { statements: StatementRecord[] }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  return (
    <DataTable
      label={t('landfillStatements.statements')}
      rows={statements}
      rowKey={({ id }) => id}
      onRowClick={({ id }) => void navigate(statementPath(id))}
      columns={[
        {
          header: t('landfillStatements.dump'),
          card: 'title',
          cell: ({ id, dumpName }) => (
            <Anchor component={Link} to={statementPath(id)} fw={500}>
              {dumpName}
            </Anchor>
          ),
        },
        { header: t('landfillStatements.days'), nowrap: true, cell: daysText },
        { header: t('landfillStatements.tickets'), align: 'right', cell: (row) => formatNumber(row.ticketCount) },
        { header: t('landfillStatements.billed'), align: 'right', cell: ({ total }) => total && formatAmount(total) },
        { header: t('landfillStatements.status'), card: 'footer', cell: (row) => <Status statement={row} /> },
      ]}
    />
  );
}
