// A report of open invoices names each customer once, above their rows, and adds those up below:
//
//   Peña Roofing
//     Mesa Court                   a sub-customer
//       Invoice 8902    508.78
//     Total Mesa Court  508.78
//   Total Peña Roofing  508.78
//   TOTAL               508.78
import type { ImportField } from '#shared/schemas/upkeep/imports.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import { readSignedAmount } from '#server/files/spreadsheets/read-numbers.ts';
import type { SheetRow } from '#server/files/spreadsheets/sheet.ts';
import type { Body } from './choose-sheets.ts';
import { isFooter, saysSomething } from './decoration.ts';

type Fields = (ImportField | null)[];

/** `lastRow` is that of its last subtotal. */
type Group = { name: string; column: number; lastRow?: number };

const TOTAL_FIRST = /^(?:grand |gran |sub-?)?total(?:s|es)?(?: general)?(?:[:\s]+(.*))?$/i;
const TOTAL_LAST = /^(.+) (?:sub-?)?total$/i;
const OF_EVERYTHING = /^(|due|open|owed|outstanding|balance|open balance|open invoices|por cobrar|pendiente|adeudado)$/;
const asides: Fields = [null, 'notes', 'phone'];
const amountFields: Fields = ['openBalance', 'amount', 'paid'];

/** What a row is the total of, or undefined for any other row. A customer called Total has a date or a number. */
function totalOf(cells: string[], fields: Fields) {
  const labelAt = cells.findIndex((cell, index) => cell && !amountFields.includes(fields[index] ?? null));
  const label = (cells[labelAt] ?? '').replace(/\s+/g, ' ');
  const match = TOTAL_FIRST.exec(label) ?? TOTAL_LAST.exec(label);
  const filled = fields.filter((field, index) => field && index !== labelAt && saysSomething(cells[index] ?? ''));
  if (!match || !filled.every((field) => amountFields.includes(field))) return undefined;

  const words = nameKey(match[1] ?? '');
  const name = words.replace(/^(for|de|para) /, '').replace(/ (with subs?( ?customers)?|con subclientes)$/, '');
  return { names: [words, name], isBare: OF_EVERYTHING.test(words), hasAmount: filled.length > 0 };
}

/** Sorts a sheet's rows into headings, subtotals, the grand total and the rest. */
function outline(rows: SheetRow[], fields: Fields, mayHoldName: (column: number) => boolean) {
  const groups = new Map<number, Group>();
  const groupsByName = new Map<string, Group>();
  const inOrder: Group[] = [];
  const totals = new Set<number>();
  let bareTotals = 0;
  let grandTotal: SheetRow | undefined;

  for (const [index, sheetRow] of rows.entries()) {
    const { row } = sheetRow;
    // A remark or a phone beside a customer's name does not make the row an invoice.
    const cells = sheetRow.cells.map((cell, at) =>
      mayHoldName(at) || !asides.includes(fields[at] ?? null) ? cell : '',
    );
    const above = rows[index - 1];
    const total = totalOf(cells, fields);
    const [name = '', ...others] = cells.filter(Boolean);
    const column = cells.indexOf(name);
    // Whoever corrects a customer's name in the heading seldom does so in the subtotal too.
    const isSubtotal = total?.hasAmount && !total.isBare;
    const closed =
      total?.names.map((each) => groupsByName.get(each)).find(Boolean) ??
      (isSubtotal ? inOrder.findLast((group) => group.column === column && !group.lastRow) : undefined);
    if (closed) {
      closed.lastRow = row;
      totals.add(row);
    } else if (total?.hasAmount && total.isBare) {
      // Where each group ends in a bare "Total", only one that follows another total is that of the whole.
      bareTotals += 1;
      grandTotal = bareTotals === 1 || totals.has(above?.row ?? 0) ? sheetRow : undefined;
      totals.add(row);
    } else if (total?.hasAmount && above?.cells.some((cell) => total.names.includes(nameKey(cell)))) {
      totals.add(row);
    } else if (others.length > 0) {
      grandTotal = undefined;
    } else if (name && mayHoldName(column) && saysSomething(name) && !isFooter(name)) {
      const group = { name, column };
      groups.set(row, group);
      inOrder.push(group);
      groupsByName.set(nameKey(name), group);
    }
  }
  return { groups, totals, grandTotal };
}

/** The rows that are not headings or totals, each with the name that it stands under: `Customer:Sub-customer`. */
function* underTheirNames(rows: SheetRow[], { groups, totals }: ReturnType<typeof outline>) {
  let open: Group[] = [];
  for (const sheetRow of rows) {
    const { row } = sheetRow;
    const group = groups.get(row);
    // Without subtotals, only a step to the right shows that a group is part of another.
    open = open.filter(({ column, lastRow }) => (lastRow ? row < lastRow : !group || column < group.column));
    if (group) open.push(group);
    else if (!totals.has(row)) yield { sheetRow, group: open[0], name: fullName(open) };
  }
}

function fullName([parent, ...subs]: Group[]) {
  // QuickBooks Desktop lists a parent's own rows as "Acme - Other".
  const others = subs.map(({ name }) => name).filter((name) => !name.endsWith(' - Other'));
  return [parent?.name, ...others].join(':');
}

/**
 * Takes the headings and totals out of a list of invoices, and writes each row's customer into the row.
 * A report has no column for that, so it is given one: `headings` and `fields` come back with it.
 */
export function flattenReport(written: { bodies: Body[]; headings: string[]; fields: Fields }) {
  const [headings, fields] = [[...written.headings], [...written.fields]];
  const firstHeaded = headings.findIndex(Boolean);
  const hasOwnColumn = Boolean(headings[fields.indexOf('customer')]);
  const mayHoldName = (column: number) =>
    fields[column] === 'customer' ||
    (hasOwnColumn ? column < firstHeaded : column === firstHeaded || !headings[column]);
  const outlined = written.bodies.map((body) => ({ body, parts: outline(body.rows, fields, mayHoldName) }));

  const [firstGroup] = outlined.flatMap(({ parts }) => [...parts.groups.values()]);
  if (firstGroup && !fields.includes('customer'))
    fields[headings[firstGroup.column] || fields[firstGroup.column] ? headings.length : firstGroup.column] = 'customer';
  const customerAt = fields.indexOf('customer');
  if (customerAt === headings.length && headings.length > 0) headings.push('');

  function withCustomer({ sheetRow, group, name }: { sheetRow: SheetRow; group?: Group; name: string }) {
    const { cells } = sheetRow;
    // Beside a column of customers, groups are of something else, such as days overdue.
    const isOfCustomer = group && (!hasOwnColumn || group.column === customerAt);
    const isRecord = cells.filter(Boolean).length > 1 && cells.some((cell, index) => cell && cell !== headings[index]);
    if (!isOfCustomer || !isRecord || cells[customerAt]) return sheetRow;
    const length = Math.max(cells.length, customerAt + 1);
    return { ...sheetRow, cells: Array.from({ length }, (_, at) => (at === customerAt ? name : (cells[at] ?? ''))) };
  }

  const balanceAt = fields.indexOf(
    fields.includes('openBalance') || fields.includes('paid') ? 'openBalance' : 'amount',
  );
  const stated = outlined.map(({ parts }) => readSignedAmount(parts.grandTotal?.cells[balanceAt] ?? '').value);
  return {
    headings,
    fields: Array.from(fields, (field) => field ?? null),
    bodies: outlined.map(({ body, parts }) => ({
      ...body,
      rows: [...underTheirNames(body.rows, parts)].map(withCustomer),
    })),
    /** Null unless every sheet has a grand total. */
    statedCents: stated.every((cents) => cents !== undefined) ? stated.reduce((sum, cents) => sum + cents, 0) : null,
  };
}
