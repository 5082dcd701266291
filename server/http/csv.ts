import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { protectText } from '#shared/values/csv-cells.ts';
import { download } from './reply.ts';

/** `text` is anything that a person typed. `value` is a number, amount or date of ours, and is written as it is. */
export type CsvColumn<Row> = { heading: string } & (
  | { text: (row: Row) => string | null | undefined }
  | { value: (row: Row) => string | number | null | undefined }
);

// Without it, Excel reads the file as Windows-1252 and breaks the accents.
const BYTE_ORDER_MARK = '\uFEFF';

const toLines = (cells: unknown[][]) => stringify(cells, { record_delimiter: 'windows', quoted_match: /[\r\n]/ });

/** A CSV that is made batch by batch as it is read, so that memory stays flat and other requests get their turn. */
export function csvStream<Row>(columns: CsvColumn<Row>[], batches: Iterable<Row[]>) {
  const cellsOf = (row: Row) =>
    columns.map((column) => ('text' in column ? protectText(column.text(row) ?? '') : column.value(row)));

  async function* chunks() {
    yield BYTE_ORDER_MARK + toLines([columns.map((column) => column.heading)]);
    for (const batch of batches) {
      yield toLines(batch.map(cellsOf));
      await nextTurn();
    }
  }
  return Readable.from(chunks(), { objectMode: false });
}

export function csvDownload<Row>(fileName: string, columns: CsvColumn<Row>[], batches: Iterable<Row[]>) {
  return download({ fileName, contentType: 'text/csv; charset=utf-8', content: csvStream(columns, batches) });
}
