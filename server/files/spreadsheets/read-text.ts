import { CsvError, parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { limits } from '#shared/limits.ts';
import { textEncodings, type TextEncoding } from '#shared/schemas/upkeep/imports.ts';
import { addRow, MAX_COLUMNS, refusal, wrongFileType, type Sheet, type SheetRow } from './sheet.ts';

const separators = [',', '\t', ';', '|'];
const SNIFFED_CHARACTERS = 20_000;
// oxlint-disable-next-line no-control-regex -- DOS programs end a file with Ctrl+Z
const END_OF_FILE = /\x1a\s*$/;

/** `countHeadings` says how many known headings a reading finds, which shows the right separator. */
export function readText(
  bytes: Buffer,
  countHeadings: (rows: SheetRow[]) => number,
  chosen?: TextEncoding | null,
): Sheet {
  const encoding = chosen ?? detectEncoding(bytes);
  if (!encoding) throw wrongFileType('imports.refused.notATable');
  const decoded = iconv.decode(bytes, encoding).replace(END_OF_FILE, '');
  // Excel takes a first line of `sep=;` as a hint.
  const hint = /^"?sep=(.)"?(?:\r\n?|\n)/i.exec(decoded);
  const text = decoded.slice(hint?.[0].length);
  const start = text.slice(0, SNIFFED_CHARACTERS);
  if (/^\s*<(!doctype|html|\?xml|table)/i.test(start)) throw wrongFileType('imports.refused.webPage');

  const rows: SheetRow[] = [];
  const lastRow = { row: 0 };
  try {
    split(text, hint?.[1] ?? guessSeparator(start, countHeadings), rows, lastRow);
  } catch (error) {
    throw error instanceof CsvError ? refusal('imports.refused.openQuote', { row: lastRow.row + 1 }) : error;
  }
  return { name: '', rows, isHidden: false, encoding };
}

/** Undefined for bytes that are not text. */
function detectEncoding(bytes: Buffer) {
  const { encoding } = chardet.detect(bytes, { includeEncodings: textEncodings, maxBytes: limits.importBytes });
  return textEncodings.find((name) => name === encoding?.toLowerCase());
}

function split(text: string, delimiter: string, rows: SheetRow[], position = { row: 0 }) {
  parse(text, {
    delimiter,
    record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    ignore_last_delimiters: MAX_COLUMNS + 1,
    on_record(cells) {
      position.row += 1;
      addRow(rows, position.row, cells);
      return null;
    },
  });
}

function guessSeparator(start: string, countHeadings: (rows: SheetRow[]) => number) {
  const readings = separators.map((separator) => {
    const rows: SheetRow[] = [];
    try {
      split(start, separator, rows);
    } catch {
      // The sample may end inside a quoted cell. The rows before it are enough.
    }
    const widths = rows.map(({ cells }) => cells.length).toSorted((first, second) => first - second);
    return { separator, headings: countHeadings(rows), usualWidth: widths[Math.floor((widths.length - 1) / 2)] ?? 0 };
  });
  readings.sort((first, second) => second.headings - first.headings || second.usualWidth - first.usualWidth);
  return readings[0]?.separator ?? ',';
}
