import { outbound } from '#server/db/schema/outbound.ts';
import type { Feature } from '#server/feature.ts';
import { outboundCheck } from './check.ts';
import { outboundRoutes } from './routes.ts';
import { finishSending, startSending } from './worker.ts';

export { enqueue, isAboutToLeave } from './queue.ts';

export const outboundFeature = {
  routes: outboundRoutes,
  tables: [{ table: outbound, isArchived: false }],
  checks: [outboundCheck],
  start: startSending,
  stop: finishSending,
} satisfies Feature;
