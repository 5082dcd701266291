// The name and price that an extra takes from its fee.
import { invalidField } from '#shared/errors.ts';
import type { Extra, Fee } from '#shared/rules/records/fees.ts';
import type { Db } from '#server/db/connection.ts';
import { findLiveFee } from './find-fees.ts';

/** A desk may add any fee by hand, also one whose rule missed the job. */
export function requireFeeToAdd(db: Db, feeId: number | null | undefined, field: string): Fee {
  if (!feeId) throw invalidField(field, 'validation.required');
  const fee = findLiveFee(db, feeId);
  if (!fee) throw invalidField(field, 'errors.fee_not_found');
  return { feeId, name: fee.name, cents: fee.cents, percent: fee.percent };
}

/**
 * All of a job's extras, once `booked` has taken the place of those that were booked. It writes nothing.
 * A fee that the job already has keeps its id and price, even if it has been removed since.
 */
export function withBookedExtras(
  db: Db,
  booked: { feeId: number; quantity: number }[] | undefined,
  present: Extra[] = [],
): Extra[] {
  if (!booked) return present;
  const unclaimed = Map.groupBy(
    present.filter(({ isBooked }) => isBooked),
    ({ feeId }) => feeId,
  );
  const wanted = booked.map(({ feeId, quantity }, index): Extra => {
    const fee = unclaimed.get(feeId)?.shift() ?? requireFeeToAdd(db, feeId, `extras.${index}.feeId`);
    return { ...fee, quantity, isBooked: true };
  });
  // In the order in which they would be stored.
  const position = ({ id }: Extra) => id ?? Number.MAX_SAFE_INTEGER;
  const all = [...present.filter(({ isBooked }) => !isBooked), ...wanted];
  return all.toSorted((first, second) => position(first) - position(second));
}
