import type { Check } from './checks.ts';
import type { Route } from './http/route.ts';
import type { Sender } from './senders.ts';
import type { Services } from './services.ts';
import type { TableRule } from './table-rules.ts';

/** What a feature's `index.ts` declares. `features/all.ts` lists them. */
export type Feature = {
  routes?: readonly Route[];
  /** Every table is declared by the one feature that owns it. */
  tables?: TableRule[];
  /** What Monitoring watches for this feature. */
  checks?: Check[];
  /** How each kind of row that it puts in the sending queue leaves the PC. */
  senders?: Sender[];
  /** Starts the feature's timers, once the server listens. */
  start?: (services: Services) => unknown;
  /** Waits for the feature's background work, before the database closes. */
  stop?: (services: Services) => unknown;
};
