import type { ImportKind, ImportOptions } from '#shared/schemas/upkeep/imports.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import { refusal, type Sheet, type SheetRow } from '#server/files/spreadsheets/sheet.ts';
import { findHeadings, ROWS_SEARCHED } from './guess-columns.ts';
import type { RowRemark } from './remark.ts';

/** The rows under a sheet's headings. */
export type Body = { name: string; rows: SheetRow[] };

/** The sheet whose headings count, and the rows of it and of any others that are imported with it. */
export function chooseSheets(kind: ImportKind, sheets: Sheet[], options: ImportOptions) {
  const countHeadings = ({ rows }: Sheet) => findHeadings(kind, rows).count;
  // A hidden sheet, or one that is only a template for next month, comes after others with as many headings.
  const isUnlikely = ({ rows, isHidden }: Sheet) =>
    Number(isHidden || rows.at(-1)?.row === findHeadings(kind, rows).row);
  const likeliestFirst = (first: Sheet, second: Sheet) =>
    countHeadings(second) - countHeadings(first) || isUnlikely(first) - isUnlikely(second);
  const main = sheets.find(({ name }) => name === options.sheet) ?? sheets.toSorted(likeliestFirst)[0];
  if (!main) throw refusal('imports.refused.empty');
  if (options.sheet && main.name !== options.sheet) throw refusal('imports.refused.noSheet', { sheet: options.sheet });

  const headingRow = options.headingRow ?? findHeadings(kind, main.rows).row;
  const headings = main.rows.find(({ row }) => row === headingRow)?.cells ?? [];
  const bodies: Body[] = [];
  const matchingSheets: string[] = [];
  const leftOut: RowRemark[] = [];
  for (const sheet of sheets) {
    const { name, isHidden } = sheet;
    const rows = sheet === main ? main.rows.filter(({ row }) => row > headingRow) : rowsUnder(headings, sheet);
    const isAlike = rows !== undefined && (sheet === main || !isHidden);
    if (isAlike) matchingSheets.push(name);
    if (isAlike && (sheet === main || options.allSheets)) {
      bodies.push({ name, rows });
    } else {
      const why = isHidden ? 'hidden' : isAlike ? 'notChosen' : 'otherHeadings';
      leftOut.push({ sheet: name, row: 0, remark: { key: `imports.warnings.sheet.${why}`, values: { name } } });
    }
  }
  return { main, headingRow, headings, bodies, matchingSheets, leftOut };
}

const asSet = (headings: string[]) => headings.map(nameKey).filter(Boolean).sort().join('\n');

/** If the sheet has these headings, in any order: its rows, with their cells put in this order. */
function rowsUnder(headings: string[], { rows }: Sheet) {
  const wanted = asSet(headings);
  const found = wanted && rows.slice(0, ROWS_SEARCHED).find(({ cells }) => asSet(cells) === wanted);
  if (!found) return undefined;

  const unused: (string | null)[] = Array.from({ length: Math.max(headings.length, found.cells.length) }, (_, index) =>
    nameKey(found.cells[index] ?? ''),
  );
  const order = headings.map((heading) => {
    const index = unused.indexOf(nameKey(heading));
    if (index >= 0) unused[index] = null;
    return index;
  });
  const below = rows.filter(({ row }) => row > found.row);
  if (order.every((from, to) => from === to)) return below;
  return below.map((row) => ({
    ...row,
    cells: order.map((index) => row.cells[index] ?? ''),
    mergedDown: row.mergedDown?.map((index) => order.indexOf(index)),
  }));
}
