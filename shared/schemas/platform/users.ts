import { z } from 'zod';
import { limits } from '../../limits.ts';
import { roles } from '../../permissions.ts';
import { looksLikePhone, phoneDigits } from '../../values/phone.ts';
import { flag, instant, requiredLine } from '../fields.ts';

export const username = requiredLine
  .refine((typed) => looksLikePhone(typed) && phoneDigits(typed).length === 10, 'validation.phone')
  .transform(phoneDigits);

export const password = z.string().min(limits.minPasswordLength, 'validation.passwordTooShort').max(limits.nameLength);

export const userInput = z.object({
  name: requiredLine,
  username,
  password,
  role: z.enum(roles),
  /** Gives a desk user stops of their own. It means nothing for a driver. */
  alsoDrives: flag.optional(),
});
export type UserInput = z.infer<typeof userInput>;

export const userChanges = userInput.omit({ password: true }).partial();
export type UserChanges = z.infer<typeof userChanges>;

export const passwordInput = z.object({ newPassword: password });

export const userRecord = z.object({
  id: z.int(),
  name: z.string(),
  username: z.string(),
  role: z.enum(roles),
  alsoDrives: z.boolean(),
  createdAt: instant,
});
export type User = z.infer<typeof userRecord>;

export const driverRecord = z.object({ id: z.int(), name: z.string(), username: z.string() });
export type Driver = z.infer<typeof driverRecord>;
