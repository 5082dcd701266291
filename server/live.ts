import { withAffectedTopics, type LiveMessage, type LiveNotice, type LiveTopic } from '#shared/live.ts';

/** Tells every open screen what changed. Publish only after the change is committed. */
export function createLive() {
  const listeners = new Set<(message: LiveMessage) => void>();
  return {
    publish(changed: readonly LiveTopic[], notice?: LiveNotice) {
      const message = { topics: withAffectedTopics(changed), notice };
      for (const listener of listeners) listener(message);
    },
    subscribe(listener: (message: LiveMessage) => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
export type Live = ReturnType<typeof createLive>;
