import { isNull } from 'drizzle-orm';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import type { Db } from '#server/db/connection.ts';
import { dumpSites } from '#server/db/schema/dump-sites.ts';
import { listDrivers } from '#server/features/platform/users/index.ts';
import { materialsById } from '#server/features/records/materials/index.ts';
import { listSizes } from '#server/features/records/prices/index.ts';
import { readTaxBook } from '#server/features/records/taxes/index.ts';
import { inYards } from '../rows/read-cells.ts';
import { RowProblem } from '../rows/remark.ts';

/** By the whole name, or by a first name that only one of them has. */
function finderOf<Row extends { name: string }>(rows: Row[]) {
  const keyed = rows.map((row) => ({ row, key: nameKey(row.name) }));
  return (name: string) => {
    const wanted = nameKey(name);
    const starting = keyed.filter(({ key }) => key.startsWith(`${wanted} `));
    return (keyed.find(({ key }) => key === wanted) ?? (starting.length === 1 ? starting[0] : undefined))?.row;
  };
}

/** Finds the company's own drivers, dump sites and sizes from the way a file spells them. */
export function companyNames(db: Db) {
  const sizes = listSizes(db);
  return {
    findDriver: finderOf(listDrivers(db)),
    findDumpSite: finderOf(db.select().from(dumpSites).where(isNull(dumpSites.deletedAt)).all()),
    findSize: (typed: string) =>
      (
        sizes.find((known) => known.sizeKey === sizeKey(typed)) ??
        sizes.find(({ size }) => inYards(size) === inYards(typed))
      )?.size,
  };
}

/** A material sets a price, so one that is misspelt stops its row. A company that has none has no use for the column. */
export function materialFinder(db: Db) {
  const all = [...materialsById(db).values()];
  const present = all.filter(({ deletedAt }) => !deletedAt);
  return (field: 'material' | 'loadMaterial', cell: string | null) => {
    if (cell === null) return undefined;
    const key = nameKey(cell);
    // History keeps the names of those that were removed.
    const material = [...present, ...all].find((known) => known.nameKey === key);
    if (material || present.length === 0) return material;
    const names = present.map(({ name }) => name).join(', ');
    throw new RowProblem({ key: 'imports.problems.unknownMaterial', field, cell, values: { names } });
  };
}

/** Gives the ids as a site keeps them: each once, and in order. */
export function taxFinder(db: Db) {
  const byName = new Map(readTaxBook(db).map(({ name, taxId }) => [nameKey(name), taxId]));
  function idOf(name: string) {
    const id = byName.get(nameKey(name));
    if (!id) throw new RowProblem({ key: 'imports.problems.unknownTax', field: 'siteTaxes', values: { name } });
    return id;
  }
  return (names: string[]) => [...new Set(names.map(idOf))].toSorted((first, second) => first - second);
}
