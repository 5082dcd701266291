import { AppError } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import type { TextKey, TextValues } from '#shared/texts.ts';
import { isBlank } from '#shared/values/blank.ts';

/** `row` counts as a spreadsheet does, blank rows included. */
export type SheetRow = { row: number; cells: string[] };

/** A file's rows that are not blank. In a text file, a stray separator can push cells into the wrong column. */
export type Sheet = { name: string; rows: SheetRow[]; isText: boolean };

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
  if (cells.slice(MAX_COLUMNS).some((cell) => /[^\s,;|]/.test(cell))) {
    throw tooLarge('imports.refused.tooManyColumns', { row, limit: MAX_COLUMNS });
  }
  if (rows.push({ row, cells: cells.slice(0, MAX_COLUMNS) }) > MAX_ROWS_READ) throw tooManyRows();
}
