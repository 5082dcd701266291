import { eq, inArray, isNull, and } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { numberRange } from '#shared/rules/work/container-numbers.ts';
import {
  MAX_RANGE,
  type ContainerChanges,
  type ContainerInput,
  type RangeInput,
} from '#shared/schemas/work/containers.ts';
import { MAX_NUMBER_LENGTH } from '#shared/values/container-kinds.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import type { Db } from '#server/db/connection.ts';
import { containerMoves, containers, formerNumbers } from '#server/db/schema/containers.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findSize } from '#server/features/records/prices/index.ts';
import { containerRecords, findContainer, keysOf, requireContainer, showContainer } from './find-containers.ts';
import { followNumbers } from './follow-job.ts';
import { requirePlace } from './hand-moves.ts';
import { storePlace, THE_START } from './place.ts';

type NewContainer = ContainerInput & { importId?: number };

function sizeColumns(db: Db, typed: string) {
  const found = findSize(db, typed);
  if (!found) throw invalidField('size', 'errors.size_not_found');
  return { size: found.size, sizeKey: found.sizeKey };
}

function requireFreeNumber(db: Db, number: string, ownId?: number) {
  const bearer = db
    .select()
    .from(containers)
    .where(eq(containers.numberKey, keysOf(number).numberKey))
    .get();
  if (!bearer || bearer.id === ownId) return;
  const reason = { key: 'containers.problems.numberTaken', values: { number: bearer.number } } as const;
  throw new AppError('conflict', { reason, fields: { number: reason } });
}

function insertContainer(context: Context, { number, size, notes, status, siteId, importId }: NewContainer) {
  const { db, now } = context;
  requireFreeNumber(db, number);
  const place = requirePlace(db, { status: status ?? (siteId ? 'on-site' : 'yard'), siteId });
  const row = { number, ...keysOf(number), ...sizeColumns(db, size), notes, importId, createdAt: now.toISOString() };
  const { id } = db.insert(containers).values(row).returning().get();
  if (place.status !== 'yard') {
    db.insert(containerMoves)
      .values({ containerId: id, source: 'start', at: THE_START, ...place })
      .run();
    storePlace(db, id);
  }
  recordEvent(context, { entity: 'inventory', entityId: id, kind: 'container-created', after: { ...row, ...place } });
  return id;
}

/** Jobs that already named its number count from now on. */
export function addContainer(context: Context, input: NewContainer) {
  const id = insertContainer(context, input);
  followNumbers(context, [input.number]);
  return showContainer(context.db, id);
}

export function addRange(context: Context, { from, to, size }: RangeInput) {
  const { db } = context;
  sizeColumns(db, size);
  const range = numberRange(from, to);
  if (!range || range.numberAt(range.count - 1).length > MAX_NUMBER_LENGTH) {
    throw invalidField('to', 'containers.problems.notARange');
  }
  if (range.count > MAX_RANGE) {
    throw invalidField('to', { key: 'containers.problems.rangeTooLong', values: { limit: MAX_RANGE } });
  }
  const numbers = Array.from({ length: range.count }, (_, index) => range.numberAt(index));
  // `20-1` to `20-9` are no new boxes beside `20-01` to `20-09`.
  const listed = numbers.map((number) => findContainer(db, number));
  const existing = listed.flatMap((container) => container?.number ?? []);
  const ids = numbers.filter((_, index) => !listed[index]).map((number) => insertContainer(context, { number, size }));
  followNumbers(context, numbers);
  return { added: containerRecords(db, inArray(containers.id, ids)), existing };
}

/** Boxes move all day, which is no clash with an edit of what they are. */
export function editedContainer(db: Db, id: number) {
  const { number, size, notes } = requireContainer(db, id);
  return { number, size, notes };
}

export function updateContainer(context: Context, id: number, { number, size, notes }: ContainerChanges) {
  const { db, now } = context;
  const container = requireContainer(db, id);
  if (number) requireFreeNumber(db, number, id);
  const changed = differences(container, {
    ...(number && { number, ...keysOf(number) }),
    ...(size && size !== container.size && sizeColumns(db, size)),
    notes,
  });
  if (!changed) return showContainer(db, id);

  db.update(containers).set(changed.after).where(eq(containers.id, id)).run();
  recordEvent(context, { entity: 'inventory', entityId: id, kind: 'container-updated', ...changed });
  if (changed.after.number) {
    db.insert(formerNumbers)
      .values({ containerId: id, number: container.number, ...keysOf(container.number), until: now.toISOString() })
      .run();
    followNumbers(context, [container.number, changed.after.number]);
  }
  return showContainer(db, id);
}

/** Its jobs keep the number as it was typed, so adding the box again brings their moves back. */
export function deleteContainer(context: Context, id: number) {
  const { db } = context;
  const container = requireContainer(db, id);
  const isItsMove = eq(containerMoves.containerId, id);
  const moves = db
    .delete(containerMoves)
    .where(and(isItsMove, isNull(containerMoves.jobId)))
    .returning()
    .all();
  const orphans = db
    .update(containerMoves)
    .set({ containerId: null, surprise: null })
    .where(isItsMove)
    .returning()
    .all();
  db.delete(containers).where(eq(containers.id, id)).run();
  recordEvent(context, {
    entity: 'inventory',
    entityId: id,
    kind: 'container-deleted',
    before: { ...container, moves },
  });
  followNumbers(context, [container.number, ...new Set(orphans.flatMap(({ number }) => number ?? []))]);
}
