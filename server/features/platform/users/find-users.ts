import { and, eq, isNull } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { drives, type Role } from '#shared/permissions.ts';
import type { User } from '#shared/schemas/platform/users.ts';
import type { Db } from '#server/db/connection.ts';
import { users, type UserRow } from '#server/db/schema/users.ts';

const isCurrent = isNull(users.deletedAt);

export const toUserRecord = ({ id, name, username, role, alsoDrives, createdAt }: UserRow): User => ({
  id,
  name,
  username,
  role,
  alsoDrives,
  createdAt,
});

export const findUser = (db: Db, id: number) =>
  db
    .select()
    .from(users)
    .where(and(eq(users.id, id), isCurrent))
    .get();

export const findUserByPhone = (db: Db, digits: string) =>
  db
    .select()
    .from(users)
    .where(and(eq(users.username, digits), isCurrent))
    .get();

export function requireUser(db: Db, id: number) {
  const user = findUser(db, id);
  if (!user) throw new AppError('user_not_found');
  return user;
}

export function listUsers(db: Db, role?: Role) {
  const rows = db
    .select()
    .from(users)
    .where(and(isCurrent, role && eq(users.role, role)))
    .all();
  return rows.toSorted((first, second) => first.name.localeCompare(second.name));
}

/** Everyone to whom a job can be assigned. */
export const listDrivers = (db: Db) => listUsers(db).filter(drives);

export function isDriving(db: Db, id: number) {
  const user = findUser(db, id);
  return user !== undefined && drives(user);
}
