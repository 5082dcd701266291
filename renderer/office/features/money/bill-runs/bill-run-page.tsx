import { Alert, Button, Group } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { BillRun } from '#shared/schemas/money/bill-runs.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { BooksPage, useBooks } from '#office/features/money/books/index.ts';
import { RentsWithoutBox } from '#office/features/money/rents/index.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { PastRuns, showPastRuns } from './past-runs.tsx';
import { RunFields } from './run-fields.tsx';
import { RunPreview } from './run-preview.tsx';
import { RunProgress } from './run-progress.tsx';
import { RunResult } from './run-result.tsx';
import { useRunOptions } from './use-run-options.ts';

const POLL_MS = 400;

export default function BillRunPage() {
  return (
    <BooksPage>
      <BillRunTab />
    </BooksPage>
  );
}

function BillRunTab() {
  const { t } = useTranslation();
  const { lockedThrough, isIssuingPaused } = useBooks();
  const [options, changeOptions] = useRunOptions();
  const runs = usePagedList({ topic: 'books', url: apiUrl('/api/bill-runs'), firstPageSize: '10' });

  const issue = useAction({
    run: (customerIds: number[]) => api.post('/api/bill-runs', { body: { ...options, customerIds } }),
    refresh: ['books'],
    failure: t('billRuns.failed'),
  });
  const progress = useQuery({
    queryKey: ['books', 'bill-run-progress'],
    queryFn: ({ signal }) => api.get('/api/bill-runs/progress', { signal }),
    refetchInterval: ({ state }) => (issue.isPending || state.data?.running ? POLL_MS : false),
  });
  const running = progress.data?.running;
  if (issue.isPending || running) return <RunProgress running={running} />;

  const latest = runs.paging.page === 1 ? runs.rows[0] : undefined;
  const canIssue = !isIssuingPaused && options.date > (lockedThrough ?? '');
  return (
    <>
      {issue.data && <RunResult result={issue.data} run={runs.rows.find(({ id }) => id === issue.data.id)} />}
      {latest?.status === 'interrupted' && (
        <Interrupted
          run={latest}
          onChoose={
            latest.through === options.through && latest.date === options.date
              ? undefined
              : ({ through, date }) => changeOptions({ through, date })
          }
        />
      )}
      <Group justify="space-between" align="flex-end" gap="xs">
        <RunFields options={options} onChange={changeOptions} />
        {runs.rows.length > 0 && (
          <Button variant="subtle" onClick={showPastRuns}>
            {t('billRuns.past.title')}
          </Button>
        )}
      </Group>
      <RentsWithoutBox />
      {canIssue && <RunPreview options={options} onIssue={issue.mutate} />}
      <PastRuns runs={runs} />
    </>
  );
}

function Interrupted({ run, onChoose }: { run: BillRun; onChoose?: (run: BillRun) => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const title = t('billRuns.interrupted.title', { through: format.day(run.through) });
  return (
    <Alert color="yellow" icon={<IconAlertTriangle />} title={title}>
      <Group justify="space-between" gap="xs">
        {t('billRuns.interrupted.hint')}
        {onChoose && (
          <Button size="xs" variant="default" onClick={() => onChoose(run)}>
            {t('billRuns.interrupted.choose')}
          </Button>
        )}
      </Group>
    </Alert>
  );
}
