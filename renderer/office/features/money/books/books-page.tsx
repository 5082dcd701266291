import { Alert, Button, Group, Stack, Tabs } from '@mantine/core';
import { IconFileDollar, IconPlayerPause } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { useCan } from '#office/lib/session.ts';
import { useBooksQuery } from './use-books.ts';

const tabs = [
  { name: 'run', path: '/invoices/run' },
  { name: 'payments', path: '/invoices/payments' },
  { name: 'owed', path: '/invoices/owed' },
] as const;
const firstTab = { name: 'invoices', path: '/invoices' } as const;

/** The frame of every Invoicing page. Its children are shown only while the books are in use. */
export function BooksPage({ actions, children }: { actions?: ReactNode; children: ReactNode }) {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const books = useBooksQuery();
  const current = tabs.find(({ path }) => pathname.startsWith(path)) ?? firstTab;

  return (
    <Page title={t('invoices.frame.title')} actions={books.data?.isInUse && actions}>
      <QueryState query={books}>
        {({ isInUse, isIssuingPaused }) =>
          isInUse ? (
            <Tabs value={current.path} activateTabWithKeyboard={false} onChange={(path) => path && void navigate(path)}>
              <Tabs.List>
                {[firstTab, ...tabs].map(({ name, path }) => (
                  <Tabs.Tab key={name} value={path} px={{ base: 8, sm: 'md' }}>
                    {t(`invoices.frame.tabs.${name}`)}
                  </Tabs.Tab>
                ))}
              </Tabs.List>
              <Tabs.Panel value={current.path} pt="md">
                <Stack gap="md">
                  {isIssuingPaused && <PauseBanner />}
                  {children}
                </Stack>
              </Tabs.Panel>
            </Tabs>
          ) : (
            <EmptyState
              icon={IconFileDollar}
              title={t('invoices.frame.off')}
              hint={t('books.problems.off')}
              action={<SettingsLink />}
            />
          )
        }
      </QueryState>
    </Page>
  );
}

function PauseBanner() {
  const { t } = useTranslation();
  return (
    <Alert color="yellow" icon={<IconPlayerPause />} title={t('invoices.frame.paused')}>
      <Group justify="space-between" gap="xs">
        {t('invoices.frame.pausedHint')}
        <SettingsLink />
      </Group>
    </Alert>
  );
}

export function SettingsLink() {
  const { t } = useTranslation();
  const can = useCan();
  if (!can('admin.manage')) return null;
  return (
    <Button component={Link} to="/settings/invoicing" size="xs" variant="default">
      {t('invoices.frame.openSettings')}
    </Button>
  );
}
