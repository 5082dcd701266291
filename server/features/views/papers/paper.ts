// An invoice, credit note or statement in words. It is plain data, so that a worker can lay it out.
import type { Language } from '#shared/texts.ts';
import type { Letterhead } from '#server/db/schema/books.ts';

export type Labelled = { label: string; value: string };

/** Without a `width`, a column takes what the others leave. A table has one such. */
export type Column = { heading: string; width?: number; isFigure?: boolean };

/** `remark` follows the text of the widest column, in grey. A `detail` belongs to the row above it. */
export type Row = { cells: string[]; remark?: string; look?: 'lead' | 'detail' };

export type Table = {
  title?: string;
  /** Opposite the title. */
  aside?: string;
  columns: Column[];
  /** The rows of a block stay on one page. */
  blocks: Row[][];
  sum?: Labelled;
};

export type Total = Labelled & { look?: 'sum' | 'final' };

/** `picture` is a key of the print's pictures. */
export type Ticket = { caption: string; picture: string | null };

export type Paper = {
  language: Language;
  title: string;
  company: Letterhead;
  logo: string | null;
  recipient: { label: string; name: string; address: string | null };
  facts: Labelled[];
  /** The one figure that the reader looks for. */
  headline: Labelled;
  remitTo?: { label: string; name: string | null; address: string };
  /** `mark` goes across every page. */
  voided?: { mark: string; notice: string };
  tables: Table[];
  /** Figures side by side, above the totals. */
  strip?: Labelled[];
  totals: Total[];
  notes: string[];
  tickets?: { title: string; photos: Ticket[]; missing: string };
};

/** JPEGs, by their file's hash. One that could not be had is left out. */
export type Pictures = Map<string, Uint8Array>;

/** One PDF. */
export type Print = { title: string; papers: Paper[]; pictures: Pictures };
