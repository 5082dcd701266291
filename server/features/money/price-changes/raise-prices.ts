import { createHash } from 'node:crypto';
import { AppError, invalidField } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import { areSameTerms, carriedRaise, raisableTerms, raisedTerms } from '#shared/rules/records/price-changes.ts';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import type { RaiseInput, RaiseRecord } from '#shared/schemas/money/price-changes.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { PriceRow } from '#server/db/schema/prices.ts';
import { requireMaterial } from '#server/features/records/materials/index.ts';
import { savePrice, selectPrices, showTerms, toNamedRecord } from '#server/features/records/prices/index.ts';
import { applyTo, showReach } from './apply-prices.ts';
import { findBookedWork } from './booked-work.ts';

/** The entries that a raise changes, each with its new terms. */
function planRaise(db: Db, input: RaiseInput) {
  const sizeKeys = new Set(input.sizes.map(sizeKey));
  const materialId = input.material ? requireMaterial(db, input.material).id : undefined;
  const isChosen = (row: PriceRow) =>
    (input.whose === 'all' || (input.whose === 'standard') === (row.customerId === null)) &&
    (sizeKeys.size === 0 || sizeKeys.has(row.sizeKey)) &&
    (materialId === undefined || row.materialId === materialId);

  const raises = selectPrices(db)
    .filter(({ row }) => isChosen(row))
    .map((listed) => ({ ...listed, terms: raisedTerms(listed.row.terms, input) }))
    .filter(({ row, terms }) => !areSameTerms(row.terms, terms));
  if (raises.some(({ terms }) => input.terms.some((name) => (terms[raisableTerms[name]] ?? 0) > limits.amountCents))) {
    throw invalidField(input.amount ? 'amount' : 'percent', 'validation.amountTooBig');
  }
  return raises;
}
type Raises = ReturnType<typeof planRaise>;

const tokenOf = (raises: Raises) =>
  createHash('sha256')
    .update(JSON.stringify(raises.map(({ row, terms }) => [row.id, row.terms, terms])))
    .digest('base64url');

function workOnRaises(context: Context, raises: Raises, from: RaiseInput['from']) {
  const entries = raises.map(({ row, terms }) => ({ ...row, newTerms: carriedRaise(row.terms, terms) }));
  return from ? findBookedWork(context, entries, from) : null;
}

const showRaises = (raises: Raises) => ({
  token: tokenOf(raises),
  count: raises.length,
  prices: raises
    .slice(0, limits.listRows)
    .map(({ terms, ...listed }) => ({ ...toNamedRecord(listed), raised: showTerms(terms) })),
});

export function previewRaise(context: Context, input: RaiseInput): RaiseRecord {
  const raises = planRaise(context.db, input);
  const work = workOnRaises(context, raises, input.from);
  return { ...showRaises(raises), reach: work && showReach(context.db, work) };
}

export function raisePrices(context: Context, { token, ...input }: RaiseInput & { token: string }): RaiseRecord {
  const raises = planRaise(context.db, input);
  if (token !== tokenOf(raises)) throw new AppError('stale_version', { reason: 'priceChanges.changedSincePreview' });

  for (const { row, terms } of raises) savePrice(context, row, terms);
  const work = workOnRaises(context, raises, input.from);
  return { ...showRaises(raises), reach: work && showReach(context.db, applyTo(context, work)) };
}
