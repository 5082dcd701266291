import type { MouseEvent } from 'react';

/** For a button that appears where Save or Preview just was: the second half of a double click must not press it. */
export const onFirstClick = (act: () => void) => (event: MouseEvent) => {
  if (event.detail <= 1) act();
};
