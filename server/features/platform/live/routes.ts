import { z } from 'zod';
import type { LiveNotice } from '#shared/live.ts';
import { can } from '#shared/permissions.ts';
import { Reply } from '#server/http/reply.ts';
import { route, type Call } from '#server/http/route.ts';
import { findSession } from '#server/http/sessions.ts';

// Tunnels cut a connection that stays silent.
const HEARTBEAT_MS = 20_000;

function liveStream({ services, context, req }: Call) {
  return new Reply({
    headers: {
      'Content-Type': 'text/event-stream',
      'Cache-Control': 'no-cache, no-transform',
      'X-Accel-Buffering': 'no',
    },
    send(res) {
      if (res.destroyed || services.stopping.aborted) return res.end();

      function write(text: string) {
        if (findSession(services, req)) res.write(`${text}\n\n`);
        else end();
      }

      const hears = ({ kind }: LiveNotice) =>
        can(context.actor, kind === 'late-extra' ? 'billing.manage' : 'dispatch.write');
      const unsubscribe = services.live.subscribe(({ topics, notice }) => {
        write(`data: ${JSON.stringify({ topics, notice: notice && hears(notice) ? notice : undefined })}`);
      });
      const heartbeat = setInterval(() => write(': still here'), HEARTBEAT_MS);

      function end() {
        unsubscribe();
        clearInterval(heartbeat);
        services.stopping.removeEventListener('abort', end);
        res.end();
      }
      services.stopping.addEventListener('abort', end);
      res.once('close', end);
      return res.write('retry: 2000\n\n');
    },
  });
}

export const liveRoutes = [
  route({
    method: 'get',
    path: '/health',
    summary: 'Whether the server is up',
    permission: 'public',
    reply: z.object({ status: z.literal('ok') }),
    handle: () => ({ status: 'ok' as const }),
  }),
  route({
    method: 'get',
    path: '/events',
    summary: 'Server-sent events that name what changed',
    permission: 'signedIn',
    reply: 'text/event-stream',
    perform: liveStream,
  }),
];
