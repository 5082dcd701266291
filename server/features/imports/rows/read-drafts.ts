import { limits } from '#shared/limits.ts';
import type { ImportField, ImportKind, ImportOptions } from '#shared/schemas/imports.ts';
import { refusal, type SheetRow } from '../files/sheet.ts';
import { readCustomer } from './read-customer.ts';
import { findDateOrder } from './read-dates.ts';
import { readJob } from './read-job.ts';
import { RowProblem, rowReader, type Remark, type RowReader } from './row-reader.ts';
import type { Table } from './table.ts';

export type DraftRow<Draft> = SheetRow & { draft: Draft };
export type RowRemark = { row: number; remark: Remark };
export type ProblemRow = SheetRow & RowRemark;

type Request = { kind: ImportKind; options: ImportOptions; timeZone: string; today: string };

/** Turns each row into a draft or a problem. The drafts come in the order in which they must be saved. */
export function readDrafts(table: Table, request: Request) {
  const { drafts, problems, warnings } = request.kind === 'jobs' ? readJobs(table, request) : readCustomers(table);
  const ignored = table.ignoredRows.map((row): RowRemark => ({ row, remark: { key: 'imports.warnings.ignored' } }));
  return { drafts, problems, warnings: [...warnings, ...ignored].slice(0, limits.listRows) };
}

const hasColumn = ({ layout }: Table, ...fields: ImportField[]) =>
  layout.columns.some(({ field }) => field && fields.includes(field));

function readEach<Draft>(table: Table, read: (row: RowReader) => Draft) {
  const drafts: DraftRow<Draft>[] = [];
  const problems: ProblemRow[] = [];
  for (const { row, cells } of table.rows) {
    try {
      if (cells.slice(table.width).some(Boolean)) throw new RowProblem({ key: 'imports.problems.extraCells' });
      drafts.push({ row, cells, draft: read(rowReader(table, cells)) });
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      problems.push({ row, cells, remark: error.remark });
    }
  }
  return { drafts, problems };
}

function readCustomers(table: Table) {
  if (!hasColumn(table, 'name', 'company', 'firstName', 'lastName')) throw refusal('imports.refused.noNameColumn');
  const { drafts, problems } = readEach(table, readCustomer);
  // A `Parent:Job` row needs its parent to be there already.
  const depth = (name: string) => Number(name.includes(':'));
  drafts.sort((first, second) => depth(first.draft.name) - depth(second.draft.name));
  return { drafts, problems, warnings: [] };
}

function readJobs(table: Table, { options, timeZone, today }: Request) {
  for (const field of ['date', 'customer', 'service'] as const) {
    if (!hasColumn(table, field)) throw refusal(`imports.refused.noColumn.${field}`);
  }

  const dateColumns = [...table.layout.columns.entries()].filter(
    ([, { field }]) => field === 'date' || field === 'finished',
  );
  const dateCells = table.rows.flatMap(({ row, cells }) =>
    dateColumns.map(([index]) => ({ row, text: cells[index]?.slice(0, limits.nameLength) ?? '' })),
  );
  const { order, shownBy } = options.dateOrder
    ? { order: options.dateOrder, shownBy: undefined }
    : findDateOrder(dateCells);
  const rules = { dateOrder: order, timeZone, today, markBilled: options.markBilled ?? false };
  const { drafts, problems } = readEach(table, (row) => readJob(row, rules));

  // Oldest first: the ledger breaks a tie by job number, and has the least to replay this way.
  const [firstDay = '', lastDay = ''] = [drafts[0]?.draft.day, drafts.at(-1)?.draft.day];
  if (firstDay > lastDay || (table.isOwnExport && firstDay === lastDay)) drafts.reverse();
  drafts.sort((first, second) => Date.parse(first.draft.day) - Date.parse(second.draft.day));

  const warnings: RowRemark[] = shownBy
    ? [{ row: shownBy.row, remark: { key: 'imports.warnings.dayFirst', field: 'date', cell: shownBy.text } }]
    : [];
  return { drafts, problems, warnings };
}
