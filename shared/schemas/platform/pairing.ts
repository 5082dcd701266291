import { z } from 'zod';
import { deviceKinds, plainCode } from '../../values/pairing.ts';
import { id, instant, requiredLine } from '../fields.ts';

/** All that a stranger on the public address can learn. */
export const pairingStatus = z.object({
  /** Whether the address that was called serves only paired devices. */
  isRequired: z.boolean(),
  isPaired: z.boolean(),
  /** Only for a device that was paired once. */
  isRevoked: z.literal(true).optional(),
  /** Only on the office network: the address for paired devices, to which a phone can move. */
  publicOrigin: z.string().optional(),
  /** With `publicOrigin`, while the guided set-up finds that it does not lead here. */
  isDown: z.literal(true).optional(),
  /** A random id of this start of the server. */
  run: z.string(),
});
export type PairingStatus = z.infer<typeof pairingStatus>;

export const pairInput = z.object({
  code: requiredLine.transform(plainCode),
  /** A random secret of the device's own. With the same one, a call whose reply was lost can be made again. */
  attempt: requiredLine.min(16).optional(),
});
export type PairInput = z.infer<typeof pairInput>;

export const codeInput = z.object({ userId: id });

/** `link` is for a QR code. It holds a longer code, and using either one uses up both. */
export const pairingCode = z.object({ code: z.string(), link: z.string(), madeAt: instant, expiresAt: instant });
export type PairingCode = z.infer<typeof pairingCode>;

export const deviceRecord = z.object({
  id: z.int(),
  /** Who last signed in on it. */
  userId: z.int().nullable(),
  userName: z.string().nullable(),
  kind: z.enum(deviceKinds),
  pairedAt: instant,
  lastSeenAt: instant,
});
export type Device = z.infer<typeof deviceRecord>;
