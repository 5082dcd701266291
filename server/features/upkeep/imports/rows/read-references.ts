import type { RowReader } from './row-reader.ts';

/** A spreadsheet may show invoice 1041 as an amount: `1,041` or `1041.00`. */
export function readReference(row: RowReader, field: 'invoice' | 'scaleTicket' | 'po' | 'sitePo') {
  const text = row.line(field);
  const isFormatted = text && !row.isOwnExport && /^(\d+|[1-9]\d{0,2}([, ]\d{3})+)(\.0+)?$/.test(text);
  return isFormatted ? text.replace(/\.0+$|[, ]/g, '') : text;
}

/** A spreadsheet saves a long one as `4.50012E+11`, which no customer would pay against. */
export function readWholeReference(row: RowReader, field: 'invoice' | 'po' | 'sitePo') {
  if (!row.isOwnExport && /^\d[.,]\d+e\+\d+$/i.test(row.raw(field)))
    throw row.problem(field, 'imports.problems.roundedNumber');
  return readReference(row, field);
}

export const readPo = (row: RowReader, field: 'po' | 'sitePo') => row.optional(() => readWholeReference(row, field));
