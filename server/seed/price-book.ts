import type { RentalTerms } from '#shared/rules/records/rental-terms.ts';
import { ratesAt } from '#shared/rules/records/tax-rates.ts';
import { zipOf } from '#shared/rules/records/zip-code.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import type { Db } from '../db/connection.ts';
import { fees } from '../db/schema/fees.ts';
import { materials } from '../db/schema/materials.ts';
import { prices } from '../db/schema/prices.ts';
import { taxes, taxRates } from '../db/schema/taxes.ts';
import { feesByRule } from '../features/records/fees/index.ts';
import { findMaterial } from '../features/records/materials/index.ts';
import { readTaxBook } from '../features/records/taxes/index.ts';
import * as madeUp from './made-up.ts';

function addPrice(db: Db, size: string, terms: RentalTerms, materialId?: number) {
  db.insert(prices)
    .values({ size, sizeKey: nameKey(size), materialId, terms })
    .onConflictDoNothing()
    .run();
}

function addMaterial(db: Db, material: madeUp.Material) {
  const { name, sizes, termsBySize = {} } = material;
  const { id } =
    findMaterial(db, name) ??
    db
      .insert(materials)
      .values({ name, nameKey: nameKey(name), sizes })
      .returning()
      .get();
  for (const [size, terms] of Object.entries(termsBySize)) addPrice(db, size, terms, id);
  return { ...material, id };
}

function addTax(db: Db, { name, ...rate }: (typeof madeUp.taxes)[number]) {
  const added = db
    .insert(taxes)
    .values({ name, nameKey: nameKey(name) })
    .onConflictDoNothing()
    .returning()
    .all();
  for (const { id } of added)
    db.insert(taxRates)
      .values({ taxId: id, ...rate })
      .run();
}

/** Writes the prices, materials, fees and taxes, and gives what the jobs need of them. */
export function seedPriceBook(db: Db) {
  for (const { size, terms } of madeUp.boxSizes) addPrice(db, size, terms);
  for (const [service, terms] of Object.entries(madeUp.boxlessTerms)) addPrice(db, service, terms);
  for (const tax of madeUp.taxes) addTax(db, tax);
  db.insert(fees).values(madeUp.feesByRule).run();

  const taxBook = readTaxBook(db);
  const zips = madeUp.towns.map(({ name }) => zipOf(name));
  return {
    materials: madeUp.materials.map((material) => addMaterial(db, material)),
    feesByHand: db.insert(fees).values(madeUp.feesByHand).returning().all(),
    zones: new Map(zips.map((zip) => [zip, { fees: feesByRule(db, zip), taxes: ratesAt(taxBook, { zip }) }])),
  };
}
export type SeededPriceBook = ReturnType<typeof seedPriceBook>;
