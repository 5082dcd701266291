import { and, count, eq, isNotNull } from 'drizzle-orm';
import type { PhoneBriefing } from '#shared/schemas/dispatch/phones.ts';
import type { Context } from '#server/context.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';
import { requireUser, toUserRecord } from '#server/features/platform/users/index.ts';
import { listDumpSites } from '#server/features/records/dump-sites/index.ts';

export function briefPhone(context: Context): PhoneBriefing {
  const { db, actor, timeZone } = context;
  const isCompletedByThem = and(isLive, eq(jobs.assignedDriverId, actor.id), isNotNull(jobs.completedAt));
  return {
    user: toUserRecord(requireUser(db, actor.id)),
    timeZone,
    completedTotal: db.select({ total: count() }).from(jobs).where(isCompletedByThem).get()?.total ?? 0,
    dumpSites: listDumpSites(context).map(({ id, name, address }) => ({ id, name, address })),
  };
}

export function recordSync({ db, actor, now }: Context) {
  db.update(users).set({ lastSyncAt: now.toISOString() }).where(eq(users.id, actor.id)).run();
}
