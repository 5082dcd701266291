import type { TFunction } from 'i18next';
import type { RowOutcome } from '#shared/schemas/upkeep/imports.ts';
import type { Context } from '#server/context.ts';
import type { Remark } from '../rows/row-reader.ts';
import type { CustomerBook } from './customer-book.ts';

export type ImportTarget = { context: Context; book: CustomerBook; importId: number | null; isOwnExport: boolean };

export type Placed = {
  outcome: RowOutcome;
  warnings: Remark[];
  describe: (t: TFunction) => { title: string; details: (string | null | undefined)[] };
};

/** Decides what becomes of one row and, outside a preview, saves it. It throws a `RowProblem` only before it writes. */
export type PlaceRow<Draft> = (draft: Draft) => Placed;
