import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { forgetSession } from '../lib/session.ts';
import { useAction } from '../lib/use-action.ts';

export function useSignOut() {
  const { t } = useTranslation();
  return useAction({
    run: () => api.post('/api/logout'),
    success: { title: t('auth.loggedOut.title'), message: t('auth.loggedOut.message') },
    failure: t('auth.logoutFailed'),
    onSuccess: forgetSession,
  });
}
