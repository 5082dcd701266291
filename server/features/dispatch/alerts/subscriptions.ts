import { ECDH } from 'node:crypto';
import { and, eq, getTableColumns, gt, ne, sql } from 'drizzle-orm';
import { z } from 'zod';
import { AppError, invalidField } from '#shared/errors.ts';
import type { SubscriptionInput } from '#shared/schemas/dispatch/alerts.ts';
import type { Language } from '#shared/texts.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { pushSubscriptions } from '#server/db/schema/alerts.ts';
import { sessions } from '#server/db/schema/users.ts';
import { readSettings } from '#server/db/settings.ts';
import { storedValue } from '#server/db/stored-values.ts';
import { expiryLine } from '#server/http/sessions.ts';
import { isPushService, makePushKeys } from '#server/integrations/web-push.ts';

const AUTH_BYTES = 16;

/** In the database, and so in backups: with other keys, every phone has to subscribe again. */
const storedKeys = storedValue('pushKeys', z.object({ publicKey: z.string(), privateKey: z.string() }).optional());

export async function pushKeys(db: Db) {
  const stored = storedKeys.read(db);
  if (stored) return stored;
  const made = await makePushKeys();
  // Another phone may have asked meanwhile.
  const keys = storedKeys.read(db) ?? made;
  storedKeys.write(db, keys);
  return keys;
}

const selectOfUser = prepared((db) =>
  db
    .select(getTableColumns(pushSubscriptions))
    .from(pushSubscriptions)
    .innerJoin(sessions, eq(sessions.tokenHash, pushSubscriptions.sessionKey))
    .where(and(eq(sessions.userId, sql.placeholder('userId')), gt(sessions.lastUsedAt, sql.placeholder('expiry'))))
    .prepare(),
);

export const subscriptionsOf = ({ db, now }: Context, userId: number) =>
  selectOfUser(db).all({ userId, expiry: expiryLine(now) });

function isPublicKey(p256dh: string) {
  try {
    return ECDH.convertKey(p256dh, 'prime256v1', 'base64url').length === Buffer.from(p256dh, 'base64url').length;
  } catch {
    return false;
  }
}

export function subscribe(db: Db, sessionKey: string, language: Language, { endpoint, keys }: SubscriptionInput) {
  const { enabled, serviceUrl } = readSettings(db).alerts;
  if (!enabled) throw new AppError('not_configured', { reason: 'alerts.problems.off' });
  if (!isPushService(endpoint, serviceUrl)) throw invalidField('endpoint', 'alerts.problems.service');
  if (!isPublicKey(keys.p256dh) || Buffer.from(keys.auth, 'base64url').length !== AUTH_BYTES) {
    throw invalidField('keys', 'alerts.problems.keys');
  }

  // The same phone under an earlier sign-in, perhaps another driver's.
  db.delete(pushSubscriptions)
    .where(and(eq(pushSubscriptions.endpoint, endpoint), ne(pushSubscriptions.sessionKey, sessionKey)))
    .run();
  const address = { endpoint, ...keys, language };
  db.insert(pushSubscriptions)
    .values({ ...address, sessionKey, told: [] })
    .onConflictDoUpdate({ target: pushSubscriptions.sessionKey, set: address })
    .run();
}
