import { SegmentedControl } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { apiUrl } from '#common/api-request.ts';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import { ConflictCard } from './conflict-card.tsx';

const views = ['open', 'settled'] as const;

export default function ConflictsPage() {
  const { t } = useTranslation();
  const [filters, setFilters] = useUrlState({ status: 'open' });
  const status = filters.status === 'settled' ? 'settled' : 'open';
  // A card shows its job as it is now, and every change to a conflict also names `jobs`.
  const list = usePagedList({ topic: 'jobs', url: apiUrl('/api/conflicts', { query: { status } }) });

  const viewSwitch = (
    <SegmentedControl
      aria-label={t('conflicts.show')}
      data={views.map((value) => ({ value, label: t(`conflicts.views.${value}`) }))}
      value={status}
      onChange={(value) => setFilters({ status: value })}
    />
  );
  return (
    <Page title={t('conflicts.title')} description={t('conflicts.hint')} actions={viewSwitch} backToDashboard>
      <QueryState query={list} empty={<EmptyState title={t(`conflicts.empty.${status}`)} />}>
        {(rows) => rows.map((conflict) => <ConflictCard key={conflict.id} conflict={conflict} />)}
      </QueryState>
      <Pager list={list} />
    </Page>
  );
}
