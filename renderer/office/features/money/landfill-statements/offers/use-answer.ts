import { useTranslation } from 'react-i18next';
import type { OfferAnswer } from '#shared/schemas/money/landfill-statements.ts';
import { api } from '#common/api.ts';
import { useAction } from '#office/lib/use-action.ts';

export function useOfferAnswer(jobId: number) {
  const { t } = useTranslation();
  return useAction({
    run: (status: OfferAnswer['status']) =>
      api.post('/api/jobs/:id/landfill-weight', { params: { id: jobId }, body: { status } }),
    refresh: ['jobs'],
    failure: t('landfillStatements.failed'),
  });
}
