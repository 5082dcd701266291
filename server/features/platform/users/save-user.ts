import { eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { UserChanges, UserInput } from '#shared/schemas/platform/users.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import type { Db } from '#server/db/connection.ts';
import { users, type UserRow } from '#server/db/schema/users.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { endSessionsOf } from '#server/http/session-store.ts';
import { findUserByPhone, listUsers, requireUser, toUserRecord } from './find-users.ts';

export function createUser(context: Context, input: Omit<UserInput, 'password'> & { passwordHash: string }) {
  const { db, now } = context;
  const { name, username, role, passwordHash } = input;
  requireFreePhone(db, username);

  const user = db
    .insert(users)
    .values({ name, username, role, passwordHash, createdAt: now.toISOString() })
    .returning()
    .get();
  recordEvent(context, { entity: 'user', entityId: user.id, kind: 'created', after: { name, username, role } });
  return toUserRecord(user);
}

export function updateUser(context: Context, id: number, changes: UserChanges) {
  const { db } = context;
  const user = requireUser(db, id);
  const changed = differences(user, changes);
  if (!changed) return toUserRecord(user);

  if (changed.after.username) requireFreePhone(db, changed.after.username);
  if (changed.after.role) giveUpRole(context, user);
  db.update(users).set(changed.after).where(eq(users.id, id)).run();
  if (changed.after.name) context.hooks.user.renamed(context, id);
  recordEvent(context, { entity: 'user', entityId: id, kind: 'updated', ...changed });
  return toUserRecord({ ...user, ...changed.after });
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

  giveUpRole(context, user);
  db.update(users).set({ deletedAt: now.toISOString() }).where(eq(users.id, id)).run();
  endSessionsOf(db, id);
  recordEvent(context, { entity: 'user', entityId: id, kind: 'deleted', before: toUserRecord(user) });
}

function giveUpRole(context: Context, user: UserRow) {
  if (user.role === 'admin' && listUsers(context.db, 'admin').length === 1) throw new AppError('last_admin');
  if (user.role === 'driver') context.hooks.user.stopsDriving(context, user.id);
}

function requireFreePhone(db: Db, username: string) {
  if (findUserByPhone(db, username)) throw new AppError('phone_taken', { fields: { username: 'errors.phone_taken' } });
}
