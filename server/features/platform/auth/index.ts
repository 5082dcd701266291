import { DAY_MS } from '#shared/values/durations.ts';
import { idempotencyKeys } from '#server/db/schema/system.ts';
import { sessions } from '#server/db/schema/users.ts';
import type { Feature } from '#server/feature.ts';
import { forgetOldKeys } from '#server/http/idempotency.ts';
import { forgetExpiredSessions } from '#server/http/sessions.ts';
import { repeat } from '#server/services.ts';
import { authRoutes } from './routes.ts';

export { needsSetup, requireSetupToken } from './accounts.ts';
export { signedIn } from './routes.ts';

export const authFeature = {
  routes: authRoutes,
  tables: [
    { table: sessions, isArchived: false },
    { table: idempotencyKeys, isArchived: false },
  ],
  start(services) {
    repeat(services, DAY_MS, () => {
      forgetExpiredSessions(services.db, services.clock());
      forgetOldKeys(services.db, services.clock());
    });
  },
} satisfies Feature;
