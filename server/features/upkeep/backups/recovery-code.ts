import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { AppError } from '#shared/errors.ts';
import type { RecoverInput } from '#shared/schemas/upkeep/backups.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { storedValue } from '#server/db/stored-values.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findUser, findUserByPhone, setPassword, toUserRecord } from '#server/features/platform/users/index.ts';
import { hashBytes } from '#server/files/store.ts';

// It is read from paper, so it has no 0, O, 1, I or L. Twenty of these are 99 bits: a fast hash is enough.
const ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

const storedCode = storedValue(
  'recoveryCode',
  z.object({ hash: z.string(), madeAt: z.string(), madeBy: z.int() }).partial().default({}),
);

const hashCode = (typed: string) => hashBytes(Buffer.from(typed.toUpperCase().replaceAll(/[^A-Z\d]/g, '')));

/** Whoever made the code has seen it, so it is good only while they are an admin. */
function validCode(db: Db) {
  const code = storedCode.read(db);
  return code.madeBy !== undefined && findUser(db, code.madeBy)?.role === 'admin' ? code : undefined;
}

export const recoveryCodeMadeAt = (db: Db) => validCode(db)?.madeAt ?? null;

/** Replaces the company's code. Only its hash is kept, so it can be shown this once. */
export function makeRecoveryCode(context: Context) {
  const group = () => Array.from({ length: 4 }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
  const code = Array.from({ length: 5 }, group).join('-');
  storedCode.write(context.db, { hash: hashCode(code), madeAt: context.now.toISOString(), madeBy: context.actor.id });
  recordEvent(context, { entity: 'settings', entityId: null, kind: 'recovery-code-made' });
  return code;
}

/** One answer for a wrong code and a wrong number, so that it does not tell who the admins are. */
export function adminToRecover(db: Db, { username, code }: RecoverInput) {
  const user = findUserByPhone(db, username);
  if (validCode(db)?.hash === hashCode(code) && user?.role === 'admin') return toUserRecord(user);
  throw new AppError('wrong_credentials', { reason: 'backups.recover.wrong' });
}

export function redeemRecoveryCode(anonymous: Omit<Context, 'actor'>, input: RecoverInput, passwordHash: string) {
  const admin = adminToRecover(anonymous.db, input);
  const context = { ...anonymous, actor: admin };
  storedCode.write(context.db, {});
  setPassword(context, admin.id, passwordHash);
  recordEvent(context, { entity: 'settings', entityId: null, kind: 'recovery-code-used' });
  return admin;
}
