import { inArray, or } from 'drizzle-orm';
import { containerKey, looseContainerKey } from '#shared/rules/work/container-numbers.ts';
import type { Db } from '#server/db/connection.ts';
import { containers, formerNumbers } from '#server/db/schema/containers.ts';
import { containerRecords } from '#server/features/work/containers/index.ts';

const KIND_WORD = /^(box|can|container|dumpster|caja|contenedor)\s*(no\b|n\.?º|number|n[uú]mero)?/i;

/** The boxes that go by a typed number, such as `20-07`, `#2007`, `20 7` or `box 20-07`, and then those that once did. */
export function boxesNumbered(db: Db, typed: string) {
  const spellings = [typed, typed.replace(KIND_WORD, '')];
  const keys = spellings.map(containerKey);
  const isNamed = (table: typeof containers | typeof formerNumbers) =>
    or(inArray(table.numberKey, keys), inArray(table.looseKey, spellings.map(looseContainerKey)));
  const renumbered = db.select({ id: formerNumbers.containerId }).from(formerNumbers).where(isNamed(formerNumbers));
  const isExact = ({ number }: { number: string }) => Number(keys.includes(containerKey(number)));
  return containerRecords(db, or(isNamed(containers), inArray(containers.id, renumbered))).sort(
    (first, second) => isExact(second) - isExact(first),
  );
}
