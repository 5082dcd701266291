import { limits } from '#shared/limits.ts';
import type { ImportField, ImportKind, ImportOptions } from '#shared/schemas/upkeep/imports.ts';
import { refusal, type SheetRow } from '#server/files/spreadsheets/sheet.ts';
import { readCustomer } from './read-customer.ts';
import { findDateOrder, readDate } from './read-dates.ts';
import { readJob } from './read-job.ts';
import { RowProblem, rowReader, type Remark, type RowReader } from './row-reader.ts';
import type { Table } from './table.ts';

export type RowRemark = { row: number; remark: Remark };
export type ProblemRow = SheetRow & RowRemark;
export type ReadRow<Draft> = (SheetRow & { draft: Draft }) | ProblemRow;

export type ReadingRequest = { kind: ImportKind; options: ImportOptions; timeZone: string; today: string };

/** Turns each row into a draft or a problem, one at a time, in the order in which they must be saved. */
export function readDrafts(table: Table, request: ReadingRequest) {
  const { rows, warnings } = request.kind === 'jobs' ? readJobs(table, request) : readCustomers(table);
  const ignored = table.ignoredRows.map((row): RowRemark => ({ row, remark: { key: 'imports.warnings.ignored' } }));
  return { rows, warnings: [...warnings, ...ignored].slice(0, limits.listRows) };
}

const hasColumn = ({ layout }: Table, ...fields: ImportField[]) =>
  layout.columns.some(({ field }) => field && fields.includes(field));

/** The start of a cell, for a look at the whole column before any row is read. */
const rawCell = (table: Table, { cells }: SheetRow, field: ImportField) =>
  rowReader(table, cells).raw(field).slice(0, limits.nameLength);

function* readEach<Draft>(table: Table, rows: SheetRow[], read: (row: RowReader) => Draft): Generator<ReadRow<Draft>> {
  for (const { row, cells } of rows) {
    try {
      if (cells.slice(table.width).some(Boolean)) throw new RowProblem({ key: 'imports.problems.extraCells' });
      yield { row, cells, draft: read(rowReader(table, cells)) };
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      yield { row, cells, remark: error.remark };
    }
  }
}

function readCustomers(table: Table) {
  if (!hasColumn(table, 'name', 'company', 'firstName', 'lastName')) throw refusal('imports.refused.noNameColumn');
  // A `Parent:Job` row needs its parent to be there already.
  const isSubCustomer = (row: SheetRow) => rawCell(table, row, 'name').includes(':');
  const parentsFirst = [...table.rows.filter((row) => !isSubCustomer(row)), ...table.rows.filter(isSubCustomer)];
  return { rows: readEach(table, parentsFirst, readCustomer), warnings: [] };
}

function readJobs(table: Table, { options, timeZone, today }: ReadingRequest) {
  for (const field of ['date', 'customer', 'service'] as const) {
    if (!hasColumn(table, field)) throw refusal(`imports.refused.noColumn.${field}`);
  }

  const { order, shownBy } = options.dateOrder ? { order: options.dateOrder } : findDateOrder(dateCells(table));
  const dayOfRow = (row: SheetRow) => readDate(rawCell(table, row, 'date'), order, timeZone).value?.day;
  const rules = { ...options, dateOrder: order, timeZone, today };
  const warnings: RowRemark[] = shownBy
    ? [{ row: shownBy.row, remark: { key: 'imports.warnings.dayFirst', field: 'date', cell: shownBy.text } }]
    : [];
  return { rows: readEach(table, oldestFirst(table, dayOfRow), (row) => readJob(row, rules)), warnings };
}

function dateCells(table: Table) {
  const fields = (['date', 'finished'] as const).filter((field) => hasColumn(table, field));
  return table.rows.flatMap((row) => fields.map((field) => ({ row: row.row, text: rawCell(table, row, field) })));
}

/** The ledger breaks a tie by job number, so a list with the newest first is turned over before it is sorted. */
function oldestFirst({ rows, isOwnExport }: Table, dayOfRow: (row: SheetRow) => string | undefined) {
  const dated = rows.map((row) => ({ row, dayMs: Date.parse(dayOfRow(row) ?? '') || 0 }));
  const [firstMs = 0, lastMs = 0] = [
    dated.find(({ dayMs }) => dayMs)?.dayMs,
    dated.findLast(({ dayMs }) => dayMs)?.dayMs,
  ];
  if (firstMs > lastMs || (isOwnExport && firstMs === lastMs)) dated.reverse();
  return dated.sort((first, second) => first.dayMs - second.dayMs).map(({ row }) => row);
}
