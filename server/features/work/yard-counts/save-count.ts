import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { YardCountInput } from '#shared/schemas/work/yard-counts.ts';
import type { Context } from '#server/context.ts';
import { yardCounts } from '#server/db/schema/yard-counts.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireOwnWork } from '#server/features/platform/users/index.ts';
import { whenItHappened } from '#server/features/work/jobs/index.ts';

export function saveCount(context: Context, input: YardCountInput) {
  const { db, actor } = context;
  requireOwnWork(context, input);
  const uuid = input.uuid ?? randomUUID();
  const known = db.select().from(yardCounts).where(eq(yardCounts.uuid, uuid)).get();
  if (known) return known;

  const finishedAt = whenItHappened(context, input.occurredAt);
  const began = input.startedAt ? whenItHappened(context, input.startedAt) : finishedAt;
  const startedAt = began < finishedAt ? began : finishedAt;
  const numbers = [...new Set(input.numbers.split('\n'))].filter(Boolean);
  const count = db
    .insert(yardCounts)
    .values({ uuid, countedById: actor.id, startedAt, finishedAt, numbers })
    .returning()
    .get();
  recordEvent(context, {
    entity: 'inventory',
    entityId: null,
    kind: 'yard-counted',
    after: { uuid },
    occurredAt: finishedAt,
  });
  return count;
}
