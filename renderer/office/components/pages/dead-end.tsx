import { Button, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { IconLock, type Icon } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { rolesWith, type Permission } from '#shared/permissions.ts';

type DeadEndProps = {
  icon: Icon;
  title: string;
  message: string;
  detail?: string;
  /** In place of the way back to the dashboard. */
  wayOut?: { to: string; label: string };
};

/** A whole page that says why there is nothing here, with the way back. */
export function DeadEnd({ icon: ReasonIcon, title, message, detail, wayOut }: DeadEndProps) {
  const { t } = useTranslation();
  return (
    <Stack align="center" ta="center" gap="xs" pt="18vh">
      <ThemeIcon variant="light" size={64} radius={32}>
        <ReasonIcon size={32} stroke={1.5} />
      </ThemeIcon>
      <Title order={1}>{title}</Title>
      <Text c="dimmed">{message}</Text>
      {detail && <Text c="dimmed">{detail}</Text>}
      <Button component={Link} to={wayOut?.to ?? '/'} variant="default" mt="sm">
        {wayOut?.label ?? t('shell.backToDashboard')}
      </Button>
    </Stack>
  );
}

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
