import { Button, Group, NativeSelect, Title } from '@mantine/core';
import { IconFileCheck } from '@tabler/icons-react';
import { useIsMutating, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { BilledCustomer, BillRunResult } from '#shared/schemas/money/bill-runs.ts';
import { billingCycles } from '#shared/values/account-kinds.ts';
import { fromAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { CustomerTable } from './customer-table.tsx';
import { HeldBackList } from './held-back-list.tsx';
import { runSummary } from './run-summary.ts';
import type { RunOptions } from './use-run-options.ts';
import { useUnticked } from './use-unticked.ts';

type OnIssue = { onIssue: (customerIds: number[]) => void };

export function RunPreview({ options, onIssue }: OnIssue & { options: RunOptions }) {
  const { t } = useTranslation();
  const isSaving = useIsMutating() > 0;
  // Under no live topic: it can take seconds, and in a busy office each change to a job would start it over.
  // It is read again after each of this desk's own changes, such as a PO.
  const preview = useQuery({
    queryKey: ['bill-run-preview', options],
    queryFn: ({ signal }) => api.get('/api/bill-runs/preview', { query: options, signal }),
    refetchOnWindowFocus: true,
    enabled: !isSaving,
    gcTime: 0,
  });

  return (
    <QueryState query={preview} loading={t('billRuns.working')}>
      {(run) => (
        <>
          {run.heldBack.length > 0 && <HeldBackList heldBack={run.heldBack} />}
          {run.customers.length > 0 ? (
            <ToIssue run={run} isStale={preview.isFetching} onIssue={onIssue} />
          ) : (
            <EmptyState icon={IconFileCheck} title={t('billRuns.nothing')} hint={t('billRuns.nothingHint')} />
          )}
        </>
      )}
    </QueryState>
  );
}

function ToIssue({ run, isStale, onIssue }: OnIssue & { run: BillRunResult; isStale: boolean }) {
  const { t } = useTranslation();
  const format = useFormat();
  const today = useToday();
  const [unticked, setUnticked] = useUnticked(run.through);
  const [chosenCycle, setCycle] = useState('');
  const cycles = billingCycles.filter((each) => run.customers.some(({ billingCycle }) => billingCycle === each));
  const cycle = cycles.find((each) => each === chosenCycle);
  const shown = run.customers.filter(({ billingCycle }) => !cycle || billingCycle === cycle);
  const ticked = shown.filter(({ customerId }) => !unticked.has(customerId));

  const sum = (part: (customer: BilledCustomer) => number) => ticked.reduce((soFar, each) => soFar + part(each), 0);
  const summary = runSummary(t, {
    invoices: sum(({ invoices }) => invoices),
    cents: sum(({ total }) => fromAmount(total)),
    credits: sum(({ credits }) => credits),
    creditedCents: sum(({ credited }) => fromAmount(credited)),
  });

  function tick(selected: BilledCustomer[]) {
    const ids = new Set([...unticked, ...shown.map(({ customerId }) => customerId)]);
    for (const { customerId } of selected) ids.delete(customerId);
    setUnticked(ids);
  }

  async function askAndIssue() {
    const question = t('billRuns.ask', { summary, through: format.day(run.through), date: format.day(run.date) });
    const early = [run.through, run.date].find((day) => day > today);
    const message = early ? `${t('billRuns.askEarly', { day: format.day(early) })} ${question}` : question;
    const confirmLabel = t('billRuns.issue');
    if (await confirm({ title: t('billRuns.askTitle'), message, confirmLabel })) {
      // A run for one cycle leaves the others' $0 work for their own invoices.
      onIssue([...ticked.map(({ customerId }) => customerId), ...(cycle ? [] : run.freeCustomerIds)]);
    }
  }

  return (
    <>
      <Group justify="space-between" gap="xs">
        <Title order={2}>{summary}</Title>
        <Group gap="xs">
          {cycles.length > 1 && (
            <NativeSelect
              aria-label={t('billRuns.cycle')}
              value={cycle ?? ''}
              onChange={(event) => setCycle(event.currentTarget.value)}
              data={[
                { value: '', label: t('billRuns.cycles.all') },
                ...cycles.map((value) => ({ value, label: t(`billRuns.cycles.${value}`) })),
              ]}
            />
          )}
          <Button disabled={ticked.length === 0} loading={isStale} onClick={() => void askAndIssue()}>
            {t('billRuns.issue')}
          </Button>
        </Group>
      </Group>
      <CustomerTable customers={shown} ticked={ticked} onTick={tick} />
    </>
  );
}
