import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { ErrorCode } from '#shared/errors.ts';
import type { Context } from './context.ts';
import type { Db } from './db/connection.ts';

/** What the rest of the product must know about a table. A test fails on a table or column that has not said. */
export type TableRule = {
  table: SQLiteTable;
  /** Whether the archive of everything holds it. Never for secrets. */
  isArchived: boolean;
  /** For a table whose rows name a customer or a site. */
  customer?: CustomerRule;
};

export type CustomerRule = {
  customerColumns: SQLiteColumn[];
  siteColumns: SQLiteColumn[];
  /** Gives the duplicate's rows to the customer who remains. */
  merge: (context: Context, merge: CustomerMerge) => void;
  /**
   * When two sites of one customer are merged, `siteColumns` are pointed at the one that remains.
   * This runs first, for a table that needs more than that. `fromId` and `toId` are then the same.
   */
  mergeSites?: (context: Context, merge: CustomerMerge) => void;
  /** The rows that keep a customer from being deleted or, given `siteId`, one of its sites. */
  blocksDelete: false | { error: ErrorCode; when: (db: Db, customerId: number, siteId?: number) => boolean };
  /**
   * Whether a row is somebody's work, which keeps an imported customer or site from being taken back.
   * `unless` is SQL that holds when the import `@importId` itself made the row `other`.
   * With `false`, the rows must let them go: no foreign key, or one that cascades.
   */
  blocksUndo: boolean | { unless: string };
};

export type CustomerMerge = {
  fromId: number;
  toId: number;
  /** Each site of the duplicate at an address that both had, and the remaining customer's site there. */
  foldedSites: Map<number, number>;
};

export const customerRules = (tables: TableRule[]) =>
  tables.flatMap(({ table, customer }) => (customer ? [{ table, ...customer }] : []));

export const siteAfter = ({ foldedSites }: CustomerMerge, id: number | null | undefined) =>
  id ? (foldedSites.get(id) ?? id) : id;
