import { Alert } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { IconPlugConnectedX } from '@tabler/icons-react';
import { Suspense, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet, useBlocker, useLocation } from 'react-router';
import { confirmDiscard } from '#office/components/dialogs/confirm.tsx';
import { Loading } from '#office/components/lists/query-state.tsx';
import { ErrorBoundary } from '#office/components/pages/error-boundary.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { hasUnsavedTyping } from '#office/lib/unsaved-typing.ts';
import classes from './layout.module.css';
import { PhoneBars } from './phone-bars.tsx';
import { Sidebar } from './sidebar.tsx';
import { useLiveEvents } from './use-live-events.ts';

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

/** Used once, by the shell: the router allows a single blocker. */
function useUnsavedTypingGuard() {
  const blocker = useBlocker(({ currentLocation, nextLocation, historyAction }) => {
    const mayCloseForm = String(historyAction) === 'POP' || currentLocation.pathname !== nextLocation.pathname;
    return mayCloseForm && hasUnsavedTyping();
  });
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    void confirmDiscard().then((discard) => (discard ? blocker.proceed() : blocker.reset()));
  }, [blocker]);

  useEffect(() => {
    // Electron shows no question of its own here: it would only ignore the reload, without a word.
    if (window.desktop) return undefined;
    const askFirst = (event: BeforeUnloadEvent) => hasUnsavedTyping() && event.preventDefault();
    window.addEventListener('beforeunload', askFirst);
    return () => window.removeEventListener('beforeunload', askFirst);
  }, []);
}
