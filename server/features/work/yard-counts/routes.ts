import { z } from 'zod';
import { yardCountInput } from '#shared/schemas/work/yard-counts.ts';
import { actForDriver } from '#server/features/platform/users/index.ts';
import { route } from '#server/http/route.ts';
import { saveCount } from './save-count.ts';

export const yardCountRoutes = [
  route({
    method: 'post',
    path: '/yard-counts',
    summary: 'Report the boxes seen on a walk of the yard',
    permission: 'jobs.work',
    actAs: actForDriver,
    body: yardCountInput,
    reply: z.object({ uuid: z.string() }),
    status: 201,
    changes: ['inventory'],
    handle: ({ context, body }) => ({ uuid: saveCount(context, body).uuid }),
  }),
];
