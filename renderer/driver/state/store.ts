import { useSyncExternalStore } from 'react';

/** State that lives outside React, because syncing goes on whatever is on screen. */
export function createStore<State extends object>(initial: State) {
  let state = initial;
  const listeners = new Set<() => void>();
  const get = () => state;

  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  function update(changes: Partial<State>) {
    state = { ...state, ...changes };
    for (const listener of listeners) listener();
  }

  return { get, update, subscribe, useState: () => useSyncExternalStore(subscribe, get) };
}
