import { IconRefresh } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { refreshTopics } from '#office/lib/query-client.ts';

export function RefreshButton() {
  const { t } = useTranslation();
  const refresh = () => void refreshTopics(['jobs']);
  return <IconButton label={t('common.refresh')} icon={IconRefresh} variant="default" size={36} onClick={refresh} />;
}
