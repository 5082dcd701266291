import { eq } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { findByNumber } from '#shared/rules/work/container-numbers.ts';
import type { CureInput, Finding } from '#shared/schemas/work/yard-counts.ts';
import { curesOf } from '#shared/values/yard-count-kinds.ts';
import type { Context } from '#server/context.ts';
import { yardCounts, type YardCountRow } from '#server/db/schema/yard-counts.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { addContainer, containerIdAt, moveContainer } from '#server/features/work/containers/index.ts';
import { judgeCount } from './judge-count.ts';

function apply(context: Context, count: YardCountRow, { kind, number, box }: Finding, { cure, size }: CureInput) {
  const { db } = context;
  const setNumbers = (numbers: string[]) =>
    db.update(yardCounts).set({ numbers }).where(eq(yardCounts.id, count.id)).run();

  if (cure === 'strike') {
    const isIt = (seen: string) => (box ? containerIdAt(db, seen, count.finishedAt) === box.id : seen === number);
    setNumbers(count.numbers.filter((seen) => !isIt(seen)));
  } else if (!box) {
    if (!size) throw invalidField('size', 'yardCounts.problems.needsSize');
    addContainer(context, { number, size });
  } else if (kind === 'missing' && cure === 'in-yard') {
    // It was overlooked. A move would empty a loaded box, and end the wait of one that has long stood idle.
    setNumbers([...count.numbers, number]);
  } else {
    // Dated at the count, so that a later job whose completion is still on a phone has the last word.
    moveContainer(context, box.id, { status: cure === 'retire' ? 'retired' : 'yard', at: count.finishedAt });
  }
}

/** Refused once the finding has gone: another desk has cured it, or a late completion has explained it. */
export function cureFinding(context: Context, count: YardCountRow, input: CureInput) {
  const { number, cure } = input;
  const open = judgeCount(context.db, count).filter(({ isSettled }) => !isSettled);
  const finding = findByNumber(open, number);
  if (!finding)
    throw new AppError('conflict', { reason: { key: 'yardCounts.problems.noLongerOpen', values: { number } } });
  if (!curesOf[finding.kind].includes(cure)) throw invalidField('cure', 'yardCounts.problems.wrongCure');
  apply(context, count, finding, input);
  recordEvent(context, {
    entity: 'inventory',
    entityId: null,
    kind: 'count-cured',
    after: { uuid: count.uuid, number, cure },
  });
}
