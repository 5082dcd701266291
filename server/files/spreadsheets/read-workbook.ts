import { read, SSF, type CellObject, type WorkSheet } from '@e965/xlsx';
import { DAY_MS } from '#shared/values/durations.ts';
import { addRow, MAX_COLUMNS, type Sheet, type SheetRow } from './sheet.ts';

const MINUTES_PER_DAY = 24 * 60;
// A spreadsheet counts days from one of these.
const DAY_ZERO_MS = Date.UTC(1899, 11, 30);
const OLD_MAC_DAY_ZERO_MS = Date.UTC(1904, 0, 1);

export function readWorkbook(bytes: Buffer): Sheet[] {
  const workbook = read(bytes, { dense: true, cellNF: true, cellText: false, cellHTML: false, cellFormula: false });
  const dayZeroMs = workbook.Workbook?.WBProps?.date1904 ? OLD_MAC_DAY_ZERO_MS : DAY_ZERO_MS;
  return workbook.SheetNames.map((name) => ({ name, rows: rowsOf(workbook.Sheets[name], dayZeroMs), isText: false }));
}

function rowsOf(sheet: WorkSheet | undefined, dayZeroMs: number) {
  const rows: SheetRow[] = [];
  // The rows are sparse: one stray cell may sit a million rows down.
  for (const [index, cells] of Object.entries(sheet?.['!data'] ?? [])) {
    const texts = Array.from(cells.slice(0, MAX_COLUMNS), (cell) => textOf(cell, dayZeroMs));
    addRow(rows, Number(index) + 1, texts);
  }
  return rows;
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
    return cell.v < 1 ? instant.slice(11, 16) : instant.slice(0, 16).replace('T00:00', '');
  }
  // Fifteen digits are all that a spreadsheet shows. The rest is the noise of binary fractions.
  const digits = String(Number(cell.v.toPrecision(15)));
  return /^0+$/.test(format) ? digits.padStart(format.length, '0') : digits;
}
