import { z } from 'zod';
import type { LiveNotice } from '#shared/live.ts';
import { can } from '#shared/permissions.ts';
import { eventStream } from '#server/http/event-stream.ts';
import { route, type Call } from '#server/http/route.ts';

const HEARTBEAT_MS = 20_000;

function liveStream(call: Call) {
  const { services, context } = call;
  const hears = ({ kind }: LiveNotice) =>
    can(context.actor, kind === 'late-extra' ? 'billing.manage' : 'dispatch.write');
  return eventStream(call, {
    heartbeat: { text: ': still here', everyMs: HEARTBEAT_MS },
    listen: ({ send }) =>
      services.live.subscribe(({ topics, notice }) => {
        send(JSON.stringify({ topics, notice: notice && hears(notice) ? notice : undefined }));
      }),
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
