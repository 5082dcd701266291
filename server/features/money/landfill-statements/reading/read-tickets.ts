// Turns a statement's rows into its tickets, and leaves out the rows that are none.
import { sum } from 'es-toolkit/math';
import { attempt } from 'es-toolkit/util';
import { limits } from '#shared/limits.ts';
import { addTicketRows, type Figures, type TicketRow } from '#shared/rules/money/ticket-figures.ts';
import { ticketKey } from '#shared/rules/money/ticket-numbers.ts';
import type { Days } from '#shared/schemas/money/landfill-statements.ts';
import type { StatementField } from '#shared/values/landfill-kinds.ts';
import { plainWords } from '#shared/values/plain-words.ts';
import type { Reading } from '#shared/values/reading.ts';
import { formatPounds, TONS_OR_POUNDS, toTons } from '#shared/values/weight.ts';
import { refusal, tooManyRows, type SheetRow } from '#server/files/spreadsheets/sheet.ts';
import { dayReader, isEmpty, readCharge, readNet, readWeight, sizeOf, tidyNumber, unitOfSizes } from './cells.ts';
import { headingName, METRIC, QUANTITY, unitOfHeading } from './headings.ts';
import type { Table } from './table.ts';

export type NewTicket = Figures & { number: string | null; key: string | null; date: string | null };
type Line = NewTicket & TicketRow & { row: number };

const TOTAL = /^(\w+ )?(sub ?)?total(s|es)?( (for|de|del|general|due|charges|amount|tons|tickets|\d+)\b.*)?$/;
const NO_TICKET =
  /\b(payments?|pmt|pymt|balance|bal|forward|fwd|amount due|past due|(sub)?total(s|es)?|pagos?|saldo|thank you)\b/;
const SUMMARY = /^(\d+ (tickets|loads|transactions)|(count|check|ach)( \d+)?|(current|new) charges|please pay)$/;
const VOID = /^(void(ed)?|cancell?ed|anulad[oa]|cancelad[oa])\b|\b(void(ed)?|anulad[oa])$/;
const FEE =
  /\b(fees?|fuel|fsc|surcharges?|tax|env\w*|recovery|tires?|mattress\w*|appliances?|recargo|combustible|impuesto|cargo)\b/;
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

  return ({ row, cells }: SheetRow, hasNoWeight: boolean): Figures => {
    const text = (index: number) => (isEmpty(cells[index] ?? '') ? '' : (cells[index] ?? ''));
    function checked(reading: Reading<number>, typed: string, what: 'weight' | 'amount') {
      if (reading.problem) throw unreadable(row, typed, what);
      return reading.value;
    }

    const [net, gross, tare] = [text(column('net')), text(column('gross')), text(column('tare'))];
    // A quantity of "EA" or "CY" is no weight.
    const measure = text(column('unit'));
    const rowUnit = measure ? unitOfHeading(measure) : unit;
    let weightLbs = 0;
    if (net && rowUnit && !hasNoWeight) weightLbs = checked(readWeight(net, rowUnit), net, 'weight');
    else if (gross && tare) weightLbs = checked(readNet(gross, tare, grossUnit), `${gross} − ${tare}`, 'weight');

    const amounts = fields.flatMap((field, index) => {
      if ((field !== 'amount' && field !== 'credit') || !text(index)) return [];
      const cents = checked(readCharge(text(index)), text(index), 'amount');
      return field === 'credit' ? -Math.abs(cents) : cents;
    });
    return { weightLbs: weightLbs || null, cents: amounts.length > 0 ? sum(amounts) : null };
  };
}

const hasFigures = ({ weightLbs, cents }: Figures) => weightLbs !== null || cents !== null;

/** Whether a row with no number belongs to the ticket above. A total never does, and is no less than that ticket. */
function continues(above: Line, { date, weightLbs, cents, isCount }: Line, isFee: boolean, isLabelled: boolean) {
  if (!above.key || (date && date !== above.date)) return false;
  if (!hasFigures(above)) return !date;
  const addsWeight = !isCount && weightLbs !== null && weightLbs !== above.weightLbs;
  if (isFee && !addsWeight) return true;
  // With a date of its own it may be a load that has lost its number.
  const mayBePart = date ? weightLbs === null && above.weightLbs !== null : weightLbs === null || isCount || isLabelled;
  return mayBePart && cents !== null && cents > 0 && cents < (above.cents ?? 0);
}

/** Gives a row as a line of a ticket, or nothing. `above` is the first line of the ticket before it. */
function lineReader(table: Table, days: Days, timeZone: string) {
  const { headings, fields, rows, unit } = table;
  const textOf = ({ cells }: SheetRow, field: StatementField) => cells[fields.indexOf(field)] ?? '';
  const dates = rows.map((row) => textOf(row, 'date'));
  const [readDay, readFigures] = [dayReader(dates, days, timeZone), figureReader(table)];
  const hasQuantities = QUANTITY.test(headingName(headings[fields.indexOf('net')] ?? ''));
  const isFigure = (index: number) => ['net', 'gross', 'amount', 'credit'].includes(fields[index] ?? '');

  const isWhole = (row: SheetRow) =>
    (sizeOf(textOf(row, 'net')) > 0 || sizeOf(textOf(row, 'gross')) > 0) &&
    ticketKey(textOf(row, 'ticket')) !== null &&
    (readDay(textOf(row, 'date')) !== undefined || !fields.includes('date'));
  // A customer may be called Total Roofing. What stands on a whole ticket marks no other row as a total.
  const onTickets = new Set(rows.filter(isWhole).flatMap(({ cells }) => cells.filter((cell) => /[a-z]/i.test(cell))));

  return (row: SheetRow, above?: Line): Line | undefined => {
    const words = row.cells.map((cell) => plainWords(cell.slice(0, limits.nameLength)).join(' '));
    const says = (pattern: RegExp) => words.some((cell) => pattern.test(cell));
    const labels = words.filter((_, index) => !onTickets.has(row.cells[index] ?? ''));
    if (says(TOTAL) || labels.some((label) => NO_TICKET.test(label) || SUMMARY.test(label))) return undefined;

    const [number, dateText] = [tidyNumber(textOf(row, 'ticket')), textOf(row, 'date')];
    const [key, date] = [ticketKey(number), readDay(dateText) ?? null];
    const named = { row: row.row, number: key && number, key, date };
    const hasFigure = row.cells.some((cell, index) => isFigure(index) && /\d|^#/.test(cell));
    // A ticket's figures may be on the rows below its number and date.
    if (!hasFigure && (!key || !date || says(VOID))) return undefined;
    // The aging at a statement's foot has amounts in every column.
    if (!date && /^\$?[\d,]+\.\d\d$/.test(dateText)) return undefined;
    if (!date && (key ? /\d/ : /^\d+[-/.]\d/).test(dateText)) throw unreadable(row.row, dateText, 'date');
    // Excel has rounded a long number, and many tickets would pass for one.
    if (/^\d[.,]\d+E\+\d+$/.test(number)) throw unreadable(row.row, number, 'ticket');

    const isFee = says(FEE) && !says(ACCOUNT_FEE);
    const size = sizeOf(textOf(row, 'net'));
    const isSmall = hasQuantities && size <= TONS_OR_POUNDS && !says(TIPPING);
    const isFurther = above !== undefined && above.weightLbs !== null && (key ? key === above.key : !date);
    const isCount = isSmall && (isFee ? Number.isInteger(size) : isFurther && size === 1);
    const readLine = (): Line => ({
      ...named,
      ...readFigures(row, isSmall && isFee && unit === 'lbs' && !textOf(row, 'unit')),
      isCount,
    });

    // With no number and no date it is a total, unless it continues a ticket. A total may be too heavy to read.
    const line = key || date || isFee ? readLine() : attempt(readLine)[1];
    if (!line || (says(VOID) && (line.cents ?? 0) >= 0)) return undefined;
    const isLabelled = words.some((cell, index) => !fields[index] && /[a-z]/.test(cell));
    if (!key && above && !says(ACCOUNT_FEE) && continues(above, line, isFee, isLabelled)) {
      return { ...line, number: above.number, key: above.key, date: above.date };
    }
    return key || date ? line : undefined;
  };
}

function ticketOf(lines: Line[]): NewTicket {
  const [date = null] = lines.flatMap((line) => line.date ?? []).sort();
  const figures = addTicketRows(lines);
  const lbs = figures.weightLbs ?? 0;
  if (toTons(lbs) > limits.weightTons) throw unreadable(lines[0]?.row ?? 0, `${formatPounds(lbs)} lb`, 'weight');
  return { number: lines[0]?.number ?? null, key: lines[0]?.key ?? null, date, ...figures };
}

export function readTickets(table: Table, days: Days, timeZone: string) {
  requireColumns(table);
  const readLine = lineReader(table, days, timeZone);
  const lines: Line[] = [];
  const leftOut: SheetRow[] = [];
  let above: Line | undefined;
  for (const row of table.rows) {
    const line = readLine(row, above);
    if (line && hasFigures(line)) lines.push(line);
    else leftOut.push(row);
    if (!above || line?.key !== above.key || !hasFigures(above)) above = line;
  }
  if (lines.length > limits.importRows) throw tooManyRows();

  const tickets = [...Map.groupBy(lines, (line) => line.key ?? line).values()]
    .map(ticketOf)
    // A ticket and its reversal leave nothing.
    .filter(({ weightLbs, cents }) => weightLbs || cents);
  if (tickets.length === 0) throw refusal('landfillStatements.refused.noTickets');
  return { tickets, leftOut };
}
