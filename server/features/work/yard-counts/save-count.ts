import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { uniqBy } from 'es-toolkit';
import { invalidField } from '#shared/errors.ts';
import { containerKey } from '#shared/rules/work/container-numbers.ts';
import { line } from '#shared/schemas/fields.ts';
import type { YardCountInput } from '#shared/schemas/work/yard-counts.ts';
import { MAX_NUMBER_LENGTH } from '#shared/values/container-kinds.ts';
import { earliestOf } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { yardCounts } from '#server/db/schema/yard-counts.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireOwnWork } from '#server/features/platform/users/index.ts';
import { findContainer } from '#server/features/work/containers/index.ts';
import { whenItHappened } from '#server/features/work/jobs/index.ts';

function readNumbers({ db }: Context, text: string) {
  const typed = text.split('\n').map((each) => each.trim());
  const tooLong = typed.find((number) => number.length > MAX_NUMBER_LENGTH)?.slice(0, MAX_NUMBER_LENGTH);
  if (tooLong) throw invalidField('numbers', { key: 'yardCounts.problems.tooLong', values: { number: tooLong } });
  const numbers = typed.filter(containerKey).map((number) => findContainer(db, number)?.number ?? line.parse(number));
  if (numbers.length === 0) throw invalidField('numbers', 'yardCounts.problems.noNumbers');
  return uniqBy(numbers, containerKey);
}

export function saveCount(context: Context, input: YardCountInput) {
  const { db, actor, now } = context;
  requireOwnWork(context, input);
  const uuid = input.uuid ?? randomUUID();
  const known = db.select().from(yardCounts).where(eq(yardCounts.uuid, uuid)).get();
  if (known) return known;

  // A phone's clock may run fast, and a cure is dated at the count.
  const finishedAt = earliestOf(whenItHappened(context, input.occurredAt), now.toISOString());
  const startedAt = earliestOf(whenItHappened(context, input.startedAt), finishedAt);
  const row = { uuid, countedById: actor.id, startedAt, finishedAt, numbers: readNumbers(context, input.numbers) };
  const count = db.insert(yardCounts).values(row).returning().get();
  recordEvent(context, {
    entity: 'inventory',
    entityId: null,
    kind: 'yard-counted',
    after: { uuid },
    occurredAt: finishedAt,
  });
  return count;
}
