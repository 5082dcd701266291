import { z } from 'zod';
import { outboundKinds, outboundStatuses } from '../../values/outbound-kinds.ts';
import { flag, instant, pageQuery } from '../fields.ts';

export const outboundQuery = pageQuery.extend({
  /** Only what waits, failed or has an unknown outcome. */
  open: flag.optional(),
});

export const outboundRecord = z.object({
  id: z.int(),
  kind: z.enum(outboundKinds),
  recipient: z.string(),
  status: z.enum(outboundStatuses),
  attempts: z.int(),
  /** Why the last try did not work. */
  problem: z.string().nullable(),
  createdAt: instant,
  lastTryAt: instant.nullable(),
  nextTryAt: instant.nullable(),
  /** Whether it can still be sent again or dropped. */
  isOpen: z.boolean(),
});
export type OutboundRecord = z.infer<typeof outboundRecord>;

export const outboundState = z.object({
  /** After a restore nothing leaves until an admin resumes the queue. */
  isHeld: z.boolean(),
  waiting: z.int(),
});

export const resumeInput = z.object({ waiting: z.enum(['send', 'drop']) });

/** The number of tries that the admin saw, so that a second click cannot send it twice. */
export const retryInput = z.object({ attempts: z.int().min(0).optional() });
