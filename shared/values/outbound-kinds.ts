/** What the sending queue carries. Each has a sender, and a name under `outbound.kinds`. */
export const outboundKinds = ['alert'] as const;
export type OutboundKind = (typeof outboundKinds)[number];

/** `unknown` may or may not have arrived. `expired` was stale by its turn, and `dropped` was given up by an admin. */
export const outboundStatuses = ['waiting', 'sending', 'sent', 'failed', 'unknown', 'expired', 'dropped'] as const;
export type OutboundStatus = (typeof outboundStatuses)[number];
