import { count, desc, eq, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import type { YardCountResult } from '#shared/schemas/work/yard-counts.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { users } from '#server/db/schema/users.ts';
import { yardCounts } from '#server/db/schema/yard-counts.ts';
import type { Window } from '#server/http/paging.ts';
import { judgeCount } from './judge-count.ts';

const { id, uuid, countedById, startedAt, finishedAt, numbers } = yardCounts;
const summary = {
  uuid,
  countedBy: users.name,
  startedAt,
  finishedAt,
  seenCount: sql<number>`json_array_length(${numbers})`,
};

export const listCounts = (db: Db) => ({
  rows: ({ limit, offset }: Window) =>
    db
      .select(summary)
      .from(yardCounts)
      .innerJoin(users, eq(users.id, countedById))
      .orderBy(desc(finishedAt), desc(id))
      .limit(limit)
      .offset(offset)
      .all(),
  count: () => db.select({ total: count() }).from(yardCounts).get()?.total ?? 0,
});

/** A driver gets only their own. */
export function requireCount({ db, actor }: Context, key: string) {
  const found = db
    .select({ summary, row: yardCounts })
    .from(yardCounts)
    .innerJoin(users, eq(users.id, countedById))
    .where(eq(uuid, key))
    .get();
  if (!found || (found.row.countedById !== actor.id && !can(actor, 'desk.read'))) throw new AppError('not_found');
  return found;
}

export function showCount(context: Context, key: string): YardCountResult {
  const found = requireCount(context, key);
  const findings = judgeCount(context.db, found.row);
  if (!can(context.actor, 'desk.read')) for (const finding of findings) delete finding.box;
  return { ...found.summary, numbers: found.row.numbers, findings };
}
