import type { Text } from '#shared/texts.ts';
import type { OutboundKind } from '#shared/values/outbound-kinds.ts';
import type { OutboundRow } from './db/schema/outbound.ts';
import type { Services } from './services.ts';

export type SendOutcome =
  /** `expired`: nothing was sent, because it is no longer true or needed. */
  | { status: 'sent' | 'expired' }
  /** `waiting`: it surely did not arrive, and may later. `failed`: trying again cannot help. */
  | { status: 'waiting' | 'failed' | 'unknown'; problem: Text; retryAfterMs?: number };

/** How one kind of row in the sending queue leaves the PC. A feature declares it in `senders`. */
export type Sender = {
  kind: OutboundKind;
  /** Whether the service does a call only once for the row's `key`. Only then is an unknown outcome sent again unasked. */
  hasIdempotencyKeys: boolean;
  /** One try, with a time limit of its own. The server waits for it before it stops. */
  send: (services: Services, row: OutboundRow) => Promise<SendOutcome>;
};
