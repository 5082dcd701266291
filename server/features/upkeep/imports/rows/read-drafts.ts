import { limits } from '#shared/limits.ts';
import type { DateOrder, ImportField, ImportKind, ImportOptions, JobSettings } from '#shared/schemas/upkeep/imports.ts';
import { findDateOrder, readDate } from '#server/files/spreadsheets/read-dates.ts';
import { refusal } from '#server/files/spreadsheets/sheet.ts';
import { boxNumberReader } from './read-box-number.ts';
import { readBox } from './read-box.ts';
import { readCustomer } from './read-customer.ts';
import { readInvoice } from './read-invoice.ts';
import { readJobRow } from './read-rental.ts';
import { RowProblem, type Remark, type RowRemark } from './remark.ts';
import { rowReader, type RowReader } from './row-reader.ts';
import type { Table, TableRow } from './table.ts';

export type ReadRow<Draft> = TableRow & ({ draft: Draft; warnings: Remark[] } | { remark: Remark });

export type ReadingRequest = { kind: ImportKind; options: ImportOptions; timeZone: string; today: string };

/**
 * Turns each row into a draft or a problem, one at a time, in the order in which they must be saved.
 * `settings` are what a file of some of these rows would need to be read the same.
 */
export function readDrafts(table: Table, request: ReadingRequest) {
  const { rows, warnings, settings } = readers[request.kind](table, request);
  return { rows, settings, warnings: [...warnings, ...table.warnings] };
}

const readers = { customers: readCustomers, jobs: readJobs, invoices: readInvoices, boxes: readBoxes };

const hasColumn = ({ layout }: Table, ...fields: ImportField[]) =>
  layout.columns.some(({ field }) => field && fields.includes(field));

/** The start of a cell, for a look at the whole column before any row is read. */
const rawCell = (table: Table, { cells }: TableRow, field: ImportField) =>
  rowReader(table, cells).raw(field).slice(0, limits.nameLength);

function* readEach<Draft>(table: Table, rows: TableRow[], read: (row: RowReader) => Draft): Generator<ReadRow<Draft>> {
  for (const row of rows) {
    try {
      if (row.cells.slice(table.width).some(Boolean)) throw new RowProblem({ key: 'imports.problems.extraCells' });
      const reader = rowReader(table, row.cells);
      yield { ...row, draft: read(reader), warnings: reader.warnings };
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      yield { ...row, remark: error.remark };
    }
  }
}

function readCustomers(table: Table) {
  if (!hasColumn(table, 'name', 'company', 'firstName', 'lastName')) throw refusal('imports.refused.noNameColumn');
  // A `Parent:Job` row needs its parent to be there already.
  const isSubCustomer = (row: TableRow) => rawCell(table, row, 'name').includes(':');
  const parentsFirst = [...table.rows.filter((row) => !isSubCustomer(row)), ...table.rows.filter(isSubCustomer)];
  return { rows: readEach(table, parentsFirst, readCustomer), warnings: [], settings: {} };
}

function readJobs(table: Table, { options, timeZone, today }: ReadingRequest) {
  for (const fields of [['date'], ['customer'], ['service', 'pickupDate']] as const) {
    if (!hasColumn(table, ...fields)) throw refusal(`imports.refused.noColumn.${fields[0]}`);
  }

  const { remembered } = table.layout;
  const { dateOrder, warnings } = settleDateOrder(table, options.dateOrder ?? remembered.dateOrder);
  const markBilled = options.markBilled ?? remembered.markBilled;
  const paymentMethod = options.paymentMethod ?? remembered.paymentMethod;
  const rules = { dateOrder, markBilled, paymentMethod, timeZone, today };
  // Month first needs no remembering, and a spreadsheet abroad may save the dates its own way.
  const settings: JobSettings = { dateOrder: dateOrder === 'day-first' ? dateOrder : null, markBilled, paymentMethod };

  const dayOfRow = (row: TableRow) => readDate(rawCell(table, row, 'date'), dateOrder, timeZone).value?.day;
  return { rows: readEach(table, oldestFirst(table, dayOfRow), (row) => readJobRow(row, rules)), warnings, settings };
}

function readInvoices(table: Table, { options, timeZone }: ReadingRequest) {
  for (const fields of [['openBalance', 'amount'], ['date'], ['customer']] as const) {
    if (!hasColumn(table, ...fields)) throw refusal(`imports.refused.noColumn.${fields[0]}`);
  }

  const { dateOrder, warnings } = settleDateOrder(table, options.dateOrder ?? table.layout.remembered.dateOrder);
  if (!hasColumn(table, 'openBalance', 'paid'))
    warnings.push({ sheet: table.layout.sheet, row: 0, remark: { key: 'imports.warnings.whollyOpen' } });
  const settings: JobSettings = { dateOrder: dateOrder === 'day-first' ? dateOrder : null };
  return { rows: readEach(table, table.rows, (row) => readInvoice(row, { dateOrder, timeZone })), warnings, settings };
}

function readBoxes(table: Table) {
  for (const field of ['boxNumber', 'size'] as const) {
    if (!hasColumn(table, field)) throw refusal(`imports.refused.noColumn.${field}`);
  }
  const readNumber = boxNumberReader(table.rows.map((row) => rawCell(table, row, 'boxNumber')));
  return { rows: readEach(table, table.rows, (row) => readBox(row, readNumber)), warnings: [], settings: {} };
}

function settleDateOrder(
  table: Table,
  chosen: JobSettings['dateOrder'],
): { dateOrder: DateOrder; warnings: RowRemark[] } {
  if (chosen) return { dateOrder: chosen, warnings: [] };
  const fields = (['date', 'pickupDate', 'finished', 'dueDate'] as const).filter((field) => hasColumn(table, field));
  const { order, shownBy, unsure } = findDateOrder(
    table.rows.flatMap((row) =>
      fields.map((field) => ({ sheet: row.sheet, row: row.row, text: rawCell(table, row, field) })),
    ),
  );

  const cell = shownBy ?? (table.origins.lacksSettings ? unsure : undefined);
  const key = shownBy ? 'imports.warnings.dayFirst' : 'imports.warnings.monthFirst';
  const warnings: RowRemark[] = cell
    ? [{ sheet: cell.sheet, row: cell.row, remark: { key, field: 'date', cell: cell.text } }]
    : [];
  return { dateOrder: order, warnings };
}

/** The ledger breaks a tie by job number, so a sheet with the newest first is turned over before the rows are sorted. */
function oldestFirst({ rows, isOwnExport }: Table, dayOfRow: (row: TableRow) => string | undefined) {
  const dated = [...Map.groupBy(rows, ({ sheet }) => sheet).values()].flatMap((ofSheet) => {
    const days = ofSheet.map((row) => ({ row, dayMs: Date.parse(dayOfRow(row) ?? '') || 0 }));
    const [firstMs = 0, lastMs = 0] = [
      days.find(({ dayMs }) => dayMs)?.dayMs,
      days.findLast(({ dayMs }) => dayMs)?.dayMs,
    ];
    return firstMs > lastMs || (isOwnExport && firstMs === lastMs) ? days.reverse() : days;
  });
  return dated.sort((first, second) => first.dayMs - second.dayMs).map(({ row }) => row);
}
