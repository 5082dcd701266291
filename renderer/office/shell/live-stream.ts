import type { LiveMessage, LiveNotice, LiveTopic } from '#shared/live.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { queryClient, refreshEverything, refreshTopics, sessionKey } from '../lib/query-client.ts';

const GATHER_MS = 200;
const RETRY_MS = 2000;
const CHECK_EVERY_MS = 20_000;
const CHECK_TIMEOUT_MS = 10_000;

type Listeners = { onConnection: (isConnected: boolean) => void; onNotice: (notice: LiveNotice) => void };

function serverAnswers() {
  return api.get('/api/health', { signal: AbortSignal.timeout(CHECK_TIMEOUT_MS) }).then(
    () => true,
    () => false,
  );
}

/** Refetches what the server says has changed, until the returned function is called. */
export function followLiveEvents({ onConnection, onNotice }: Listeners) {
  const changed = new Set<LiveTopic>();
  let source: EventSource;
  let retryTimer: number | undefined;
  let isStopped = false;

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
    source = new EventSource(apiUrl('/api/events'));
    source.addEventListener('message', receive);
    source.addEventListener('open', () => {
      onConnection(true);
      // Whatever changed while the stream was closed was announced to nobody.
      void refreshEverything();
    });
    source.addEventListener('error', () => {
      // The browser's own retry gives up for good after one error reply, as during a restart.
      reconnectSoon();
      // A stream ends with the server, but also with its session.
      void checkServer();
      void queryClient.refetchQueries({ queryKey: sessionKey });
    });
  }

  function reconnectSoon() {
    source.close();
    clearTimeout(retryTimer);
    retryTimer = window.setTimeout(connect, RETRY_MS);
  }

  async function checkServer() {
    if ((await serverAnswers()) || isStopped) return;
    onConnection(false);
    if (source.readyState === EventSource.OPEN) reconnectSoon();
  }

  connect();
  // A pulled cable or a sleeping office PC leaves the stream open and silent.
  const check = () => void checkServer();
  const checkTimer = setInterval(check, CHECK_EVERY_MS);
  window.addEventListener('offline', check);

  return () => {
    isStopped = true;
    source.close();
    clearTimeout(retryTimer);
    clearInterval(checkTimer);
    window.removeEventListener('offline', check);
  };
}
