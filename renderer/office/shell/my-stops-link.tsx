import { IconSteeringWheel } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useSession } from '../lib/session.ts';

/** A plain link, because the driver app is a page of its own. */
export function MyStopsLink({ className }: { className?: string }) {
  const { t } = useTranslation();
  if (!useSession().user.alsoDrives) return null;
  return (
    <a href="/mobile" className={className}>
      <IconSteeringWheel size={18} stroke={1.75} />
      {t('users.myStops')}
    </a>
  );
}
