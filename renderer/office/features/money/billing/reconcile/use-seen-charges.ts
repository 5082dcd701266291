import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { formatCents } from '#shared/values/money.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';

/**
 * An open bill follows what others change, perhaps while the clerk looks at the keyboard. This gives the question to
 * ask before billing such a change. `shown` stands for the charges on screen, and `read` gets the same from the server.
 */
export function useSeenCharges(shown: string, read: () => Promise<string>) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const seen = useRef(Promise.resolve(shown));

  // The dialog is modal, so any write from this window is the clerk's own change to the bill.
  const acceptOwnChange = useEffectEvent(() => {
    const before = seen.current;
    seen.current = read().catch(() => before);
  });
  useEffect(
    () =>
      queryClient.getMutationCache().subscribe((event) => {
        if (event.type === 'updated' && event.action.type === 'success') acceptOwnChange();
      }),
    [queryClient],
  );

  return async function confirmChanges(totalCents: number) {
    if (queryClient.isMutating() > 0 || (await seen.current) === shown) return true;
    const total = formatCents(totalCents);
    const isConfirmed = await confirm({
      title: t('billing.dialog.changedTitle'),
      message: t('billing.dialog.changedMessage', { total }),
      confirmLabel: t('billing.dialog.changedConfirm', { total }),
      // So that a second press of Enter does not bill it.
      danger: true,
    });
    seen.current = Promise.resolve(shown);
    return isConfirmed;
  };
}
