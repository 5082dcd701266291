import { useTranslation } from 'react-i18next';
import type { ActionOutcome } from '#office/lib/use-action.ts';

/** What follows every change made on the Inventory page. */
export function useInventoryOutcome(onSuccess?: () => void, message?: string): ActionOutcome<unknown> {
  const { t } = useTranslation();
  return {
    refresh: ['inventory'],
    success: { title: t('common.success'), message: message ?? t('inventory.updated') },
    failure: t('common.error'),
    onSuccess,
  };
}
