import { isUtf8 } from 'node:buffer';
import { CsvError, parse } from 'csv-parse/sync';
import { addRow, MAX_COLUMNS, refusal, wrongFileType, type Sheet, type SheetRow } from './sheet.ts';

const separators = [',', '\t', ';', '|'];
const SNIFFED_CHARACTERS = 20_000;
// oxlint-disable-next-line no-control-regex -- no text file starts with these
const BINARY = /[\x01-\x08\x0e-\x19]/;
// oxlint-disable-next-line no-control-regex -- DOS programs end a file with Ctrl+Z
const END_OF_FILE = /\x1a\s*$/;

/** `countHeadings` says how many known headings a reading finds, which shows the right separator. */
export function readText(bytes: Buffer, countHeadings: (rows: SheetRow[]) => number): Sheet {
  const decoded = decodeText(bytes).replace(END_OF_FILE, '');
  // Excel takes a first line of `sep=;` as a hint.
  const hint = /^"?sep=(.)"?(?:\r\n?|\n)/i.exec(decoded);
  const text = decoded.slice(hint?.[0].length);
  const start = text.slice(0, SNIFFED_CHARACTERS);
  if (BINARY.test(start.slice(0, 100))) throw wrongFileType('imports.refused.notATable');
  if (/^\s*<(!doctype|html|\?xml|table)/i.test(start)) throw wrongFileType('imports.refused.webPage');

  const rows: SheetRow[] = [];
  const lastRow = { row: 0 };
  try {
    split(text, hint?.[1] ?? guessSeparator(start, countHeadings), rows, lastRow);
  } catch (error) {
    throw error instanceof CsvError ? refusal('imports.refused.openQuote', { row: lastRow.row + 1 }) : error;
  }
  return { name: '', rows, isText: true };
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

const SNIFFED_BYTES = 400;

// As a stream, because some Node versions otherwise read Windows-1252 as Latin-1 and lose its quotes and dashes.
const decodeAs = (encoding: string, bytes: Uint8Array) => new TextDecoder(encoding).decode(bytes, { stream: true });

/** UTF-8 or UTF-16, with or without a byte-order mark, else what Excel writes on Windows or on a Mac. */
function decodeText(bytes: Buffer) {
  const wide = wideEncoding(bytes);
  if (wide) return decodeAs(wide, bytes);
  if (isUtf8(bytes)) return decodeAs('utf-8', bytes);

  const windows = decodeAs('windows-1252', bytes);
  const mac = decodeAs('macintosh', bytes);
  return countSpanishLetters(mac) > countSpanishLetters(windows) && !/\r\n/.test(mac) ? mac : windows;
}

function wideEncoding(bytes: Buffer) {
  const mark = bytes.toString('hex', 0, 2);
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const isZeroAtEvery = (parity: number) =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (mark === 'fffe' || isZeroAtEvery(1)) return 'utf-16le';
  return mark === 'feff' || isZeroAtEvery(0) ? 'utf-16be' : undefined;
}

// Not í: its Mac byte is the Windows apostrophe of O’Brien.
const countSpanishLetters = (text: string) => text.match(/[a-z][áéóúñ][a-z]/g)?.length ?? 0;
