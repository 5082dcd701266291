// Finds a statement's table in a file, and what its columns hold.
import { maxBy } from 'es-toolkit/array';
import { unprotectText } from '#shared/values/csv-cells.ts';
import type { WeightUnit } from '#shared/values/landfill-kinds.ts';
import type { Layout } from '#server/db/schema/landfill-statements.ts';
import { readSheets } from '#server/files/spreadsheets/read-sheets.ts';
import { refusal, type SheetRow } from '#server/files/spreadsheets/sheet.ts';
import { unitOfSizes } from './cells.ts';
import { fieldsOfCells } from './guess-from-cells.ts';
import { fieldsOfHeadings, findHeadings, headingName, unitOfHeading, type Fields } from './headings.ts';

export type Table = { headings: string[]; fields: Fields; unit: WeightUnit; rows: SheetRow[] };
export type Choices = { columns?: Fields | null; unit?: WeightUnit | null; remembered?: Layout };

const SAMPLED_ROWS = 200;

function splitAtHeadings(rows: SheetRow[]) {
  const { index, count } = findHeadings(rows);
  return { count, headings: rows[index]?.cells ?? [], rows: rows.slice(index + 1) };
}

/** The sheet with the best headings, and those like it, as with a sheet for each week. A copy adds nothing. */
async function readRows(bytes: Buffer) {
  const sheets = await readSheets(bytes, (rows) => findHeadings(rows).count);
  const tables = sheets
    .filter(({ isHidden, rows }) => !isHidden && rows.length > 0)
    .map(({ rows }) => splitAtHeadings(rows));
  const bestCount = Math.max(...tables.map(({ count }) => count));
  const best = tables.filter(({ count }) => count === bestCount);
  const main = maxBy(best, ({ rows }) => rows.length);
  if (!main) throw refusal('imports.refused.empty');

  const { headings } = main;
  const alike = headings.length === 0 ? [main] : best.filter((each) => each.headings.join() === headings.join());
  const earlier = new Set<string>();
  const rows = alike.flatMap((table) => {
    const fresh = table.rows.filter(({ cells }) => !earlier.has(cells.join()));
    if (table !== alike.at(-1)) for (const { cells } of fresh) earlier.add(cells.join());
    return fresh;
  });
  if (rows.length === 0) throw refusal('imports.refused.headingsOnly');
  return { headings, rows };
}

function rememberedFields(names: string[], remembered?: Layout) {
  if (!remembered) return undefined;
  const { columns } = remembered;
  if (columns.map(({ name }) => name).join() === names.join()) return columns.map(({ field }) => field);
  // Columns that have moved are found by their headings, but a new one may hold a charge.
  const fields = new Map(columns.map(({ name, field }) => [name, field]));
  const isSameSet = columns.length === names.length && names.every((name) => fields.has(name));
  return isSameSet ? names.map((name) => fields.get(name) ?? null) : undefined;
}

function guessFields(headings: string[], rows: SheetRow[], width: number) {
  const sample = rows.slice(0, SAMPLED_ROWS);
  return headings.length > 0 ? fieldsOfHeadings(headings, sample) : fieldsOfCells(sample, width);
}

function tidyCells(rows: SheetRow[], fields: Fields) {
  const amounts = rows.flatMap(({ cells }) => cells.filter((_, index) => fields[index] === 'amount'));
  const hasCentsAfter = (mark: string) => amounts.some((cell) => /\d([.,])\d\d?\D*$/.exec(cell)?.[1] === mark);
  // Only the amounts tell whether a weight of `4.260` is four thousand or four.
  const hasDecimalCommas = hasCentsAfter(',') && !hasCentsAfter('.');
  for (const row of rows) {
    row.cells = row.cells.map((cell, index) => {
      const field = fields[index];
      // An amount that is merged over a ticket's rows is their sum.
      if (field === 'amount' && row.mergedDown?.includes(index)) return '';
      const isWeight = field === 'net' || field === 'gross' || field === 'tare';
      return isWeight && hasDecimalCommas ? cell.replace(/\.(?=\d{3}\b)/g, '').replace(',', '.') : unprotectText(cell);
    });
  }
}

/** What the clerk chose comes first, then what was chosen for such a file before, then the guess. */
export async function readTable(bytes: Buffer, choices: Choices) {
  const { headings, rows } = await readRows(bytes);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1), headings.length);
  const names = Array.from({ length: width }, (_, index) => headingName(headings[index] ?? '') || `#${index}`);

  const remembered = rememberedFields(names, choices.remembered);
  const chosen = choices.columns ?? remembered ?? guessFields(headings, rows, width);
  const fields = names.map((_, index) => chosen[index] ?? null);
  tidyCells(rows, fields);

  const weighed = fields.includes('net') ? fields.indexOf('net') : fields.indexOf('gross');
  const bySize = unitOfSizes(rows.map(({ cells }) => cells[weighed] ?? ''));
  const guessedUnit = unitOfHeading(headings[weighed] ?? '') ?? bySize;
  // The clerk's last correction overrules a heading again, but not the figures: the landfill may have changed its unit.
  const unit = choices.unit ?? (remembered && choices.remembered?.unit === bySize ? bySize : guessedUnit);

  const table: Table = { headings, fields, unit, rows };
  const columns = names.map((name, index) => ({ name, field: fields[index] ?? null }));
  const layout: Layout = { columns, unit: unit === guessedUnit ? null : unit };
  return { table, layout, isRemembered: remembered !== undefined };
}
