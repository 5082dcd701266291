import type { Check } from './checks.ts';
import type { Route } from './http/route.ts';
import type { Services } from './services.ts';
import type { TableRule } from './table-rules.ts';

/** What a feature's `index.ts` declares. `features/all.ts` lists them. */
export type Feature = {
  routes?: readonly Route[];
  /** Every table is declared by the one feature that owns it. */
  tables?: TableRule[];
  /** What Monitoring watches for this feature. */
  checks?: Check[];
  /** Starts the feature's timers, once the server listens. */
  start?: (services: Services) => unknown;
  /** Waits for the feature's background work, before the database closes. */
  stop?: (services: Services) => unknown;
};
