import { Anchor, Group, Text } from '@mantine/core';
import { IconArrowBackUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HistoryRecord } from '#shared/schemas/views/box-page.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { PhotosOfJobs } from '#office/features/work/photos/index.ts';
import { useCan } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { BoxStatusBadge, CustomerAndSite, useDaysFrom } from './box-place.tsx';

const PAGE_SIZE = 10;
const shortPages = { topic: 'inventory', inUrl: false, firstPageSize: String(PAGE_SIZE) } as const;

type PastProps = { id: number; through: string | undefined };

export function HistorySection({ id, through, filter }: PastProps & { filter: ReactNode }) {
  const { t } = useTranslation();
  const format = useFormat();
  const can = useCan();
  const daysFrom = useDaysFrom();
  const url = apiUrl('/api/containers/:id/history', { params: { id }, query: { through } });
  const moves = usePagedList({ ...shortPages, url });
  const none = <Text c="dimmed">{t(through ? 'boxPage.history.noneBefore' : 'boxPage.history.none')}</Text>;

  return (
    <Section title={t('boxPage.history.title')} actions={(through || moves.rows.length > 0) && filter}>
      <QueryState query={moves} empty={none}>
        {(rows) => (
          <DataTable
            label={t('boxPage.history.title')}
            rows={rows}
            rowKey={(move) => `${move.kind} ${move.id ?? move.jobId}`}
            columns={[
              {
                header: t('boxPage.history.when'),
                card: 'title',
                nowrap: true,
                cell: ({ kind, at }) => (kind === 'hand' ? format.instantDay(at) : format.instant(at)),
              },
              { header: t('boxPage.where'), card: 'aside', cell: ({ status }) => <BoxStatusBadge status={status} /> },
              { header: t('inventory.customer'), cell: (move) => move.customerId && <MoveSite move={move} /> },
              {
                header: t('boxPage.history.until'),
                nowrap: true,
                cell: ({ at, until }) => (
                  <>
                    {until ? format.instantDay(until) : t('boxPage.history.now')}
                    <Text size="xs" c="dimmed">
                      {daysFrom(at, until)}
                    </Text>
                  </>
                ),
              },
              { header: t('boxPage.history.movedBy'), cell: (move) => <MovedBy move={move} /> },
              can('dispatch.write') &&
                rows.some((move) => move.id) && {
                  header: t('common.actions'),
                  card: 'footer',
                  width: 1,
                  cell: (move) => move.id && <TakeBackButton id={id} moveId={move.id} />,
                },
            ]}
          />
        )}
      </QueryState>
      {(moves.total ?? 0) > PAGE_SIZE && <Pager list={moves} />}
    </Section>
  );
}

function MoveSite({ move }: { move: HistoryRecord }) {
  const { t } = useTranslation();
  const address = move.status === 'on-site' ? move.address : t('boxPage.history.from', { address: move.address });
  return <CustomerAndSite {...move} address={address} />;
}

function MovedBy({ move: { kind, jobId, jobType, by, note } }: { move: HistoryRecord }) {
  const { t } = useTranslation();
  const openJob = useOpenJob();
  return (
    <>
      {jobId && jobType ? (
        <Anchor component="button" size="sm" ta="left" onClick={() => openJob(jobId)}>
          #{jobId} {kind === 'yard-dump' ? t('boxPage.history.dumped') : t(`common.jobTypes.${jobType}`)}
        </Anchor>
      ) : (
        t('inventory.byHand')
      )}
      <Text size="xs" c="dimmed" maw={320}>
        {[by, note].filter(Boolean).join(' · ')}
      </Text>
    </>
  );
}

function TakeBackButton({ id, moveId }: { id: number; moveId: number }) {
  const { t } = useTranslation();
  const takeBack = useAction({
    run: () => api.delete('/api/containers/:id/moves/:moveId', { params: { id, moveId } }),
    refresh: ['jobs'],
    failure: t('boxPage.notSaved'),
  });

  async function ask() {
    const [title, message] = [t('boxPage.history.takeBack'), t('boxPage.history.takeBackQuestion')];
    if (await confirm({ title, message, confirmLabel: title, danger: true })) takeBack.mutate();
  }
  return (
    <Group justify="flex-end">
      <IconButton label={t('boxPage.history.takeBack')} icon={IconArrowBackUp} onClick={() => void ask()} />
    </Group>
  );
}

export function PhotosSection({ id, through }: PastProps) {
  const { t } = useTranslation();
  const url = apiUrl('/api/containers/:id/photo-jobs', { params: { id }, query: { through } });
  const jobs = usePagedList({ ...shortPages, url });
  if (jobs.data?.length === 0) return null;

  return (
    <Section title={t('boxPage.photos.title')} description={t('boxPage.photos.hint')}>
      <QueryState query={jobs}>{(rows) => <PhotosOfJobs jobs={rows} />}</QueryState>
      {(jobs.total ?? 0) > PAGE_SIZE && <Pager list={jobs} />}
    </Section>
  );
}
