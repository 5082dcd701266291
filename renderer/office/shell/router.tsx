import { Tooltip } from '@mantine/core';
import { IconMapOff } from '@tabler/icons-react';
import { Suspense, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { createBrowserRouter, Navigate, Outlet, ScrollRestoration, useLocation, useNavigate } from 'react-router';
import { ConfirmHost } from '#office/components/dialogs/confirm.tsx';
import { Loading } from '#office/components/lists/query-state.tsx';
import { AccessDenied, DeadEnd } from '#office/components/pages/dead-end.tsx';
import { Crashed } from '#office/components/pages/error-boundary.tsx';
import type { OfficeFeature, OfficePage } from '#office/lib/feature.ts';
import { useCan } from '#office/lib/session.ts';
import { Layout } from './layout.tsx';
import { RequireSession, SessionProvider } from './session-guard.tsx';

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
  const { state } = useLocation();
  if (can(page.permission)) return <page.component />;
  // Whoever left the browser on this page, it was not the person who has just signed in.
  if (state?.isAfterSignIn) return <Navigate to="/" replace />;
  return <AccessDenied permission={page.permission} detail={page.deniedText && t(page.deniedText)} />;
}

function NotFound() {
  const { t } = useTranslation();
  return <DeadEnd icon={IconMapOff} title={t('shell.notFound.title')} message={t('shell.notFound.message')} />;
}

/** In the desktop app, follows the native menu and gives it the interface's language. Does nothing in a browser. */
function useDesktopShell() {
  const navigate = useNavigate();
  const { language } = useTranslation().i18n;

  useEffect(() => window.desktop?.onNavigate((path) => void navigate(path)), [navigate]);
  useEffect(() => void window.desktop?.setLanguage(language === 'es' ? 'es' : 'en'), [language]);
}
