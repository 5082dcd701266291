import { IconLock } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { rolesWith, type Permission } from '#shared/permissions.ts';
import { DeadEnd } from './dead-end.tsx';

function missingRole(permission: Permission) {
  const allowed = rolesWith(permission);
  if (allowed.includes('dispatcher')) return 'dispatcher';
  if (allowed.includes('office')) return 'office';
  return allowed.length === 1 ? 'admin' : 'other';
}

export function AccessDenied({ permission, detail }: { permission: Permission; detail?: string }) {
  const { t } = useTranslation();
  return (
    <DeadEnd
      icon={IconLock}
      detail={detail}
      title={t('shell.accessDenied.title')}
      message={t(`shell.accessDenied.${missingRole(permission)}`)}
    />
  );
}
