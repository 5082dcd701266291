import { isDeepStrictEqual } from 'node:util';

/** Drops the fields that were not sent, so that spreading the rest over a row leaves those as they are. */
export function sentFields<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;
}

export const sentOrKept = <Value>(sent: Value | undefined, kept: Value | undefined) =>
  sent === undefined ? kept : sent;

/** The fields of `wanted` that differ from the row, with their old and new values. Undefined when none does. */
export function differences<Row extends object>(row: Row, wanted: Partial<Row>) {
  const before: Partial<Row> = {};
  const after: Partial<Row> = {};
  for (const field in wanted) {
    if (wanted[field] === undefined || isDeepStrictEqual(wanted[field], row[field])) continue;
    before[field] = row[field];
    after[field] = wanted[field];
  }
  return Object.keys(after).length > 0 ? { before, after } : undefined;
}
