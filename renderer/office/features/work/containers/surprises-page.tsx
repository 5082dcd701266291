import { IconCircleCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { apiUrl } from '#common/api-request.ts';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { SurpriseCard } from './surprise-card.tsx';

export default function SurprisesPage() {
  const { t } = useTranslation();
  const list = usePagedList({ topic: 'inventory', url: apiUrl('/api/container-surprises') });
  return (
    <Page title={t('containers.surprises.title')} description={t('containers.surprises.hint')} backToDashboard>
      <QueryState query={list} empty={<EmptyState title={t('containers.surprises.empty')} icon={IconCircleCheck} />}>
        {(rows) => rows.map((surprise) => <SurpriseCard key={surprise.key} surprise={surprise} />)}
      </QueryState>
      <Pager list={list} />
    </Page>
  );
}
