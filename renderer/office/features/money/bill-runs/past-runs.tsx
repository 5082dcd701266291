import { Anchor, Group, Title } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { BillRun } from '#shared/schemas/money/bill-runs.ts';
import { formatAmount } from '#shared/values/money.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { formatNumber } from '#office/lib/format.ts';
import { useFormat } from '#office/lib/use-format.ts';
import type { PagedList } from '#office/lib/use-paged-list.ts';
import { PrintMenu } from './print-menu.tsx';

export const invoicesPathOf = ({ id }: BillRun) => `/invoices?billRunId=${id}`;

const TITLE_ID = 'past-runs';

/** They lie below the preview, which may be long. */
export const showPastRuns = () => document.getElementById(TITLE_ID)?.scrollIntoView({ block: 'center' });

export function PastRuns({ runs }: { runs: PagedList<BillRun> }) {
  const { t } = useTranslation();
  const format = useFormat();
  if (runs.rows.length === 0) return null;

  const through = (run: BillRun) => (
    <Group gap="xs">
      {format.day(run.through)}
      {run.status === 'interrupted' && <ToneBadge tone="warning">{t('billRuns.interrupted.badge')}</ToneBadge>}
    </Group>
  );
  const invoices = (run: BillRun) => (
    <>
      {run.invoices > 0 && (
        <Anchor component={Link} to={invoicesPathOf(run)} inherit>
          {t('billRuns.past.numbers', {
            count: run.invoices,
            number: formatNumber(run.invoices),
            first: run.firstNumber,
            last: run.lastNumber,
          })}
        </Anchor>
      )}
      {run.credits > 0 && <div>{t('billRuns.credits', { count: run.credits, total: formatAmount(run.credited) })}</div>}
    </>
  );

  return (
    <>
      <Title id={TITLE_ID} order={2} mt="sm">
        {t('billRuns.past.title')}
      </Title>
      <DataTable
        label={t('billRuns.past.title')}
        rows={runs.rows}
        rowKey={({ id }) => id}
        columns={[
          { header: t('billRuns.past.through'), cell: through, card: 'title' },
          { header: t('billRuns.date'), cell: ({ date }) => format.day(date) },
          { header: t('billRuns.invoices'), cell: invoices },
          {
            header: t('billRuns.past.made'),
            cell: ({ createdAt, createdByName }) =>
              [format.instantDay(createdAt), createdByName].filter(Boolean).join(', '),
          },
          { header: t('billRuns.total'), cell: ({ total }) => formatAmount(total), align: 'right', card: 'aside' },
          {
            header: t('common.actions'),
            cell: (run) => <PrintMenu run={run} />,
            align: 'right',
            card: 'footer',
          },
        ]}
      />
      <Pager list={runs} />
    </>
  );
}
