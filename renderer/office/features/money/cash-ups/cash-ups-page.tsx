import { Anchor, Button, Menu, Text, Title } from '@mantine/core';
import { IconCash, IconChevronDown } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { WaitingDrivers } from '#shared/schemas/money/cash-ups.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { AccountingPage } from '#office/features/money/books/index.ts';
import { useDrivers } from '#office/features/work/jobs/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useChangeParams, useUrlState } from '#office/lib/use-url-state.ts';
import { CashUpDialog } from './cash-up-dialog.tsx';
import { CountDialog } from './count/count-dialog.tsx';
import { OverShort } from './figures.tsx';
import { CountingFrom, FirstUse } from './first-day.tsx';

export default function CashUpsPage() {
  const { t } = useTranslation();
  const [{ driver, cashUp }] = useUrlState({ driver: '', cashUp: '' });
  const changeParams = useChangeParams();
  const query = useQuery({
    queryKey: ['accounting', 'drivers-cash'],
    queryFn: () => api.get('/api/cash-ups/drivers'),
  });
  const isStarted = Boolean(query.data?.from);
  const count = (id: number) => changeParams({ driver: String(id) });
  const show = (id: number) => changeParams({ driver: null, cashUp: String(id) }, { replace: driver !== '' });
  const close = () => changeParams({ driver: null, cashUp: null });

  return (
    <AccountingPage actions={isStarted && <AnyDriver onCount={count} />}>
      <QueryState query={query}>
        {({ from, drivers }) =>
          from ? (
            <>
              <Section title={t('cashUps.waiting.title')} description={<CountingFrom of="cashUps" from={from} />}>
                {drivers.length > 0 ? (
                  <Drivers drivers={drivers} onCount={count} />
                ) : (
                  <Text>{t('cashUps.waiting.none')}</Text>
                )}
              </Section>
              <PastCashUps onShow={show} />
            </>
          ) : (
            <FirstUse of="cashUps" icon={IconCash} />
          )
        }
      </QueryState>
      {isStarted && driver && <CountDialog key={driver} driverId={Number(driver)} onSaved={show} onClose={close} />}
      {cashUp && <CashUpDialog id={Number(cashUp)} onClose={close} />}
    </AccountingPage>
  );
}

/** For a driver who is not on the list, such as one who brings what they were short. */
function AnyDriver({ onCount }: { onCount: (driverId: number) => void }) {
  const { t } = useTranslation();
  const drivers = useDrivers();
  return (
    <Menu>
      <Menu.Target>
        <Button variant="default" rightSection={<IconChevronDown size={16} />}>
          {t('cashUps.waiting.anyDriver')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown mah="60vh" style={{ overflowY: 'auto' }}>
        {drivers.map(({ id, name }) => (
          <Menu.Item key={id} onClick={() => onCount(id)}>
            {name}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

function Drivers({ drivers, onCount }: Pick<WaitingDrivers, 'drivers'> & { onCount: (driverId: number) => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <DataTable
      label={t('cashUps.waiting.title')}
      rows={drivers}
      rowKey={({ driverId }) => driverId}
      onRowClick={({ driverId }) => onCount(driverId)}
      columns={[
        { header: t('cashUps.driver'), card: 'title', cell: ({ driverName }) => driverName },
        { header: t('cashUps.waiting.since'), nowrap: true, cell: ({ since }) => format.day(since) },
        { header: t('cashUps.waiting.collections'), align: 'right', cell: ({ collections }) => collections },
        {
          header: t('cashUps.waiting.unreported'),
          align: 'right',
          cell: ({ unreportedJobs }) => unreportedJobs || null,
        },
        {
          header: t('cashUps.reported'),
          align: 'right',
          card: 'aside',
          cell: ({ reported }) => <b>{formatAmount(reported)}</b>,
        },
        {
          header: t('common.actions'),
          align: 'right',
          card: 'footer',
          cell: ({ driverId, driverName }) => (
            <Button
              size="xs"
              variant="light"
              aria-label={`${t('cashUps.waiting.count')} ${driverName}`}
              onClick={() => onCount(driverId)}
            >
              {t('cashUps.waiting.count')}
            </Button>
          ),
        },
      ]}
    />
  );
}

function PastCashUps({ onShow }: { onShow: (id: number) => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const list = usePagedList({ topic: 'accounting', url: apiUrl('/api/cash-ups') });
  if (list.data?.length === 0) return null;
  return (
    <>
      <Title order={2}>{t('cashUps.past')}</Title>
      <QueryState query={list}>
        {(rows) => (
          <DataTable
            label={t('cashUps.past')}
            rows={rows}
            rowKey={({ id }) => id}
            onRowClick={({ id }) => onShow(id)}
            columns={[
              { header: t('cashUps.date'), nowrap: true, cell: ({ date }) => format.day(date) },
              {
                header: t('cashUps.driver'),
                card: 'title',
                cell: ({ id, driverName }) => (
                  <Anchor component="button" type="button" inherit ta="left" onClick={() => onShow(id)}>
                    {driverName}
                  </Anchor>
                ),
              },
              { header: t('cashUps.expected'), align: 'right', cell: ({ expected }) => formatAmount(expected) },
              { header: t('cashUps.reported'), align: 'right', cell: ({ reported }) => formatAmount(reported) },
              { header: t('cashUps.counted'), align: 'right', cell: ({ counted }) => formatAmount(counted) },
              {
                header: t('cashUps.overShort'),
                card: 'aside',
                cell: ({ overShort }) => <OverShort cents={fromAmount(overShort)} />,
              },
              { header: t('deposits.deposit'), cell: ({ depositId }) => depositId && `#${depositId}` },
            ]}
          />
        )}
      </QueryState>
      <Pager list={list} />
    </>
  );
}
