import type { TFunction } from 'i18next';
import type { Context } from '#server/context.ts';
import type { Origin } from '../rows/origins.ts';
import type { Remark } from '../rows/remark.ts';
import type { CustomerBook } from './customer-book.ts';

export type ImportTarget = { context: Context; book: CustomerBook; importId: number | null; isOwnExport: boolean };

export type Outcome = { outcome: 'created' | 'site-added' } | { outcome: 'skipped'; reason: Remark };

/** What became of one customer or job. */
export type Placed = Outcome & {
  warnings: Remark[];
  describe: (t: TFunction) => { title: string; details: (string | null | undefined)[] };
};

/** Decides what becomes of one row and, outside a preview, saves it. It throws a `RowProblem` only before it writes. */
export type PlaceRow<Draft> = (draft: Draft, origin: Origin) => Placed[];
