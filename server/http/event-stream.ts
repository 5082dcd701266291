import { Reply } from './reply.ts';
import type { Call } from './route.ts';
import { findSession } from './sessions.ts';

type Stream = {
  send: (data: string) => void;
  /** Ends the stream if its session has ended. */
  checkSession: () => boolean;
};

type Source = {
  /** Tunnels cut a connection that stays silent. */
  heartbeat: { text: string; everyMs: number };
  /** Gives the function that stops listening. */
  listen: (stream: Stream) => () => void;
};

/** Server-sent events, for as long as the caller's session and the server last. */
export function eventStream({ services, req }: Call, { heartbeat, listen }: Source) {
  return new Reply({
    headers: {
      'Content-Type': 'text/event-stream',
      'Cache-Control': 'no-cache, no-transform',
      'X-Accel-Buffering': 'no',
    },
    send(res) {
      if (res.destroyed || services.stopping.aborted) return res.end();

      function checkSession() {
        const isSignedIn = findSession(services, req) !== undefined;
        if (!isSignedIn) end();
        return isSignedIn;
      }

      function write(text: string) {
        if (checkSession()) res.write(`${text}\n\n`);
      }

      const stopListening = listen({ send: (data) => write(`data: ${data}`), checkSession });
      const timer = setInterval(() => write(heartbeat.text), heartbeat.everyMs);

      function end() {
        stopListening();
        clearInterval(timer);
        services.stopping.removeEventListener('abort', end);
        res.end();
      }
      services.stopping.addEventListener('abort', end);
      res.once('close', end);
      return res.write('retry: 2000\n\n');
    },
  });
}
