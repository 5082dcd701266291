import { AppError } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import type { TextEncoding } from '#shared/schemas/upkeep/imports.ts';
import type { TextKey, TextValues } from '#shared/texts.ts';
import { isBlank } from '#shared/values/blank.ts';

export type SheetRow = {
  /** Counts as a spreadsheet does, blank rows included. */
  row: number;
  cells: string[];
  /** It goes on past the last column that is read. */
  isCut?: boolean;
  isHidden?: boolean;
  /** The columns whose text comes from a cell above, with which they are merged. */
  mergedDown?: number[];
};

/** A file's rows that are not blank. Only a text file has an `encoding`. */
export type Sheet = { name: string; rows: SheetRow[]; isHidden: boolean; encoding: TextEncoding | null };

/** Titles, headings and footers do not count against the limit, so a reader stops only a little past it. */
export const MAX_ROWS_READ = limits.importRows + 100;

export const MAX_COLUMNS = 256;

export const refusal = (key: TextKey, values: TextValues = {}) =>
  new AppError('import_refused', { reason: { key, values } });

export const wrongFileType = (reason: TextKey) => new AppError('wrong_file_type', { reason });

export const tooLarge = (key: TextKey, values: TextValues = {}) =>
  new AppError('import_too_large', { reason: { key, values } });

export const tooManyRows = () =>
  tooLarge('errors.import_too_large', { limit: limits.importRows.toLocaleString('en-US') });

export function addRow(rows: SheetRow[], row: number, rawCells: string[]) {
  const cells = rawCells.map((cell) => (isBlank(cell) ? '' : cell.replaceAll('\0', '').toWellFormed().trim()));
  if (cells.every((cell) => cell === '')) return;
  const isCut = cells.slice(MAX_COLUMNS).some((cell) => /[^\s,;|]/.test(cell));
  if (rows.push({ row, cells: cells.slice(0, MAX_COLUMNS), isCut }) > MAX_ROWS_READ) throw tooManyRows();
}
