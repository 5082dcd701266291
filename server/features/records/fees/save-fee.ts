import { eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { FeeChanges, FeeInput } from '#shared/schemas/records/fees.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import type { Db } from '#server/db/connection.ts';
import { fees, type FeeRow } from '#server/db/schema/fees.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findLiveFee } from './find-fees.ts';

function requireFee(db: Db, id: number) {
  const fee = findLiveFee(db, id);
  if (!fee) throw new AppError('fee_not_found');
  return fee;
}

/** A fee has one figure and at most one rule, so each that is sent clears its other. ZIP codes narrow "always". */
function toColumns({ name, amount, percent, always, zips }: FeeChanges): Partial<FeeRow> {
  const figure = (amount ?? percent) != null && { cents: amount ?? null, percent: percent ?? null };
  const rule = zips ? { always: false, zips } : { always, zips: always ? null : zips };
  return { name, ...figure, ...rule };
}

export function createFee(context: Context, input: FeeInput) {
  const columns = { ...toColumns(input), name: input.name };
  const fee = context.db.insert(fees).values(columns).returning().get();
  recordEvent(context, { entity: 'fee', entityId: fee.id, kind: 'created', after: columns });
  return fee;
}

/** Jobs keep the name and price that they were given. */
export function updateFee(context: Context, id: number, input: FeeChanges) {
  const fee = requireFee(context.db, id);
  const changed = differences(fee, toColumns(input));
  if (!changed) return fee;
  context.db.update(fees).set(changed.after).where(eq(fees.id, id)).run();
  recordEvent(context, { entity: 'fee', entityId: id, kind: 'updated', ...changed });
  return { ...fee, ...changed.after };
}

export function deleteFee(context: Context, id: number) {
  const { name } = requireFee(context.db, id);
  context.db.update(fees).set({ deletedAt: context.now.toISOString() }).where(eq(fees.id, id)).run();
  recordEvent(context, { entity: 'fee', entityId: id, kind: 'deleted', before: { name } });
}
