import { useEffect } from 'react';
import { useBlocker } from 'react-router';
import { confirmDiscard } from '#office/components/dialogs/confirm.tsx';
import { hasUnsavedTyping } from '#office/lib/unsaved-typing.ts';

/** Used once, by the shell: the router allows a single blocker. */
export function useUnsavedTypingGuard() {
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
