import { AppError } from '#shared/errors.ts';
import { mayEditField } from '#shared/rules/records/customer-fields.ts';
import type { Actor } from '#server/context.ts';

export function requireAllowedFields(actor: Actor, fields: string[]) {
  const refused = fields.filter((field) => !mayEditField(actor, field));
  if (refused.length === 0) return;
  throw new AppError('not_allowed', {
    fields: Object.fromEntries(refused.map((field) => [field, 'errors.not_allowed' as const])),
  });
}

/** The fields sent, but for those of an account. Those count only when they change, so a record may be sent back whole. */
export const fieldsBeside = (account: { shape: object }, sent: object) =>
  Object.keys(sent).filter((field) => !(field in account.shape));
