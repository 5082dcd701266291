import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { AppError } from '#shared/errors.ts';
import type { Services } from './services.ts';

/** How long a slice lasts, and what is waited for after it. */
export type Pace = { sliceMs: number; pause: () => Promise<unknown> };

const briskly: Pace = { sliceMs: 30, pause: nextTurn };

/** For work in office hours, which the other desks should not feel. A request takes several turns, so it really waits. */
export const gently: Pace = { sliceMs: 2, pause: () => sleep(4) };

/** Works through many items a short while at a time, and lets other requests in between. `around` wraps each slice. */
export async function inSlices<Item>(
  { stopping }: Services,
  items: Iterable<Item>,
  work: (item: Item) => void,
  around = (slice: () => void) => slice(),
  { sliceMs, pause } = briskly,
) {
  const remaining = items[Symbol.iterator]();
  let next = remaining.next();
  function slice() {
    const endsAt = performance.now() + sliceMs;
    while (!next.done) {
      work(next.value);
      next = remaining.next();
      if (performance.now() > endsAt) return;
    }
  }

  for (;;) {
    if (stopping.aborted) throw new AppError('unavailable');
    around(slice);
    if (next.done) return;
    await pause();
  }
}
