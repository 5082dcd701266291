import type { Request } from 'express';
import { AppError } from '#shared/errors.ts';
import type { LoginInput } from '#shared/schemas/platform/auth.ts';
import { phoneDigits } from '#shared/values/phone.ts';
import { findUserByPhone, isRightPassword, throttled } from '#server/features/platform/users/index.ts';
import type { Services } from '#server/services.ts';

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
