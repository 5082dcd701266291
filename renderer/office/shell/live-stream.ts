import type { LiveMessage, LiveNotice } from '#shared/live.ts';
import { queryClient, refreshEverything, refreshTopics, sessionKey } from '../lib/query-client.ts';

const RETRY_MS = 2000;
const GATHER_MS = 200;

type Listeners = { onConnection: (isConnected: boolean) => void; onNotice: (notice: LiveNotice) => void };

/** Refetches what the server says has changed, until the returned function is called. */
export function followLiveEvents({ onConnection, onNotice }: Listeners) {
  const changed = new Set<LiveMessage['topics'][number]>();
  let source: EventSource;
  let retryTimer: number | undefined;

  function receive(event: MessageEvent<string>) {
    const message: LiveMessage = JSON.parse(event.data);
    // A burst of changes, such as an import, costs one refetch.
    if (changed.size === 0) setTimeout(refreshChanged, GATHER_MS);
    for (const topic of message.topics) changed.add(topic);
    if (message.notice) onNotice(message.notice);
  }

  function refreshChanged() {
    void refreshTopics([...changed]);
    changed.clear();
  }

  function connect() {
    source = new EventSource('/api/events');
    source.addEventListener('message', receive);
    source.addEventListener('open', () => {
      onConnection(true);
      // Whatever changed while the stream was closed was announced to nobody.
      void refreshEverything();
    });
    source.addEventListener('error', () => {
      // The browser's own retry gives up for good after one error reply, as during a restart.
      source.close();
      retryTimer = window.setTimeout(connect, RETRY_MS);
      // The stream also ends with its session. Asking who is signed in tells the two apart.
      void queryClient
        .refetchQueries({ queryKey: sessionKey }, { throwOnError: true })
        .catch(() => onConnection(false));
    });
  }

  connect();
  return () => {
    source.close();
    clearTimeout(retryTimer);
  };
}
