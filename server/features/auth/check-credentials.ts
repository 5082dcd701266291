import type { Request } from 'express';
import { AppError } from '#shared/errors.ts';
import { phoneDigits } from '#shared/rules/phone.ts';
import type { LoginInput } from '#shared/schemas/auth.ts';
import type { Services } from '#server/services.ts';
import { findUserByPhone } from '../users/find-users.ts';
import { isRightPassword } from './passwords.ts';
import { throttled } from './throttle.ts';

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
