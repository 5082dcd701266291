import { Box, Stack, Tabs } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { api } from '#common/api.ts';
import { Page } from '#office/components/pages/page.tsx';

const closeTab = { name: 'close', path: '/accounting' } as const;
const otherTabs = [
  { name: 'cashUps', path: '/accounting/cash-ups' },
  { name: 'deposits', path: '/accounting/deposits' },
  { name: 'landfill', path: '/accounting/landfill' },
  { name: 'pay', path: '/accounting/pay' },
  { name: 'left', path: '/accounting/left' },
] as const;

/** The frame of every Accounting page. */
export function AccountingPage({ actions, children }: { actions?: ReactNode; children: ReactNode }) {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const { data } = useQuery({
    queryKey: ['menu', 'accounting-tabs'],
    queryFn: () => api.get('/api/accounting'),
    staleTime: 60_000,
  });
  const current = otherTabs.find(({ path }) => pathname.startsWith(path)) ?? closeTab;
  const tabs = [closeTab, ...otherTabs].filter((tab) => tab.name !== 'pay' || tab === current || data?.seesDriverPay);

  return (
    // As tall as a button, so that the tabs stand still whether or not a page has any.
    <Page title={t('accounting.title')} actions={actions ?? <Box h={36} />}>
      <Tabs value={current.path} activateTabWithKeyboard={false} onChange={(path) => path && void navigate(path)}>
        <Tabs.List>
          {tabs.map(({ name, path }) => (
            <Tabs.Tab key={name} value={path} px={{ base: 8, sm: 'md' }}>
              {t(`accounting.tabs.${name}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={current.path} pt="md">
          <Stack gap="md">{children}</Stack>
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
