import { setImmediate as nextTurn } from 'node:timers/promises';
import { AppError } from '#shared/errors.ts';
import type { Services } from './services.ts';

const SLICE_MS = 30;

/** Works through many items a short while at a time, and lets other requests in between. `around` wraps each slice. */
export async function inSlices<Item>(
  { stopping }: Services,
  items: Iterable<Item>,
  work: (item: Item) => void,
  around = (slice: () => void) => slice(),
) {
  const remaining = items[Symbol.iterator]();
  let next = remaining.next();
  function slice() {
    const endsAt = performance.now() + SLICE_MS;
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
    await nextTurn();
  }
}
