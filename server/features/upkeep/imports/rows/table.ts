import { translator } from '#shared/i18n.ts';
import { limits } from '#shared/limits.ts';
import type { FileLayout, ImportField, ImportKind, ImportOptions } from '#shared/schemas/upkeep/imports.ts';
import { languages } from '#shared/texts.ts';
import { unprotectText } from '#shared/values/csv-cells.ts';
import { readSheets } from '#server/files/spreadsheets/read-sheets.ts';
import { refusal, tooManyRows, type Sheet, type SheetRow } from '#server/files/spreadsheets/sheet.ts';
import { findHeadings, guessColumns } from './guess-columns.ts';

const EXAMPLE_LENGTH = 80;

export type Table = {
  layout: FileLayout;
  /** `Bill to 1` comes before `Bill to 2`, and the main phone before another, wherever their columns are. */
  columnsInOrder: { index: number; field: ImportField | null }[];
  rows: SheetRow[];
  /** Titles between the rows, totals and footers. */
  ignoredRows: number[];
  /** Past this, a text file's row has more cells than there are headings. */
  width: number;
  /** Hauldesk wrote the file, so its texts need no tidying and come back exactly as they were. */
  isOwnExport: boolean;
};

export async function readTable(kind: ImportKind, bytes: Buffer, options: ImportOptions): Promise<Table> {
  const countHeadings = (rows: SheetRow[]) => findHeadings(kind, customerSection(rows)).count;
  const sheets = (await readSheets(bytes, countHeadings)).filter(({ rows }) => rows.length > 0);
  const byHeadings = (first: Sheet, second: Sheet) => countHeadings(second.rows) - countHeadings(first.rows);
  const sheet = sheets.find(({ name }) => name === options.sheet) ?? sheets.toSorted(byHeadings)[0];
  if (!sheet) throw refusal('imports.refused.empty');
  if (options.sheet && sheet.name !== options.sheet) throw refusal('imports.refused.noSheet', { sheet: options.sheet });

  const allRows = customerSection(sheet.rows);
  const headingRow = options.headingRow ?? findHeadings(kind, allRows).row;
  const headings = allRows.find(({ row }) => row === headingRow)?.cells ?? [];
  const fields = options.columns ?? guessColumns(kind, headings);
  const isOwnExport = ownMarks[kind].some((marks) => marks.every((mark) => headings.includes(mark)));

  const rows: SheetRow[] = [];
  const ignoredRows: number[] = [];
  for (const { row, cells } of allRows) {
    if (row <= headingRow) continue;
    if (!isOwnExport && isDecoration(cells, headings, fields)) ignoredRows.push(row);
    else rows.push({ row, cells: cells.map(unprotectText) });
  }
  if (rows.length === 0) throw refusal('imports.refused.headingsOnly');
  if (rows.length > limits.importRows) throw tooManyRows();

  const columnCount = rows.reduce((most, { cells }) => Math.max(most, cells.length), headings.length);
  const columns = Array.from({ length: columnCount }, (_, index) => ({
    heading: headings[index]?.slice(0, EXAMPLE_LENGTH) ?? '',
    example: rows.find(({ cells }) => cells[index])?.cells[index]?.slice(0, EXAMPLE_LENGTH) ?? '',
    field: fields[index] ?? null,
  }));
  return {
    layout: { sheets: sheets.map(({ name }) => name), sheet: sheet.name, headingRow, rowCount: rows.length, columns },
    columnsInOrder: columns
      .map(({ heading, field }, index) => ({ index, field, rank: rankOf(heading) }))
      .sort((first, second) => first.rank - second.rank),
    rows,
    ignoredRows,
    width: sheet.isText && headings.length > 0 ? headings.length : columnCount,
    isOwnExport,
  };
}

const rankOf = (heading: string) => (/^alt\b/i.test(heading) ? 2 : Number(/\d+$/.exec(heading)?.[0] ?? 1));

const inEachLanguage = (fields: ImportField[]) =>
  languages.map((language) => fields.map((field) => translator(language)(`imports.fields.${field}`)));

/** Headings that an export has and a template does not. */
const ownMarks = {
  customers: inEachLanguage(['defaultSite', 'siteNotes']),
  jobs: inEachLanguage(['dryRunReason', 'completionNotes']),
};

/** A QuickBooks Desktop IIF file holds several lists, and each line starts with the name of its own. */
function customerSection(rows: SheetRow[]) {
  if (!rows[0]?.cells[0]?.startsWith('!') || !rows.some(({ cells }) => cells[0] === '!CUST')) return rows;
  return rows.filter(({ cells }) => cells[0] === '!CUST' || cells[0] === 'CUST');
}

export const saysSomething = (cell: string) => !/^(n\/?a|#n\/a|none|null|nan|ninguno|[-–—?]*)$/i.test(cell);

const TOTAL = /^(grand |sub-?)?total(s|es| general)?(:.*| \(?\d.*| (for|de) .*)?$/i;
const footers = [
  /^(#\s|\/\/|[-=*_`]{3,})/,
  /^(generated|exported|printed|created|prepared|generado|exportado|impreso)( (on|by|at|from|el|por)\b|:| \d)/i,
  /^(notes?|source|nota|fuente):\s/i,
  /^(page|página) \d+|^end of (report|list|file|data)|^(accrual|cash) basis/i,
  /^\(?[\d,]+ (rows?|records?|customers|jobs|filas|registros|clientes)\b/i,
  /\b20\d\d\b.*\b\d\d?:\d\d\b/,
];

function isDecoration(cells: string[], headings: string[], fields: (ImportField | null)[]) {
  const [first = '', ...others] = cells.filter(Boolean);
  if (cells.every((cell, index) => cell === (headings[index] ?? ''))) return true;
  if (!cells.some(saysSomething)) return true;
  const isLeftOfTheTable = cells.indexOf(first) < headings.findIndex(Boolean);
  if (isLeftOfTheTable && !cells.some((cell, index) => cell && fields[index])) return true;
  if (first.length > limits.nameLength) return false;
  if (TOTAL.test(first)) return others.every((cell) => /^[-$\s\d.,]+$/.test(cell) && !/\d{3}[-. ]?\d{4}$/.test(cell));
  return others.length === 0 && footers.some((footer) => footer.test(first));
}
