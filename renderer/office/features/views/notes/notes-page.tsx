import { NativeSelect, SimpleGrid } from '@mantine/core';
import { IconCamera, IconCircleCheck, IconNotes, IconPhoto } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { jobStatuses } from '#shared/values/job-kinds.ts';
import { apiUrl } from '#common/api-request.ts';
import { StatCard, StatGrid } from '#office/components/display/stat-card.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { FilterBar } from '#office/components/lists/filter-bar.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { SearchInput } from '#office/components/lists/search-input.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { useListTotals, usePagedList } from '#office/lib/use-paged-list.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import { NoteCard } from './note-card.tsx';

export default function NotesPage() {
  const { t } = useTranslation();
  const [query, setQuery] = useUrlState({ search: '', status: '' });
  const jobs = usePagedList({ topic: 'jobs', url: apiUrl('/api/jobs/notes', { query }) });
  const { data: summary } = useListTotals({
    topic: 'jobs',
    url: apiUrl('/api/jobs/notes/summary', { query }),
    list: jobs,
  });

  return (
    <Page
      title={t('notes.title')}
      description={t('notes.description')}
      actions={<ExportButton url={apiUrl('/api/exports/notes.csv', { query })} />}
    >
      <StatGrid>
        <StatCard label={t('notes.jobsWithNotes')} value={summary?.jobs} icon={IconNotes} />
        <StatCard label={t('notes.completed')} value={summary?.completed} icon={IconCircleCheck} tone="completed" />
        <StatCard label={t('notes.totalPhotos')} value={summary?.photos} icon={IconPhoto} tone="info" />
        <StatCard label={t('notes.jobsWithPhotos')} value={summary?.jobsWithPhotos} icon={IconCamera} tone="info" />
      </StatGrid>
      <FilterBar>
        <SearchInput label={t('notes.search')} value={query.search} onChange={(search) => setQuery({ search })} />
        <NativeSelect
          aria-label={t('notes.status')}
          value={query.status}
          onChange={(event) => setQuery({ status: event.currentTarget.value })}
          data={[
            { value: '', label: t('notes.allStatuses') },
            ...jobStatuses.map((status) => ({ value: status, label: t(`common.jobStatuses.${status}`) })),
          ]}
        />
      </FilterBar>
      <QueryState
        query={jobs}
        failure={t('notes.loadFailed')}
        empty={<EmptyState icon={IconNotes} title={t('notes.empty')} />}
      >
        {(rows) => (
          <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="sm">
            {rows.map((job) => (
              <NoteCard key={job.id} job={job} />
            ))}
          </SimpleGrid>
        )}
      </QueryState>
      <Pager list={jobs} />
    </Page>
  );
}
