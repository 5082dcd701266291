import { Button, Group, Stack, Text } from '@mantine/core';
import { IconCash, IconChecks, IconSearchOff } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { CallRecord } from '#shared/schemas/money/receivables.ts';
import { apiUrl } from '#common/api-request.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import type { Column } from '#office/components/lists/data-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { SearchInput } from '#office/components/lists/search-input.tsx';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useChangeParams, useUrlState } from '#office/lib/use-url-state.ts';
import { LastCall, OverdueCell, WhomToCall } from './call-cells.tsx';
import { CallDialog } from './call-dialog.tsx';
import { CustomerLink } from './customer-link.tsx';

export function CallList() {
  const { t } = useTranslation();
  const changeParams = useChangeParams();
  const [query, setQuery] = useUrlState({ search: '' });
  const list = usePagedList({ topic: 'books', url: apiUrl('/api/call-list', { query }) });
  const [called, setCalled] = useState<CallRecord>();

  const columns: Column<CallRecord>[] = [
    {
      header: t('customers.one'),
      width: '20%',
      card: 'title',
      cell: (call) => <CustomerLink {...call} />,
    },
    { header: t('receivables.overdue'), nowrap: true, cell: (call) => <OverdueCell call={call} /> },
    { header: t('receivables.calls.whom'), cell: (call) => <WhomToCall call={call} /> },
    { header: t('receivables.calls.last'), width: '28%', cell: (call) => <LastCall call={call} /> },
    {
      header: t('common.actions'),
      align: 'right',
      width: 1,
      card: 'footer',
      cell: (call) => (
        <Group gap={4} justify="flex-end" wrap="nowrap">
          <Button size="xs" variant="default" flex="none" onClick={() => setCalled(call)}>
            {t('receivables.notes.add')}
          </Button>
          <IconButton
            label={t('receivables.receivePayment')}
            icon={IconCash}
            onClick={() => changeParams({ pay: String(call.customerId) })}
          />
        </Group>
      ),
    },
  ];
  const empty = query.search ? (
    <EmptyState icon={IconSearchOff} title={t('search.nothing')} />
  ) : (
    <EmptyState icon={IconChecks} title={t('receivables.calls.empty')} />
  );

  return (
    <>
      <Stack gap={6}>
        <SearchInput
          label={t('receivables.calls.search')}
          value={query.search}
          onChange={(search) => setQuery({ search })}
        />
        <Text size="xs" c="dimmed">
          {t('receivables.calls.hint')}
        </Text>
      </Stack>
      <QueryState query={list} empty={empty}>
        {(rows) => (
          <DataTable
            label={t('receivables.views.calls')}
            rows={rows}
            rowKey={(call) => call.customerId}
            onRowClick={setCalled}
            columns={columns}
          />
        )}
      </QueryState>
      <Pager list={list} />
      {called && (
        <CallDialog
          customer={{ id: called.customerId, name: called.customerName }}
          onClose={() => setCalled(undefined)}
        >
          <WhomToCall call={called} />
        </CallDialog>
      )}
    </>
  );
}
