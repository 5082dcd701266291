import { useTranslation } from 'react-i18next';
import type { RoadStatus } from '#shared/schemas/dispatch/road.ts';
import { useAction } from '#office/lib/use-action.ts';

export function useRoadAction(run: () => Promise<RoadStatus>) {
  const { t } = useTranslation();
  return useAction({ run, refresh: ['phones'], failure: t('road.failed') });
}
