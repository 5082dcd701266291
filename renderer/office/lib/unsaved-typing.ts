import i18next from 'i18next';
import { useEffect, useEffectEvent } from 'react';
import { useBlocker } from 'react-router';
import { confirm } from '../components/dialogs/confirm.tsx';

const openForms = new Set<() => boolean>();

export const hasUnsavedTyping = () => [...openForms].some((hasTyping) => hasTyping());

export function confirmDiscard() {
  return confirm({
    title: i18next.t('shell.unsaved.title'),
    message: i18next.t('shell.unsaved.message'),
    confirmLabel: i18next.t('shell.unsaved.discard'),
    cancelLabel: i18next.t('shell.unsaved.keep'),
    danger: true,
  });
}

/** While `isDirty` answers true, Back and links to other pages ask first. */
export function useUnsavedTyping(isDirty: () => boolean) {
  const check = useEffectEvent(isDirty);
  useEffect(() => {
    const hasTyping = () => check();
    openForms.add(hasTyping);
    return () => void openForms.delete(hasTyping);
  }, []);
}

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
