import { Button, Group, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Role } from '#shared/permissions.ts';
import type { User } from '#shared/schemas/platform/users.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { apiUrl } from '#common/api-request.ts';
import { ToneBadge, type Tone } from '#office/components/display/badges.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useUrlFlag } from '#office/lib/use-url-state.ts';
import { UserActions } from './user-actions.tsx';
import { UserDialog } from './user-dialog.tsx';

const roleTones: Record<Role, Tone> = {
  admin: 'danger',
  office: 'outline',
  dispatcher: 'brand',
  staff: 'neutral',
  driver: 'neutral',
};

export default function UsersPage() {
  const { t } = useTranslation();
  const users = usePagedList({ topic: 'users', url: apiUrl('/api/users') });
  const [isAdding, setIsAdding] = useUrlFlag('new');
  // Not in the row, which goes with its typing when another desk deletes the user.
  const [edited, setEdited] = useState<User>();

  return (
    <Page
      title={t('users.title')}
      description={t('users.description')}
      actions={
        <>
          <ExportButton url={apiUrl('/api/exports/users.csv')} />
          <Button leftSection={<IconPlus size={16} />} onClick={() => setIsAdding(true)}>
            {t('users.add')}
          </Button>
        </>
      }
    >
      <QueryState query={users}>
        {(rows) => (
          <DataTable
            label={t('users.short')}
            rows={rows}
            rowKey={(user) => user.id}
            columns={[
              {
                header: t('users.name'),
                card: 'title',
                cell: (user) => (
                  <Text inherit fw={600}>
                    {user.name}
                  </Text>
                ),
              },
              { header: t('auth.phone'), nowrap: true, cell: (user) => formatPhone(user.username) },
              {
                header: t('users.role'),
                card: 'aside',
                cell: ({ role, alsoDrives }) => (
                  <Group gap={6}>
                    <ToneBadge tone={roleTones[role]}>{t(`common.roles.${role}`)}</ToneBadge>
                    {alsoDrives && <ToneBadge tone={roleTones.driver}>{t('users.alsoDrives')}</ToneBadge>}
                  </Group>
                ),
              },
              {
                header: t('common.actions'),
                align: 'right',
                card: 'footer',
                cell: (user) => <UserActions user={user} onEdit={() => setEdited(user)} />,
              },
            ]}
          />
        )}
      </QueryState>
      <Pager list={users} />
      {isAdding && <UserDialog onClose={() => setIsAdding(false)} />}
      {edited && <UserDialog user={edited} onClose={() => setEdited(undefined)} />}
    </Page>
  );
}
