import { and, eq, inArray, isNull, lte, not, sql } from 'drizzle-orm';
import { inTransaction, prepared, type Db } from '../db/connection.ts';
import { devices, deviceSessions } from '../db/schema/pairing.ts';
import { sessions, users, type UserRow } from '../db/schema/users.ts';
import { oncePer } from '../once-per.ts';

const LATEST_KEPT = 20;

type Session = typeof sessions.$inferSelect;

/** What a full disk would not take. It overrules the table until the server stops. */
const unsaved = oncePer((_db: Db) => new Map<string, { user: UserRow; lastUsedAt: string } | 'ended'>());

const selectSession = prepared((db) =>
  db
    .select({
      id: users.id,
      name: users.name,
      role: users.role,
      alsoDrives: users.alsoDrives,
      lastUsedAt: sessions.lastUsedAt,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(and(eq(sessions.tokenHash, sql.placeholder('tokenHash')), isNull(users.deletedAt)))
    .prepare(),
);

export function readSession(db: Db, tokenHash: string) {
  const inMemory = unsaved(db).get(tokenHash);
  if (!inMemory) return selectSession(db).get({ tokenHash });
  if (inMemory === 'ended') return undefined;

  // Compared at each use, because `hauldesk admin` changes passwords from another process.
  const user = db
    .select()
    .from(users)
    .where(and(eq(users.id, inMemory.user.id), isNull(users.deletedAt)))
    .get();
  if (user?.passwordHash !== inMemory.user.passwordHash) return undefined;
  return {
    id: user.id,
    name: user.name,
    role: user.role,
    alsoDrives: user.alsoDrives,
    lastUsedAt: inMemory.lastUsedAt,
  };
}

export function saveSession(db: Db, session: Session) {
  db.insert(sessions)
    .values(session)
    .onConflictDoUpdate({ target: sessions.tokenHash, set: { lastUsedAt: session.lastUsedAt } })
    .run();
  unsaved(db).delete(session.tokenHash);
}

/** A paired device is listed under whoever last signed in on it. */
export function saveNewSession(db: Db, session: Session, deviceId?: number) {
  inTransaction(db, () => {
    saveSession(db, session);
    if (deviceId === undefined) return;
    db.insert(deviceSessions).values({ tokenHash: session.tokenHash, deviceId }).run();
    db.update(devices).set({ userId: session.userId }).where(eq(devices.id, deviceId)).run();
  });
}

export function keepInMemory(db: Db, { tokenHash, lastUsedAt }: Session, user: UserRow) {
  unsaved(db).set(tokenHash, { user, lastUsedAt });
}

/** The session is over even if this throws. */
export function deleteSession(db: Db, tokenHash: string) {
  unsaved(db).set(tokenHash, 'ended');
  db.delete(sessions).where(eq(sessions.tokenHash, tokenHash)).run();
  unsaved(db).delete(tokenHash);
}

export function endSessionsOf(db: Db, userId: number) {
  db.delete(sessions).where(eq(sessions.userId, userId)).run();
}

export function endPairedSessionsOf(db: Db, userId: number) {
  const onDevices = db.select({ tokenHash: deviceSessions.tokenHash }).from(deviceSessions);
  db.delete(sessions)
    .where(and(eq(sessions.userId, userId), inArray(sessions.tokenHash, onDevices)))
    .run();
}

/** Each user's latest stay. They are refused once expired, but work again if it was the clock that was wrong. */
export function deleteSessionsIdleSince(db: Db, instant: string) {
  const isAmongLatest = sql`rowid in (select rowid from ${sessions} as own where own.user_id = ${sessions.userId}
    order by own.last_used_at desc limit ${LATEST_KEPT})`;
  db.delete(sessions)
    .where(and(lte(sessions.lastUsedAt, instant), not(isAmongLatest)))
    .run();
}
