import { createStore } from '#common/create-store.ts';

/** Set by the shell's search buttons and read by the search feature. */
export const searchIsOpen = createStore(false);
