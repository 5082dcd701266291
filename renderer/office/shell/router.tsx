import { Tooltip } from '@mantine/core';
import { IconMapOff } from '@tabler/icons-react';
import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { createBrowserRouter, Outlet, ScrollRestoration } from 'react-router';
import { ConfirmHost } from '../components/dialogs/confirm.tsx';
import { Loading } from '../components/lists/query-state.tsx';
import { AccessDenied } from '../components/pages/access-denied.tsx';
import { DeadEnd } from '../components/pages/dead-end.tsx';
import { Crashed } from '../components/pages/error-boundary.tsx';
import type { OfficeFeature, OfficePage } from '../lib/feature.ts';
import { useCan } from '../lib/session.ts';
import { Layout } from './layout.tsx';
import { RequireSession, SessionProvider } from './session-guard.tsx';
import { useDesktopShell } from './use-desktop-shell.ts';

export function createRouter(features: OfficeFeature[]) {
  const publicPages = features.flatMap((feature) => feature.publicPages ?? []);
  const pages = features.flatMap((feature) => feature.pages ?? []);

  return createBrowserRouter([
    {
      element: <Root />,
      errorElement: <Crashed />,
      children: [
        ...publicPages.map(({ path, component }) => ({ path, Component: component })),
        {
          element: (
            <RequireSession>
              <Layout />
            </RequireSession>
          ),
          children: [
            ...pages.map((page) => ({ path: page.path, element: <GuardedPage page={page} /> })),
            { path: '*', element: <NotFound /> },
          ],
        },
      ],
    },
  ]);
}

function Root() {
  useDesktopShell();
  return (
    <SessionProvider>
      <Tooltip.Group openDelay={700} closeDelay={300}>
        <Suspense fallback={<Loading />}>
          <Outlet />
        </Suspense>
      </Tooltip.Group>
      <ConfirmHost />
      <ScrollRestoration />
    </SessionProvider>
  );
}

function GuardedPage({ page }: { page: OfficePage }) {
  const { t } = useTranslation();
  const can = useCan();
  if (can(page.permission)) return <page.component />;
  return <AccessDenied permission={page.permission} detail={page.deniedText && t(page.deniedText)} />;
}

function NotFound() {
  const { t } = useTranslation();
  return <DeadEnd icon={IconMapOff} title={t('shell.notFound.title')} message={t('shell.notFound.message')} />;
}
