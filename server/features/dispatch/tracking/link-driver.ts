import { eq } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import { users, type UserRow } from '#server/db/schema/users.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { listUsers, requireUser } from '#server/features/platform/users/index.ts';

/** A Samsara driver is one person, so linking them to this user unlinks them from any other. */
export function linkDriver(context: Context, userId: number, samsaraDriverId: string | null) {
  const user = requireUser(context.db, userId);
  for (const other of listUsers(context.db)) {
    if (other.id !== userId && other.samsaraDriverId === samsaraDriverId) saveLink(context, other, null);
  }
  saveLink(context, user, samsaraDriverId);
}

function saveLink(context: Context, user: UserRow, samsaraDriverId: string | null) {
  const changed = differences(user, { samsaraDriverId });
  if (!changed) return;
  context.db.update(users).set({ samsaraDriverId }).where(eq(users.id, user.id)).run();
  recordEvent(context, { entity: 'user', entityId: user.id, kind: 'updated', ...changed });
}
