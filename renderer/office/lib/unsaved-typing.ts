import { useEffect, useEffectEvent } from 'react';

const openForms = new Set<() => boolean>();

export const hasUnsavedTyping = () => [...openForms].some((hasTyping) => hasTyping());

/** While `isDirty` answers true, Back and links to other pages ask first. */
export function useUnsavedTyping(isDirty: () => boolean) {
  const check = useEffectEvent(isDirty);
  useEffect(() => {
    const hasTyping = () => check();
    openForms.add(hasTyping);
    return () => void openForms.delete(hasTyping);
  }, []);
}
