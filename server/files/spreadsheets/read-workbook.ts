import { read, SSF, type CellObject, type Range, type WorkSheet } from '@e965/xlsx';
import { DAY_MS } from '#shared/values/durations.ts';
import { addRow, MAX_COLUMNS, type Sheet, type SheetRow } from './sheet.ts';

const MINUTES_PER_DAY = 24 * 60;
// A spreadsheet counts days from one of these.
const DAY_ZERO_MS = Date.UTC(1899, 11, 30);
const OLD_MAC_DAY_ZERO_MS = Date.UTC(1904, 0, 1);

export function readWorkbook(bytes: Buffer): Sheet[] {
  // Without `cellStyles`, the reader does not say which rows are hidden.
  const workbook = read(bytes, { dense: true, cellStyles: true, cellText: false, cellHTML: false, cellFormula: false });
  const dayZeroMs = workbook.Workbook?.WBProps?.date1904 ? OLD_MAC_DAY_ZERO_MS : DAY_ZERO_MS;
  return workbook.SheetNames.map((name, index) => ({
    name,
    rows: rowsOf(workbook.Sheets[name] ?? {}, dayZeroMs),
    isHidden: Boolean(workbook.Workbook?.Sheets?.[index]?.Hidden),
    encoding: null,
  }));
}

function rowsOf(sheet: WorkSheet, dayZeroMs: number) {
  const rows: SheetRow[] = [];
  // Both are sparse: one stray cell may sit a million rows down, or thousands of columns to the right.
  for (const [index, cells] of Object.entries(sheet['!data'] ?? [])) {
    const kept = [...cells.slice(0, MAX_COLUMNS), ...Object.values(cells.slice(MAX_COLUMNS))];
    addRow(
      rows,
      Number(index) + 1,
      kept.map((cell) => textOf(cell, dayZeroMs)),
    );
  }
  for (const row of rows) row.isHidden = sheet['!rows']?.[row.row - 1]?.hidden;
  fillMergedCells(rows, sheet['!merges'] ?? []);
  return rows;
}

/** A merged cell is stored in its first row alone. A row with nothing else in it stays blank. */
function fillMergedCells(rows: SheetRow[], merges: Range[]) {
  const positions = new Map(rows.map(({ row }, position) => [row - 1, position]));
  for (const { s: start, e: end } of merges) {
    const first = positions.get(start.r) ?? rows.length;
    const text = rows[first]?.cells[start.c];
    if (!text) continue;
    for (const below of rows.slice(first + 1, first + 1 + end.r - start.r)) {
      if (below.row - 1 > end.r) break;
      while (below.cells.length < start.c) below.cells.push('');
      below.cells[start.c] = text;
      (below.mergedDown ??= []).push(start.c);
    }
  }
}

function textOf(cell: CellObject | undefined, dayZeroMs: number) {
  if (cell?.t === 'e') return '#ERROR';
  const link = cell?.l?.Target;
  if (link?.startsWith('https://drive.google.com/')) return link;
  if (typeof cell?.v !== 'number') return String(cell?.v ?? '');

  const format = String(cell.z ?? '');
  if (SSF.is_date(format) && cell.v >= 0 && cell.v < 1e6) {
    const minutes = Math.floor(cell.v * MINUTES_PER_DAY + 0.01);
    const instant = new Date(dayZeroMs + (minutes / MINUTES_PER_DAY) * DAY_MS + 1).toISOString();
    // `h:mm` shows 2:30, which does not say that it is at night.
    const time = /hh|a\/p|am\/pm|\$-F400|\$-x-systime/i.test(format)
      ? instant.slice(11, 16)
      : instant.slice(11, 16).replace(/^0(?=[1-9])/, '');
    return cell.v < 1 ? time : `${instant.slice(0, 10)}T${time}`.replace('T00:00', '');
  }
  // Fifteen digits are all that a spreadsheet shows. The rest is the noise of binary fractions.
  const digits = String(Number(cell.v.toPrecision(15)));
  return /^0+$/.test(format) ? digits.padStart(format.length, '0') : digits;
}
