import { useCallbackRef } from '@mantine/hooks';
import { useSyncExternalStore } from 'react';
import type { Move } from '#shared/rules/dispatch/route-order.ts';
import { useSession } from '#office/lib/session.ts';

// Kept outside the page, so that a look at the route sheets, or at any other page, leaves it whole.
let steps: { userId: number; day: string; moves: Move[] }[] = [];
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function setSteps(next: typeof steps) {
  steps = next;
  for (const listener of listeners) listener();
}

/** The moves that this user made on one day's board. Undo never reaches a day that is out of view. */
export function useMoveHistory(day: string) {
  const userId = useSession().user.id;
  const all = useSyncExternalStore(subscribe, () => steps);
  return {
    last: all.findLast((step) => step.userId === userId && step.day === day)?.moves,
    remember: useCallbackRef((moves: Move[]) => setSteps([...steps, { userId, day, moves }])),
    forget: (moves: Move[]) => setSteps(steps.filter((step) => step.moves !== moves)),
  };
}
