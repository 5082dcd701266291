import { enqueue } from '#server/features/platform/outbound/index.ts';
import { sendWhatIsDue } from '#server/features/platform/outbound/worker.ts';
import { systemContext } from '#server/services.ts';

/** Moves the clock on, and has the queue's worker make a whole pass. */
export async function sendAfter(company, seconds = 0) {
  company.setClock(company.clock().getTime() + seconds * 1000);
  await sendWhatIsDue(company.server.services);
}

/** Gives the running server a sender of the test's own, in place of the one for alerts. */
export function replaceSender(company, send, hasIdempotencyKeys = false) {
  const { services } = company.server;
  const sender = { kind: 'alert', hasIdempotencyKeys, send: async (_services, row) => send(row) };
  services.hooks = { ...services.hooks, senders: [sender] };
}

export function queueRow(company, key, fields = {}) {
  enqueue(systemContext(company.server.services), { kind: 'alert', key, recipient: key, payload: {}, ...fields });
}
