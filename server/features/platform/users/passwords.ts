import { randomUUID } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import type { Request } from 'express';
import { AppError } from '#shared/errors.ts';
import { MINUTE_MS } from '#shared/values/durations.ts';
import { clientAddress } from '#server/http/caller.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';
import { findUserByPhone } from './find-users.ts';

/** Argon2id at the library's defaults: 19 MiB and two passes. */
export const hashPassword = (password: string) => hash(password.normalize('NFC'));

let decoyHash: Promise<string> | undefined;

/** With no hash it does the same work, so the time taken does not tell which phone numbers have an account. */
export async function isRightPassword(passwordHash: string | undefined, password: string) {
  return verify(passwordHash ?? (await (decoyHash ??= hashPassword(randomUUID()))), password.normalize('NFC'));
}

const WINDOW_MS = 15 * MINUTE_MS;
// A whole crew can share one address behind a tunnel.
const mostFailures = { account: 10, address: 50 };

type Attempt = { account: string; address: string; at: number; passwordHash?: string };

const attemptsOf = oncePer((_services: Services) => new Set<Attempt>());

export function forgetFailures(services: Services, account: string) {
  const attempts = attemptsOf(services);
  for (const failed of attempts) if (failed.account === account) attempts.delete(failed);
}

/**
 * Runs a check of a secret, unless this account or this address has failed too often.
 * An attempt counts as failed until it succeeds, so that a burst of guesses cannot outrun the count.
 */
export async function throttled<Result>(
  services: Services,
  req: Request,
  account: string,
  check: () => Promise<Result>,
) {
  const attempts = attemptsOf(services);
  const passwordHash = findUserByPhone(services.db, account)?.passwordHash;
  const attempt = { account, address: clientAddress(req), at: services.clock().getTime(), passwordHash };
  for (const old of attempts) {
    // A clock that was set back must not make a lock longer.
    old.at = Math.min(old.at, attempt.at);
    // Compared here, because `hauldesk admin` changes passwords from another process.
    const wasForOldPassword = old.account === account && old.passwordHash !== passwordHash;
    if (wasForOldPassword || attempt.at - old.at >= WINDOW_MS) attempts.delete(old);
  }

  for (const kind of ['account', 'address'] as const) {
    const oldestCounted = [...attempts].filter((failed) => failed[kind] === attempt[kind]).at(-mostFailures[kind]);
    if (!oldestCounted) continue;
    const retryAfterSeconds = Math.ceil((oldestCounted.at + WINDOW_MS - attempt.at) / 1000);
    throw new AppError('too_many_attempts', {
      retryAfterSeconds,
      values: { minutes: Math.ceil(retryAfterSeconds / 60) },
    });
  }

  attempts.add(attempt);
  try {
    const result = await check();
    forgetFailures(services, account);
    return result;
  } catch (error) {
    services.signals.emit('signInFailed');
    throw error;
  }
}
