import { isNull } from 'drizzle-orm';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import type { Db } from '#server/db/connection.ts';
import { dumpSites } from '#server/db/schema/dump-sites.ts';
import { listUsers } from '#server/features/platform/users/index.ts';
import { listSizes } from '#server/features/records/prices/index.ts';
import { inYards } from '../rows/read-cells.ts';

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
    findDriver: finderOf(listUsers(db, 'driver')),
    findDumpSite: finderOf(db.select().from(dumpSites).where(isNull(dumpSites.deletedAt)).all()),
    findSize: (typed: string) =>
      (
        sizes.find((known) => known.sizeKey === sizeKey(typed)) ??
        sizes.find(({ size }) => inYards(size) === inYards(typed))
      )?.size,
  };
}
