import { Alert } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { IconPlugConnectedX } from '@tabler/icons-react';
import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet, useLocation } from 'react-router';
import { Loading } from '../components/lists/query-state.tsx';
import { ErrorBoundary } from '../components/pages/error-boundary.tsx';
import { Slot } from '../components/pages/slot.tsx';
import classes from './layout.module.css';
import { PhoneBars } from './phone-bars.tsx';
import { Sidebar } from './sidebar.tsx';
import { useLiveEvents } from './use-live-events.ts';
import { useUnsavedTypingGuard } from './use-unsaved-typing-guard.ts';

export function Layout() {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const isNarrow = useMediaQuery('screen and (width < 62em)', false, { getInitialValueInEffect: false });
  const { isConnectionLost } = useLiveEvents();
  useUnsavedTypingGuard();

  return (
    <>
      <a href="#content" className={classes.skipLink}>
        {t('shell.skipToContent')}
      </a>
      {isNarrow ? (
        <PhoneBars />
      ) : (
        <header className={classes.side}>
          <Sidebar />
        </header>
      )}
      <main id="content" className={classes.main}>
        {isConnectionLost && (
          <Alert color="yellow" icon={<IconPlugConnectedX />} py="xs" className={classes.connectionLost}>
            {t('shell.connectionLost')}
          </Alert>
        )}
        <div className={classes.banners}>
          <Slot name="shell.banner" />
        </div>
        <ErrorBoundary key={pathname}>
          <Suspense fallback={<Loading />}>
            <Outlet />
          </Suspense>
        </ErrorBoundary>
      </main>
      <Slot name="shell.overlay" />
    </>
  );
}
