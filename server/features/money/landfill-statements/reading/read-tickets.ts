// Turns a statement's rows into its tickets, and leaves out the rows that are none.
import { sum } from 'es-toolkit/math';
import { limits } from '#shared/limits.ts';
import { addTicketRows, type Figures, type TicketRow } from '#shared/rules/money/ticket-figures.ts';
import { ticketKey } from '#shared/rules/money/ticket-numbers.ts';
import type { Days } from '#shared/schemas/money/landfill-statements.ts';
import type { StatementField } from '#shared/values/landfill-kinds.ts';
import { plainWords } from '#shared/values/plain-words.ts';
import type { Reading } from '#shared/values/reading.ts';
import { refusal, tooManyRows, type SheetRow } from '#server/files/spreadsheets/sheet.ts';
import { dayReader, isEmpty, readCharge, readNet, readWeight, sizeOf, tidyNumber, unitOfSizes } from './cells.ts';
import { headingName, METRIC, QUANTITY, unitOfHeading } from './headings.ts';
import type { Table } from './table.ts';

export type NewTicket = Figures & { number: string | null; key: string | null; date: string | null };
type Line = NewTicket & TicketRow;

const TOTAL = /^(\w+ )?(sub ?)?total(s|es)?( (for|de|del|general|due|charges|amount|tons|tickets|\d+)\b.*)?$/;
const NO_TICKET =
  /\b(payments?|pmt|pymt|balance|bal|forward|fwd|amount due|past due|(sub)?total(s|es)?|pagos?|saldo|thank you)\b/;
const VOID = /^(void(ed)?|cancell?ed|anulad[oa]|cancelad[oa])\b|\b(void(ed)?|anulad[oa])$/;
const FEE = /\b(fees?|fuel|surcharges?|tax|env\w*|recovery|tires?|mattress\w*|recargo|combustible|impuesto|cargo)\b/;
const TIPPING = /\b(tip(ping)?|disposal|dump(ing)?|gate|landfill)\b/;
const ACCOUNT_FEE = /\b(late|finance|interest|monthly|account|mora|intereses)\b/;

const unreadable = (row: number, text: string, what: 'ticket' | 'date' | 'weight' | 'amount') =>
  refusal(`landfillStatements.refused.${what}`, { row, text: text.slice(0, 40) });

function requireColumns({ headings, fields }: Table) {
  const has = (field: StatementField) => fields.includes(field);
  if (!has('ticket') && !has('date')) throw refusal('landfillStatements.refused.noTicketColumn');
  if (!has('net') && !(has('gross') && has('tare')) && !has('amount')) {
    throw refusal('landfillStatements.refused.noFigureColumn');
  }
  const metric = headings.find(
    (heading, index) => (fields[index] === 'net' || fields[index] === 'gross') && METRIC.test(headingName(heading)),
  );
  if (metric) throw refusal('landfillStatements.refused.metric', { text: metric });
}

function figureReader({ fields, unit, rows }: Table) {
  const column = (field: StatementField) => fields.indexOf(field);
  const grossCells = rows.map(({ cells }) => cells[column('gross')] ?? '');
  const grossUnit = fields.includes('net') ? unitOfSizes(grossCells) : unit;

  return ({ row, cells }: SheetRow): Figures => {
    const text = (index: number) => (isEmpty(cells[index] ?? '') ? '' : (cells[index] ?? ''));
    function checked(reading: Reading<number>, typed: string, what: 'weight' | 'amount') {
      if (reading.problem) throw unreadable(row, typed, what);
      return reading.value;
    }

    const [net, gross, tare] = [text(column('net')), text(column('gross')), text(column('tare'))];
    // A quantity of "EA" or "CY" is no weight. A column of trucks may be called "Unit" too.
    const measure = /^\D+$/.test(text(column('unit'))) ? text(column('unit')) : '';
    const rowUnit = measure ? unitOfHeading(measure) : unit;
    let weightLbs = 0;
    if (net && rowUnit) weightLbs = checked(readWeight(net, rowUnit), net, 'weight');
    else if (gross && tare) weightLbs = checked(readNet(gross, tare, grossUnit), `${gross} − ${tare}`, 'weight');

    const amounts = fields.flatMap((field, index) => {
      if ((field !== 'amount' && field !== 'credit') || !text(index)) return [];
      const cents = checked(readCharge(text(index)), text(index), 'amount');
      return field === 'credit' ? -Math.abs(cents) : cents;
    });
    return { weightLbs: weightLbs || null, cents: amounts.length > 0 ? sum(amounts) : null };
  };
}

/** Gives a row as a line of a ticket, or nothing. `above` is the line before it, whose fee it may be. */
function lineReader(table: Table, days: Days, timeZone: string) {
  const { headings, fields, rows } = table;
  const textOf = ({ cells }: SheetRow, field: StatementField) => cells[fields.indexOf(field)] ?? '';
  const dates = rows.map((row) => textOf(row, 'date'));
  const [readDay, readFigures] = [dayReader(dates, days, timeZone), figureReader(table)];
  const hasQuantities = QUANTITY.test(headingName(headings[fields.indexOf('net')] ?? ''));
  const isFigure = (index: number) => ['net', 'gross', 'amount', 'credit'].includes(fields[index] ?? '');

  return (row: SheetRow, above?: Line): Line | undefined => {
    const words = row.cells.map((cell) => plainWords(cell.slice(0, limits.nameLength)).join(' '));
    const says = (pattern: RegExp) => words.some((cell) => pattern.test(cell));
    const [number, dateText] = [tidyNumber(textOf(row, 'ticket')), textOf(row, 'date')];
    const [key, date] = [ticketKey(number), readDay(dateText) ?? null];
    const isWeighed = sizeOf(textOf(row, 'net')) > 0 || sizeOf(textOf(row, 'gross')) > 0;
    // A customer may be called Total Roofing, but then the row has all that a ticket has.
    const isWhole = isWeighed && key !== null && (date !== null || !fields.includes('date'));
    if (says(TOTAL) || (!isWhole && says(NO_TICKET))) return undefined;

    const hasFigure = row.cells.some((cell, index) => isFigure(index) && /\d|^#/.test(cell));
    const hasText = row.cells.some((cell, index) => isFigure(index) && !isEmpty(cell));
    if (!hasFigure && !(hasText && key && date && !says(VOID))) return undefined;
    const isFee = says(FEE) && !says(ACCOUNT_FEE);
    if (!key && !date && !isFee) {
      // With no number and no date it is a total that has no label, unless the date is only mistyped.
      if (/^\d+[-/.]\d/.test(dateText)) throw unreadable(row.row, dateText, 'date');
      return undefined;
    }
    if (!date && /\d/.test(dateText) && key) throw unreadable(row.row, dateText, 'date');

    // Excel has rounded a long number, and many tickets would pass for one.
    if (/^\d[.,]\d+E\+\d+$/.test(number)) throw unreadable(row.row, number, 'ticket');

    const figures = readFigures(row);
    if (says(VOID) && (figures.cents ?? 0) >= 0) return undefined;
    const isCount = isFee && !says(TIPPING) && hasQuantities && /^\d\d?(\.0+)?$/.test(textOf(row, 'net'));
    const addsNoWeight = isCount || figures.weightLbs === null || figures.weightLbs === above?.weightLbs;
    const continues = !key && isFee && addsNoWeight && above?.key && (!date || date === above.date);
    if (continues) return { ...above, ...figures, isCount };
    return key || date ? { number: key ? number : null, key, date, ...figures, isCount } : undefined;
  };
}

function ticketOf(lines: Line[]): NewTicket {
  const [date = null] = lines.flatMap((line) => line.date ?? []).sort();
  return { number: lines[0]?.number ?? null, key: lines[0]?.key ?? null, date, ...addTicketRows(lines) };
}

export function readTickets(table: Table, days: Days, timeZone: string) {
  requireColumns(table);
  const readLine = lineReader(table, days, timeZone);
  const lines: Line[] = [];
  const leftOut: SheetRow[] = [];
  let above: Line | undefined;
  for (const row of table.rows) {
    const line = readLine(row, above);
    if (line) lines.push(line);
    else leftOut.push(row);
    if (line?.key !== above?.key) above = line;
  }
  if (lines.length > limits.importRows) throw tooManyRows();

  const tickets = [...Map.groupBy(lines, (line) => line.key ?? line).values()]
    .map(ticketOf)
    // A ticket and its reversal leave nothing.
    .filter(({ weightLbs, cents }) => weightLbs || cents);
  if (tickets.length === 0) throw refusal('landfillStatements.refused.noTickets');
  return { tickets, leftOut };
}
