import { z } from 'zod';
import { route } from '#server/http/route.ts';
import { liveStream } from './live-stream.ts';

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
