import { useLayoutEffect } from 'react';

/** Longer than a glove's bounce, and shorter than it takes to read a new screen and aim. */
const PAUSE_MS = 500;

let timer: ReturnType<typeof setTimeout> | undefined;

/** For a moment nothing can be pressed, so the second half of a double tap misses whatever has just appeared. */
export function pauseTaps() {
  const { classList } = document.body;
  classList.add('taps-paused');
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove('taps-paused'), PAUSE_MS);
}

/** Pauses when the component comes, when it goes, and when `shown` changes. */
export function useTapPause(shown?: unknown) {
  useLayoutEffect(() => {
    pauseTaps();
    return pauseTaps;
  }, [shown]);
}
