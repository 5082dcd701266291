import { eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { drives } from '#shared/permissions.ts';
import type { UserChanges, UserInput } from '#shared/schemas/platform/users.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import type { Db } from '#server/db/connection.ts';
import { users, type UserRow } from '#server/db/schema/users.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { endPairedSessionsOf, endSessionsOf } from '#server/http/session-store.ts';
import { findUserByPhone, listUsers, requireUser, toUserRecord } from './find-users.ts';

export function createUser(context: Context, input: Omit<UserInput, 'password'> & { passwordHash: string }) {
  const { db, now } = context;
  const { name, username, role, passwordHash } = input;
  const alsoDrives = role !== 'driver' && input.alsoDrives === true;
  requireFreePhone(db, username);

  const user = db
    .insert(users)
    .values({ name, username, role, alsoDrives, passwordHash, createdAt: now.toISOString() })
    .returning()
    .get();
  const after = { name, username, role, ...(alsoDrives && { alsoDrives }) };
  recordEvent(context, { entity: 'user', entityId: user.id, kind: 'created', after });
  return toUserRecord(user);
}

export function updateUser(context: Context, id: number, changes: UserChanges) {
  const { db } = context;
  const user = requireUser(db, id);
  const isDriver = (changes.role ?? user.role) === 'driver';
  const changed = differences(user, isDriver ? { ...changes, alsoDrives: false } : changes);
  if (!changed) return toUserRecord(user);

  if (changed.after.username) requireFreePhone(db, changed.after.username);
  if (changed.after.role) requireAnotherAdmin(db, user);
  const updated = { ...user, ...changed.after };
  if (drives(user) && !drives(updated)) context.hooks.user.stopsDriving(context, id);
  db.update(users).set(changed.after).where(eq(users.id, id)).run();
  // A dispatcher can sign in as any driver with a pairing code, and must not rise with them.
  if (user.role === 'driver' && !isDriver) endPairedSessionsOf(db, id);
  if (changed.after.name) context.hooks.user.renamed(context, id);
  recordEvent(context, { entity: 'user', entityId: id, kind: 'updated', ...changed });
  return toUserRecord(updated);
}

export function setPassword(context: Context, id: number, passwordHash: string) {
  requireUser(context.db, id);
  context.db.update(users).set({ passwordHash }).where(eq(users.id, id)).run();
  endSessionsOf(context.db, id);
  recordEvent(context, { entity: 'user', entityId: id, kind: 'password-changed' });
}

/** Hides the user. Their name stays in history, and their phone number is free again. */
export function deleteUser(context: Context, id: number) {
  const { db, actor, now } = context;
  const user = requireUser(db, id);
  if (user.id === actor.id) throw new AppError('cannot_delete_self');

  requireAnotherAdmin(db, user);
  if (drives(user)) context.hooks.user.stopsDriving(context, id);
  db.update(users).set({ deletedAt: now.toISOString() }).where(eq(users.id, id)).run();
  endSessionsOf(db, id);
  recordEvent(context, { entity: 'user', entityId: id, kind: 'deleted', before: toUserRecord(user) });
}

function requireAnotherAdmin(db: Db, user: UserRow) {
  if (user.role === 'admin' && listUsers(db, 'admin').length === 1) throw new AppError('last_admin');
}

function requireFreePhone(db: Db, username: string) {
  if (findUserByPhone(db, username)) throw new AppError('phone_taken', { fields: { username: 'errors.phone_taken' } });
}
