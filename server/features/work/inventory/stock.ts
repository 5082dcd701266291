import { eq } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { pricedServices, sizeKey } from '#shared/rules/records/rental-terms.ts';
import type { InventoryItem, InventorySummary } from '#shared/schemas/work/inventory.ts';
import type { Context } from '#server/context.ts';
import { containerSizes } from '#server/db/schema/inventory.ts';
import { prices } from '#server/db/schema/prices.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findSize } from '#server/features/records/prices/index.ts';
import { summariseOverdue } from './deployments.ts';
import { countHeldBoxes, freeOf, ownedSizes } from './held-boxes.ts';
import { countDeployed, countDeployedBySize } from './standing-boxes.ts';

export function listStock(context: Context): InventoryItem[] {
  const deployedBySize = countDeployedBySize(context);
  return ownedSizes(context.db).map(({ sizeKey: key, ...item }) => {
    const deployed = deployedBySize.get(key) ?? 0;
    return { ...item, deployed, available: freeOf(item, deployed) };
  });
}

export function summariseStock(context: Context): InventorySummary {
  const heldOf = countHeldBoxes(context.db);
  const totalCount = ownedSizes(context.db, heldOf).reduce((total, item) => total + item.totalCount, 0);
  const counts = { totalCount, ...heldOf() };
  const deployed = countDeployed(context);
  return { ...counts, deployed, available: freeOf(counts, deployed), ...summariseOverdue(context) };
}

function requireStock(context: Context, size: string) {
  const item = listStock(context).find((each) => sizeKey(each.size) === sizeKey(size));
  if (!item) throw new AppError('size_not_found');
  return item;
}

/** Boxes come and go all day, which is no clash with an edit of the total. */
export const editedTotal = (context: Context, size: string) => ({ totalCount: requireStock(context, size).totalCount });

export function addSize(context: Context, input: { size: string; totalCount: number }) {
  const key = sizeKey(input.size);
  if (findSize(context.db, input.size)) throw new AppError('size_taken', { fields: { size: 'errors.size_taken' } });
  if (pricedServices.some((service) => sizeKey(service) === key)) throw invalidField('size', 'inventory.sizeIsService');

  const { id } = context.db
    .insert(containerSizes)
    .values({ ...input, sizeKey: key })
    .returning()
    .get();
  recordEvent(context, { entity: 'inventory', entityId: id, kind: 'size-added', after: input });
  return requireStock(context, input.size);
}

function storeTotal(context: Context, item: { id: number; totalCount: number }, totalCount: number) {
  context.db.update(containerSizes).set({ totalCount }).where(eq(containerSizes.id, item.id)).run();
  const change = { before: { totalCount: item.totalCount }, after: { totalCount } };
  recordEvent(context, { entity: 'inventory', entityId: item.id, kind: 'total-changed', ...change });
}

export function setTotal(context: Context, size: string, totalCount: number): InventoryItem {
  const item = requireStock(context, size);
  if (totalCount < item.numbered) {
    throw invalidField('totalCount', {
      key: 'containers.problems.totalBelowNumbered',
      values: { numbered: item.numbered },
    });
  }
  storeTotal(context, item, totalCount);
  return requireStock(context, size);
}

/** For a numbered box that is retired, or brought back. A size that nobody has counted stays so. */
export function adjustTotal(context: Context, size: string, change: number) {
  const stored = findSize(context.db, size);
  if (stored?.totalCount) storeTotal(context, stored, stored.totalCount + change);
}

/** Jobs hold their size as text, so history is not touched. */
export function removeSize(context: Context, size: string) {
  const { deployed, available, ...item } = requireStock(context, size);
  if (deployed > 0) throw new AppError('conflict', { reason: 'inventory.sizeInUse' });
  if (item.numbered > 0) throw new AppError('conflict', { reason: 'containers.problems.sizeHasNumbers' });
  context.db.delete(containerSizes).where(eq(containerSizes.id, item.id)).run();
  context.db
    .delete(prices)
    .where(eq(prices.sizeKey, sizeKey(size)))
    .run();
  recordEvent(context, { entity: 'inventory', entityId: item.id, kind: 'size-removed', before: item });
}
