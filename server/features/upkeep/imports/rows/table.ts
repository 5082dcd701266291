import { createHash } from 'node:crypto';
import { translator } from '#shared/i18n.ts';
import { limits } from '#shared/limits.ts';
import type { FileLayout, ImportField, ImportKind, ImportOptions } from '#shared/schemas/upkeep/imports.ts';
import { languages } from '#shared/texts.ts';
import { unprotectText } from '#shared/values/csv-cells.ts';
import { readSheets } from '#server/files/spreadsheets/read-sheets.ts';
import {
  MAX_COLUMNS,
  refusal,
  tooLarge,
  tooManyRows,
  type Sheet,
  type SheetRow,
} from '#server/files/spreadsheets/sheet.ts';
import { chooseSheets } from './choose-sheets.ts';
import { isDecoration } from './decoration.ts';
import { findHeadings, guessColumns } from './guess-columns.ts';
import { originColumns, type Origin } from './origins.ts';
import type { Remark, RowPlace, RowRemark } from './remark.ts';
import { flattenReport } from './report-groups.ts';

const EXAMPLE_LENGTH = 80;
const FILE_HASH_LENGTH = 16;

export type TableRow = RowPlace & { cells: string[]; origin: Origin };
type Fields = (ImportField | null)[];

export type Table = {
  layout: FileLayout;
  /** `Bill to 1` comes before `Bill to 2`, and the main phone before another, wherever their columns are. */
  columnsInOrder: { index: number; field: ImportField | null }[];
  rows: TableRow[];
  /** About sheets that are left out, titles between the rows, and rows that may not be what they seem. */
  warnings: RowRemark[];
  /** Past this, a text file's row has more cells than there are headings: a stray separator has pushed them on. */
  width: number;
  /** Hauldesk wrote the file, so its texts need no tidying and come back exactly as they were. */
  isOwnExport: boolean;
  origins: ReturnType<typeof originColumns>;
  /** The grand total that a list of invoices gives for itself. */
  statedCents: number | null;
};

export async function readTable(kind: ImportKind, bytes: Buffer, options: ImportOptions): Promise<Table> {
  const countHeadings = (rows: SheetRow[]) => findHeadings(kind, customerSection(rows)).count;
  const sheets = (await readSheets(bytes, countHeadings, options.encoding))
    .map((sheet) => ({ ...sheet, rows: customerSection(sheet.rows) }))
    .filter(({ rows }) => rows.length > 0);
  const { main, headingRow, matchingSheets, leftOut, ...chosen } = chooseSheets(kind, sheets, options);
  requireAllColumns(main, headingRow);
  const written = { ...chosen, fields: options.columns ?? guessColumns(kind, chosen.headings), statedCents: null };
  const { headings, fields, bodies, statedCents } = kind === 'invoices' ? flattenReport(written) : written;
  const isOwnExport = ownMarks[kind].some((marks) => marks.every((mark) => headings.includes(mark)));
  const origins = originColumns(headings);
  const file = createHash('sha256').update(bytes).digest('hex').slice(0, FILE_HASH_LENGTH);

  const rows: TableRow[] = [];
  const warnings = [...leftOut];
  for (const body of bodies) {
    for (const sheetRow of body.rows) {
      const place = { sheet: body.name, row: sheetRow.row };
      if (!isOwnExport && isDecoration(sheetRow.cells, headings, fields)) {
        warnings.push({ ...place, remark: { key: 'imports.warnings.ignored' } });
        continue;
      }
      const { cells, remarks } = cellsOf(sheetRow, fields);
      rows.push({ ...place, cells, origin: origins.originOf(cells) ?? { ...place, file } });
      warnings.push(...remarks.map((remark) => ({ ...place, remark })));
    }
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
    layout: {
      sheets: sheets.map(({ name }) => name),
      sheet: main.name,
      matchingSheets,
      encoding: main.encoding,
      encodingExample: main.encoding && cellBeyondAscii([...rows, { cells: headings }]),
      remembered: origins.settingsOf(rows),
      headingRow,
      rowCount: rows.length,
      columns,
    },
    columnsInOrder: columns
      .map(({ heading, field }, index) => ({ index, field, rank: rankOf(heading) }))
      .sort((first, second) => first.rank - second.rank),
    rows,
    warnings,
    width: main.encoding && headings.length > 0 ? headings.length : columnCount,
    isOwnExport,
    origins,
    statedCents,
  };
}

/** In a workbook, a stray cell far to the right is under no heading, and harms nothing. */
function requireAllColumns({ rows, encoding }: Sheet, headingRow: number) {
  const cut = rows.find(({ row, isCut }) => isCut && (encoding !== null || row === headingRow));
  if (cut) throw tooLarge('imports.refused.tooManyColumns', { row: cut.row, limit: MAX_COLUMNS });
}

/** A date that is merged over three jobs is the date of each. A price is their sum, and must not be charged three times. */
const amountFields: Fields = [
  'price',
  'fees',
  'collected',
  'tons',
  'pounds',
  'dumpCost',
  'billedAmount',
  'tax',
  'openBalance',
  'amount',
  'paid',
];

function cellsOf({ cells: written, isHidden, mergedDown = [] }: SheetRow, fields: Fields) {
  const cells = written.map(unprotectText);
  const remarks: Remark[] = [];
  if (isHidden) remarks.push({ key: 'imports.warnings.hiddenRow' });
  if (cells.some((cell) => cell.includes('\uFFFD'))) remarks.push({ key: 'imports.warnings.unreadableLetters' });
  for (const index of mergedDown) {
    const field = fields[index];
    if (!field || !amountFields.includes(field)) continue;
    cells[index] = '';
    remarks.push({ key: 'imports.warnings.mergedAmount', field });
  }
  return { cells, remarks };
}

function cellBeyondAscii(rows: { cells: string[] }[]) {
  const isBeyondAscii = (cell: string) => /\P{ASCII}/u.test(cell);
  const found = rows.find(({ cells }) => cells.some(isBeyondAscii))?.cells.find(isBeyondAscii);
  return found?.slice(0, EXAMPLE_LENGTH) ?? null;
}

const rankOf = (heading: string) => (/^alt\b/i.test(heading) ? 2 : Number(/\d+$/.exec(heading)?.[0] ?? 1));

const inEachLanguage = (fields: ImportField[]) =>
  languages.map((language) => fields.map((field) => translator(language)(`imports.fields.${field}`)));

/** Headings that an export has and a template does not. */
const ownMarks = {
  customers: inEachLanguage(['defaultSite', 'siteNotes']),
  jobs: inEachLanguage(['dryRunReason', 'completionNotes']),
  invoices: [],
  boxes: [],
};

/** A QuickBooks Desktop IIF file holds several lists, and each line starts with the name of its own. */
function customerSection(rows: SheetRow[]) {
  if (!rows[0]?.cells[0]?.startsWith('!') || !rows.some(({ cells }) => cells[0] === '!CUST')) return rows;
  return rows.filter(({ cells }) => cells[0] === '!CUST' || cells[0] === 'CUST');
}
