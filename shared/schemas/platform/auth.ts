import { z } from 'zod';
import { limits } from '../../limits.ts';
import { flag, line, requiredLine } from '../fields.ts';
import { timeZone } from './settings.ts';
import { userInput } from './users.ts';

export const loginInput = z.object({ username: requiredLine, password: z.string().min(1).max(limits.nameLength) });
export type LoginInput = z.infer<typeof loginInput>;

export const registerInput = userInput.omit({ role: true, alsoDrives: true }).extend({
  setupToken: line.optional(),
  companyName: line.optional(),
  companyPhone: line.optional(),
  timeZone: timeZone.optional(),
  /** Switches invoicing on. */
  invoicing: flag.optional(),
});
export type RegisterInput = z.infer<typeof registerInput>;

/** Public: whether the first admin is still to be made, and the zone to offer. */
export const setupStatus = z.object({ needed: z.boolean(), timeZone: z.string(), companyName: z.string() });
export type SetupStatus = z.infer<typeof setupStatus>;
