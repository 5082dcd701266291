import { pushSubscriptions } from '#server/db/schema/alerts.ts';
import type { Feature } from '#server/feature.ts';
import { alertRoutes } from './routes.ts';
import { alertSender } from './send-alert.ts';

export { alertDriver } from './queue-alerts.ts';

export const alertsFeature = {
  routes: alertRoutes,
  tables: [{ table: pushSubscriptions, isArchived: false }],
  senders: [alertSender],
} satisfies Feature;
