import { Alert, Button, Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { OutboundRecord } from '#shared/schemas/platform/outbound.ts';
import type { OutboundStatus } from '#shared/values/outbound-kinds.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { ToneBadge, type Tone } from '#office/components/display/badges.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useChangeParams, useUrlState } from '#office/lib/use-url-state.ts';
import { useQueueState } from './use-queue-state.ts';

// A row is added in another feature's transaction, which sends no live event for it.
const REFETCH_MS = 5000;

const tones: Record<OutboundStatus, Tone> = {
  waiting: 'info',
  sending: 'info',
  sent: 'success',
  failed: 'danger',
  unknown: 'caution',
  expired: 'neutral',
  dropped: 'neutral',
};

export default function SendingPage() {
  const { t } = useTranslation();
  const format = useFormat();
  const [{ show }] = useUrlState({ show: 'open' });
  const changeParams = useChangeParams();
  const open = show !== 'all';
  const queue = useQueueState();
  const list = usePagedList({
    topic: 'outbound',
    url: apiUrl('/api/outbound', { query: { open } }),
    refetchAfter: () => REFETCH_MS,
  });

  const filter = (
    <SegmentedControl
      aria-label={t('outbound.show')}
      value={open ? 'open' : 'all'}
      onChange={(value) => changeParams({ show: value, page: null })}
      data={(['open', 'all'] as const).map((value) => ({ value, label: t(`outbound.views.${value}`) }))}
    />
  );

  function describe({ problem, nextTryAt, attempts }: OutboundRecord) {
    const next = nextTryAt && attempts > 0 && !queue?.isHeld;
    return [problem, next && t('outbound.nextTry', { time: format.instant(nextTryAt) })].filter(Boolean).join(' ');
  }

  return (
    <Page title={t('outbound.title')} description={t('outbound.hint')} actions={filter}>
      {queue?.isHeld && <HeldNotice waiting={queue.waiting} />}
      <QueryState query={list} empty={t(open ? 'outbound.noneOpen' : 'outbound.none')}>
        {(rows) => (
          <DataTable
            label={t('outbound.title')}
            rows={rows}
            rowKey={({ id }) => id}
            columns={[
              { header: t('outbound.to'), card: 'title', cell: ({ recipient }) => recipient },
              { header: t('outbound.what'), nowrap: true, cell: ({ kind }) => t(`outbound.kinds.${kind}`) },
              { header: t('outbound.queued'), nowrap: true, cell: ({ createdAt }) => format.instant(createdAt) },
              {
                header: t('outbound.status'),
                card: 'aside',
                cell: ({ status }) => <ToneBadge tone={tones[status]}>{t(`outbound.statuses.${status}`)}</ToneBadge>,
              },
              { header: t('outbound.cause'), cell: (row) => describe(row) || null },
              {
                header: t('common.actions'),
                card: 'footer',
                cell: (row) => row.isOpen && <RowActions row={row} canSend={!queue?.isHeld} />,
              },
            ]}
          />
        )}
      </QueryState>
      <Pager list={list} />
    </Page>
  );
}

function RowActions({ row: { id, status, attempts }, canSend }: { row: OutboundRecord; canSend: boolean }) {
  const { t } = useTranslation();
  const outcome = { refresh: ['outbound' as const], failure: t('outbound.notDone') };
  const params = { id };
  const retry = useAction({
    ...outcome,
    run: () => api.post('/api/outbound/:id/retry', { params, body: { attempts } }),
  });
  const drop = useAction({ ...outcome, run: () => api.post('/api/outbound/:id/drop', { params }) });

  async function send() {
    const question = { title: t('outbound.twice.title'), message: t('outbound.twice.message') };
    if (status !== 'unknown' || (await confirm({ ...question, confirmLabel: t('outbound.sendNow') }))) retry.mutate();
  }

  return (
    <Group gap="xs" wrap="nowrap">
      {canSend && (
        <Button size="xs" variant="default" loading={retry.isPending} onClick={() => void send()}>
          {t('outbound.sendNow')}
        </Button>
      )}
      <Button size="xs" variant="default" loading={drop.isPending} onClick={() => drop.mutate()}>
        {t('outbound.drop')}
      </Button>
    </Group>
  );
}

function HeldNotice({ waiting }: { waiting: number }) {
  const { t } = useTranslation();
  const resume = useAction({
    run: (choice: 'send' | 'drop') => api.post('/api/outbound/resume', { body: { waiting: choice } }),
    refresh: ['outbound'],
    failure: t('outbound.notDone'),
  });

  return (
    <Alert color="yellow" title={t('outbound.held.title')}>
      <Stack gap="xs">
        <Text inherit>{t('outbound.held.why')}</Text>
        <Group gap="xs">
          <Button onClick={() => resume.mutate('send')}>
            {waiting > 0 ? t('outbound.held.send', { total: waiting }) : t('outbound.held.resume')}
          </Button>
          {waiting > 0 && (
            <Button variant="default" onClick={() => resume.mutate('drop')}>
              {t('outbound.held.drop')}
            </Button>
          )}
        </Group>
      </Stack>
    </Alert>
  );
}
