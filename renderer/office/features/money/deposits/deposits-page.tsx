import { Anchor, NativeSelect, Title } from '@mantine/core';
import { IconBuildingBank } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { depositKinds } from '#shared/values/cash-kinds.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { AccountingPage, useBooks } from '#office/features/money/books/index.ts';
import { CountingFrom, FirstUse } from '#office/features/money/cash-ups/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useChangeParams, useUrlState } from '#office/lib/use-url-state.ts';
import { DepositDialog } from './deposit-dialog.tsx';
import { DepositForm } from './deposit-form.tsx';

export default function DepositsPage() {
  const { t } = useTranslation();
  const [view] = useUrlState({ kind: '', deposit: '' });
  const changeParams = useChangeParams();
  const kind = depositKinds.find((each) => each === view.kind) ?? 'cash';
  const query = useQuery({
    queryKey: ['accounting', 'undeposited', kind],
    queryFn: () => api.get('/api/deposits/waiting', { query: { kind } }),
    // The form ticks the first list that it gets, which must not be one from an earlier visit.
    gcTime: 0,
  });
  const show = (id: number) => changeParams({ deposit: String(id) });

  // Without the books there are no payments, and so only cash-ups to deposit.
  const kindSelect = useBooks().isInUse && (
    <NativeSelect
      aria-label={t('deposits.kind')}
      value={kind}
      data={depositKinds.map((value) => ({ value, label: t(`deposits.kinds.${value}`) }))}
      onChange={({ currentTarget: { value } }) => changeParams({ kind: value === 'cash' ? null : value })}
    />
  );
  const from = query.data?.from;

  return (
    <AccountingPage>
      {from === null ? (
        <FirstUse of="deposits" icon={IconBuildingBank} />
      ) : (
        <>
          <Section
            title={t('deposits.waiting.title')}
            description={from && <CountingFrom of="deposits" from={from} />}
            actions={kindSelect}
          >
            <QueryState query={query}>
              {(waiting) => <DepositForm key={`${kind} ${from}`} kind={kind} waiting={waiting} onSaved={show} />}
            </QueryState>
          </Section>
          <PastDeposits onShow={show} />
        </>
      )}
      {view.deposit && <DepositDialog id={Number(view.deposit)} onClose={() => changeParams({ deposit: null })} />}
    </AccountingPage>
  );
}

function PastDeposits({ onShow }: { onShow: (id: number) => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const list = usePagedList({ topic: 'accounting', url: apiUrl('/api/deposits') });
  if (list.data?.length === 0) return null;
  return (
    <>
      <Title order={2}>{t('deposits.past')}</Title>
      <QueryState query={list}>
        {(rows) => (
          <DataTable
            label={t('deposits.past')}
            rows={rows}
            rowKey={({ id }) => id}
            onRowClick={({ id }) => onShow(id)}
            columns={[
              { header: t('cashUps.date'), nowrap: true, cell: ({ date }) => format.day(date) },
              {
                header: t('deposits.deposit'),
                card: 'title',
                cell: ({ id, kind }) => (
                  <Anchor component="button" type="button" inherit ta="left" onClick={() => onShow(id)}>
                    #{id} {t(`deposits.kinds.${kind}`)}
                  </Anchor>
                ),
              },
              { header: t('cashUps.note'), cell: ({ note }) => note },
              {
                header: t('deposits.fee'),
                align: 'right',
                cell: ({ fee }) => (fromAmount(fee) > 0 ? formatAmount(fee) : null),
              },
              {
                header: t('deposits.total'),
                align: 'right',
                card: 'aside',
                cell: ({ total }) => <b>{formatAmount(total)}</b>,
              },
            ]}
          />
        )}
      </QueryState>
      <Pager list={list} />
    </>
  );
}
