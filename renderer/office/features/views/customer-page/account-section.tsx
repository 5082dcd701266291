import { Button, Group, Tabs, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { fromAmount } from '#shared/values/money.ts';
import { apiUrl } from '#common/api-request.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { StatementDialog } from '#office/features/money/receivables/index.ts';
import { formatNumber } from '#office/lib/format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useChangeParams } from '#office/lib/use-url-state.ts';
import { Ledger } from './ledger.tsx';
import { shortPages } from './rows.tsx';
import { useBalance } from './use-balance.ts';
import { WaitingCharges } from './waiting-charges.tsx';

export function AccountSection({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const changeParams = useChangeParams();
  const [wantsStatement, setWantsStatement] = useState(false);
  const { id } = customer;
  const options = { topic: 'books', ...shortPages } as const;
  const ledger = usePagedList({ ...options, url: apiUrl('/api/customers/:id/ledger', { params: { id } }) });
  const waiting = usePagedList({ ...options, url: apiUrl('/api/customers/:id/waiting-charges', { params: { id } }) });
  const hasCredit = fromAmount(useBalance(id)?.credit ?? '0') > 0;
  const opens = (form: string) => () => changeParams({ [form]: String(id) });

  return (
    <Section title={t('receivables.account.title')}>
      <Group gap="xs">
        <Button size="xs" onClick={opens('pay')}>
          {t('receivables.receivePayment')}
        </Button>
        <Button size="xs" variant="default" onClick={opens('newInvoice')}>
          {t('receivables.account.newInvoice')}
        </Button>
        <Button size="xs" variant="default" onClick={opens('newCredit')}>
          {t('receivables.account.newCredit')}
        </Button>
        {hasCredit && (
          <Button size="xs" variant="default" onClick={opens('refund')}>
            {t('receivables.account.refund')}
          </Button>
        )}
        <Button size="xs" variant="default" onClick={() => setWantsStatement(true)}>
          {t('receivables.statement.one')}
        </Button>
      </Group>
      <Tabs defaultValue="ledger" keepMounted={false}>
        <Tabs.List mb="sm">
          <Tabs.Tab value="ledger">{t('receivables.account.ledger')}</Tabs.Tab>
          <Tabs.Tab value="waiting">
            {t('receivables.account.waiting')} {waiting.total ? `(${formatNumber(waiting.total)})` : ''}
          </Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="ledger">
          <QueryState query={ledger} empty={<Text c="dimmed">{t('receivables.account.empty')}</Text>}>
            {() => <Ledger list={ledger} />}
          </QueryState>
        </Tabs.Panel>
        <Tabs.Panel value="waiting">
          <QueryState query={waiting} empty={<Text c="dimmed">{t('receivables.account.nothingWaits')}</Text>}>
            {() => <WaitingCharges list={waiting} />}
          </QueryState>
        </Tabs.Panel>
      </Tabs>
      {wantsStatement && <StatementDialog customer={customer} onClose={() => setWantsStatement(false)} />}
    </Section>
  );
}
