import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import type { SlotProps } from '#office/lib/feature.ts';
import { MergeGains, MergeLines, TaxChanges, usePreviewLosses } from './merge-effects.tsx';

export default function SiteMergeLosses({ kept, duplicate }: SlotProps['sites.merge']) {
  const { t } = useTranslation();
  const lossesOf = usePreviewLosses();
  const query = useQuery({
    // It rehearses the merge, which is too much work to repeat at every live event.
    queryKey: ['site-merge-preview', kept.id, duplicate.id],
    gcTime: 0,
    queryFn: () =>
      api.post('/api/customers/:id/sites/:siteId/merge-preview', {
        params: { id: kept.customerId, siteId: kept.id },
        body: { duplicateId: duplicate.id },
      }),
  });
  return (
    <QueryState query={query} failure={t('merge.cannot')}>
      {(preview) => (
        <>
          <TaxChanges preview={preview} />
          <MergeLines title={t('merge.dropped')} lines={lossesOf(preview)} />
          <MergeGains keptName={kept.address} preview={preview} />
        </>
      )}
    </QueryState>
  );
}
