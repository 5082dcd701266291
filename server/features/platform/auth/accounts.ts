import { createHash, timingSafeEqual } from 'node:crypto';
import type { Request } from 'express';
import { AppError } from '#shared/errors.ts';
import type { LoginInput, RegisterInput } from '#shared/schemas/platform/auth.ts';
import { phoneDigits } from '#shared/values/phone.ts';
import { systemActor, type Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { users } from '#server/db/schema/users.ts';
import { readSettings } from '#server/db/settings.ts';
import { updateSettings } from '#server/features/platform/settings/index.ts';
import { createUser, findUserByPhone, isRightPassword, throttled } from '#server/features/platform/users/index.ts';
import type { Services } from '#server/services.ts';

export const needsSetup = (db: Db) => db.select({ id: users.id }).from(users).limit(1).get() === undefined;

const digest = (token: string) => createHash('sha256').update(token).digest();

/** Being on this PC proves nothing, since a tunnel connects from it too. Only the token does. */
export function requireSetupToken({ db, setupToken }: Services, given: string | undefined) {
  if (!needsSetup(db)) throw new AppError('setup_closed');
  if (!timingSafeEqual(digest(given ?? ''), digest(setupToken))) throw new AppError('wrong_setup_token');
}

export function registerFirstAdmin(anonymous: Omit<Context, 'actor'>, input: RegisterInput, passwordHash: string) {
  if (!needsSetup(anonymous.db)) throw new AppError('setup_closed');

  const { name, username, companyName, companyPhone, timeZone, invoicing } = input;
  const admin = createUser({ ...anonymous, actor: systemActor }, { name, username, role: 'admin', passwordHash });
  const { company } = readSettings(anonymous.db);
  updateSettings(
    { ...anonymous, actor: admin },
    {
      company: { name: companyName || company.name, phone: companyPhone ?? company.phone },
      timeZone,
      ...(invoicing && { invoicing: { enabled: true } }),
    },
  );
  return admin;
}

export function checkCredentials(services: Services, req: Request, { username, password }: LoginInput) {
  const phone = phoneDigits(username);
  return throttled(services, req, phone, async () => {
    const passwordHash = findUserByPhone(services.db, phone)?.passwordHash;
    const isRight = await isRightPassword(passwordHash, password);
    // Read again: the password may have been changed while it was being checked.
    const user = findUserByPhone(services.db, phone);
    if (!isRight || !user || user.passwordHash !== passwordHash) throw new AppError('wrong_credentials');
    return user;
  });
}
