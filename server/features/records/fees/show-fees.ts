import { can } from '#shared/permissions.ts';
import { isAddedByHand } from '#shared/rules/records/fees.ts';
import type { FeeRecord } from '#shared/schemas/records/fees.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { FeeRow } from '#server/db/schema/fees.ts';
import { findLiveFee, liveFees } from './find-fees.ts';

export function feeView({ id, name, cents, percent, always, zips }: FeeRow, withPrice = true): FeeRecord {
  return { id, name, ...(withPrice && { amount: toAmount(cents), percent }), always, zips };
}

export function showFee(db: Db, id: number) {
  const fee = findLiveFee(db, id);
  return fee && feeView(fee);
}

const feesByName = (db: Db) => liveFees(db).toSorted((first, second) => first.name.localeCompare(second.name));

/** What a driver may add to a job. */
export function feesForDrivers(db: Db, { withPrices }: { withPrices: boolean }) {
  return feesByName(db)
    .filter(isAddedByHand)
    .map((fee) => feeView(fee, withPrices));
}

export function listFees({ db, actor }: Context) {
  if (!can(actor, 'desk.read')) return feesForDrivers(db, { withPrices: false });
  return feesByName(db).map((fee) => feeView(fee));
}
