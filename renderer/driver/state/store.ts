import { createStore } from '#common/create-store.ts';

/** State that lives outside React, because syncing goes on whatever is on screen. */
export function createState<State extends object>(initial: State) {
  const { get, set, subscribe, useValue } = createStore(initial);
  return { get, subscribe, useState: useValue, update: (changes: Partial<State>) => set({ ...get(), ...changes }) };
}
