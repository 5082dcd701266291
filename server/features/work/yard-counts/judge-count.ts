import { sql } from 'drizzle-orm';
import { byNumber, looseContainerKey } from '#shared/rules/work/container-numbers.ts';
import { findingFor, judgeBox } from '#shared/rules/work/yard-count.ts';
import type { Container } from '#shared/schemas/work/containers.ts';
import type { Finding } from '#shared/schemas/work/yard-counts.ts';
import { findingKinds } from '#shared/values/yard-count-kinds.ts';
import type { Db } from '#server/db/connection.ts';
import { yardCounts, type YardCountRow } from '#server/db/schema/yard-counts.ts';
import { containerIdAt, containerRecords, movesAround } from '#server/features/work/containers/index.ts';

/** `20-41` is likely the size of `20-01` to `20-40`. Between two sizes, nothing is guessed. */
function sizesByRun(boxes: Container[]) {
  const runs = Map.groupBy(boxes, ({ number }) => runOf(number));
  return new Map(
    [...runs].map(([run, [first, ...rest]]) => [
      run,
      rest.every(({ size }) => size === first?.size) ? first?.size : null,
    ]),
  );
}

const runOf = (number: string) => looseContainerKey(number).replace(/\d+$/, '');

function idsSeenLater(db: Db, { id, finishedAt }: YardCountRow) {
  const rows = db.all<{ number: string; at: string }>(sql`
    select seen.value as number, max(${yardCounts.finishedAt}) as at from ${yardCounts}, json_each(${yardCounts.numbers}) as seen
    where ${yardCounts.finishedAt} >= ${finishedAt} and ${yardCounts.id} <> ${id} group by seen.value`);
  return new Set(rows.map(({ number, at }) => containerIdAt(db, number, at)));
}

/** Against where each box was during the walk, as far as is known now. */
export function judgeCount(db: Db, count: YardCountRow): Finding[] {
  const boxes = containerRecords(db);
  const seen = count.numbers.map((number) => ({ number, id: containerIdAt(db, number, count.finishedAt) }));
  const seenIds = new Set(seen.map(({ id }) => id));
  const seenLater = idsSeenLater(db, count);

  function judge(box: Container) {
    const isSeen = seenIds.has(box.id);
    if (!isSeen && box.createdAt > count.finishedAt) return undefined;
    if (box.movedAt && box.movedAt >= count.startedAt)
      return judgeBox(count, movesAround(db, box.id, count.startedAt), isSeen);
    const kind = findingFor(box.status, isSeen);
    return kind && { kind, isSettled: false };
  }

  const listed = boxes.flatMap((box) => {
    const found = judge(box);
    if (!found) return [];
    const isSettled = found.isSettled || (found.kind === 'missing' && seenLater.has(box.id));
    return { kind: found.kind, isSettled, number: box.number, size: box.size, box };
  });
  const sizes = sizesByRun(boxes);
  const unknown = seen
    .filter(({ id }) => id === null)
    .map(({ number }) => ({
      kind: 'unknown' as const,
      isSettled: false,
      number,
      size: sizes.get(runOf(number)) ?? null,
    }));
  return [...listed, ...unknown.sort(byNumber)].sort(
    (first, second) => findingKinds.indexOf(first.kind) - findingKinds.indexOf(second.kind),
  );
}
