import { z } from 'zod';
import { route, type Feature } from '#server/http/route.ts';
import { listSizes } from './sizes.ts';

export const inventoryFeature: Feature = {
  routes: [
    route({
      method: 'get',
      path: '/inventory/asset-types',
      summary: 'The container sizes',
      permission: 'desk.read',
      reply: z.array(z.string()),
      handle: ({ context }) => listSizes(context.db).map(({ size }) => size),
    }),
  ],
};
