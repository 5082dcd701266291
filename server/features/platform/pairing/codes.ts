import { randomBytes, randomInt } from 'node:crypto';
import { and, eq, isNull, notBetween, or } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import type { PairingCode } from '#shared/schemas/platform/pairing.ts';
import { HOUR_MS, MINUTE_MS } from '#shared/values/durations.ts';
import { CODE_LETTERS, CODE_MINUTES, groupedCode, pairingLink, TYPED_CODE_LENGTH } from '#shared/values/pairing.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { pairingCodes, type PairingCodeRow } from '#server/db/schema/pairing.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findUser, requireUser } from '#server/features/platform/users/index.ts';
import { hashToken } from '#server/http/sessions.ts';
import { publicOrigin } from './public-address.ts';

const USABLE_MS = CODE_MINUTES * MINUTE_MS;
/** For a phone that never heard the reply, and may have to drive to a better signal. */
const REPEATABLE_MS = 2 * HOUR_MS;
// Over 100 bits, which need no limit on guesses.
const SCANNED_CODE_LENGTH = 26;

const randomCode = (length: number) =>
  Array.from({ length }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');

/** Compared at each use, because `hauldesk admin` changes passwords from another process. */
function hashAccounts(db: Db, { userId, madeById }: Pick<PairingCodeRow, 'userId' | 'madeById'>) {
  const accounts = [userId, madeById].map((id) => findUser(db, id));
  return hashToken(JSON.stringify(accounts.map((user) => user && [user.passwordHash, user.role])));
}

/** It takes the place of the user's last code, if that was not used. */
export function makeCode(context: Context, userId: number): PairingCode {
  const { db, actor, now } = context;
  const user = requireUser(db, userId);
  // A code signs its user in, so it must not give its maker another desk's rights.
  if (user.role !== 'driver' && user.id !== actor.id && !can(actor, 'admin.manage')) {
    throw new AppError('not_allowed', { reason: 'phones.pair.problems.adminOnly' });
  }
  const origin = publicOrigin(db);
  if (!origin) throw new AppError('not_configured', { reason: 'phones.pair.problems.noAddress' });

  const at = (offsetMs: number) => new Date(now.getTime() + offsetMs).toISOString();
  const isReplaced = and(eq(pairingCodes.userId, userId), isNull(pairingCodes.deviceId));
  db.delete(pairingCodes)
    .where(or(isReplaced, notBetween(pairingCodes.madeAt, at(-REPEATABLE_MS), at(REPEATABLE_MS))))
    .run();

  const [typed, scanned] = [randomCode(TYPED_CODE_LENGTH), randomCode(SCANNED_CODE_LENGTH)];
  const people = { userId, madeById: actor.id };
  db.insert(pairingCodes)
    .values({
      ...people,
      typedHash: hashToken(typed),
      scannedHash: hashToken(scanned),
      accountsHash: hashAccounts(db, people),
      salt: randomBytes(32).toString('base64url'),
      madeAt: at(0),
    })
    .run();
  recordEvent(context, { entity: 'user', entityId: userId, kind: 'pairing-code-made' });
  return { code: groupedCode(typed), link: pairingLink(origin, scanned), madeAt: at(0), expiresAt: at(USABLE_MS) };
}

/** The code, if it can still be used, or was used by this very attempt. */
export function findCode(db: Db, now: Date, form: 'typedHash' | 'scannedHash', code: string, attempt: string) {
  const row = db
    .select()
    .from(pairingCodes)
    .where(eq(pairingCodes[form], hashToken(code)))
    .get();
  if (!row || row.accountsHash !== hashAccounts(db, row)) return undefined;

  // Either way, so that a clock that was set back does not make a code last.
  const ageMs = Math.abs(now.getTime() - Date.parse(row.madeAt));
  const isGood = row.attemptHash ? row.attemptHash === hashToken(attempt) && ageMs < REPEATABLE_MS : ageMs < USABLE_MS;
  return isGood ? row : undefined;
}
