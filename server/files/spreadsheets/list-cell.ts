// Several records in one cell: a line for each, with semicolons between its parts and quotes around a part that has one.
import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';

export function writeListCell(records: (string | null)[][]) {
  const trimmed = records.map((parts) => parts.slice(0, parts.findLastIndex(Boolean) + 1));
  return stringify(trimmed, { delimiter: '; ', quoted_match: /[;\r\n]/, eof: false });
}

/** Undefined when a quotation mark is never closed. */
export function readListCell(cell: string): string[][] | undefined {
  try {
    return parse(cell, {
      delimiter: ';',
      record_delimiter: ['\r\n', '\n', '\r'],
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
    });
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}
