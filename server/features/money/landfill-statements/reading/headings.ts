// What landfills call their columns, in English and Spanish.
import type { StatementField, WeightUnit } from '#shared/values/landfill-kinds.ts';
import { plainWords } from '#shared/values/plain-words.ts';
import type { SheetRow } from '#server/files/spreadsheets/sheet.ts';

export type Fields = (StatementField | null)[];

const MAX_TITLE_ROWS = 50;
const MAX_HEADING_LENGTH = 60;

/** `Net_Wt`, `NetWt` and `NET WT.` are all `net wt`. */
export const headingName = (heading: string) =>
  plainWords(heading.slice(0, MAX_HEADING_LENGTH).replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ')).join(' ');

const anyOf = (words: string) => new RegExp(`\\b(${words.replaceAll(', ', '|')})\\b`);

const POUNDS = anyOf('lbs?, pounds?, libras?');
const TONS = anyOf('t, tns?, tons?, tonnage, toneladas?, tonelaje');
const MONEY = anyOf('amount, amt, charges?, cost, price, fees?, due, usd, importe, monto, cargos?, costo');
export const QUANTITY = anyOf('qty, quantity, units, cantidad');
export const METRIC = anyOf('kgs?, kilos?, kilograms?, kilogramos?, tonnes?, metric');

/** `total` is the whole of a row's charge, and `part` one of those that add up to it. */
type Meaning = StatementField | 'total' | 'part' | null;

/** The first that fits counts. Of several columns for one field, the one that fits the earlier line is taken. */
const meanings: [Meaning, ...RegExp[]][] = [
  [null, anyOf('rate, per, por, tarifa, unit price, unit cost, precio unitario, balance, saldo, payments?, pagos?')],
  [null, anyOf('paid, running, ytd, type, code, description, count, yards?, yds?, cy, volume, due date')],
  [null, MONEY, /\bton$/],
  ['date', anyOf('date, fecha'), anyOf('ticket, tkt, trans, transaction, service, boleta')],
  ['date', /^(date|fecha|day|dia)( (in|out|time|and time|y hora|hora))?$/],
  ['date', anyOf('date, datetime, fecha')],
  [null, anyOf('time, hora')],
  ['unit', /^(unit|uom|u m|um|unit of measure|unidad)$/],
  ['credit', /^(credits?|credit amount|creditos?|abonos?)$/],
  ['total', anyOf('total'), MONEY],
  ['total', /^((ticket|line|grand) )?total$|^(amount due|net (amount|amt|charges?|due)|importe neto)$/],
  ['part', MONEY],
  ['gross', anyOf('gross, bruto, weight in, wt in, in weight, inbound')],
  ['tare', anyOf('tare, tara, weight out, wt out, out weight, outbound')],
  ['net', anyOf('net, neto'), POUNDS],
  ['net', anyOf('net, neto, netwt')],
  ['net', POUNDS],
  ['net', anyOf('weight, wt, wgt, peso')],
  ['net', TONS],
  ['net', QUANTITY],
  ['part', anyOf('tipping, disposal, surcharges?, fuel, tax, taxes, environmental, subtotal, extended, debits?')],
  ['part', anyOf('recargos?, combustible, impuestos?, iva')],
  ['ticket', anyOf('tickets?, tkt, tckt, ticketno, boletas?, boleto, tiquete, folio')],
  ['ticket', anyOf('trans, transaction, slip, receipt, recibo, transaccion')],
  ['ticket', /^(ref|reference|referencia|doc|document|number|no|num|numero)( (no|num|number))?$/],
];

/** Money that is all of a row's charge but its fees, so that a column such as "Tipping" is a part of it. */
const PLAIN_AMOUNT = /^(amount|amt|importe|monto|subtotal)( usd)?$/;
const BASE_CHARGE = anyOf('tipping, tip, disposal, material');

function meaningOf(heading: string) {
  const name = headingName(heading.replace('$', ' usd '));
  const rank = meanings.findIndex(([, ...patterns]) => patterns.every((pattern) => pattern.test(name)));
  return { name, rank, meaning: meanings[rank]?.[0] ?? null };
}

export function fieldsOfHeadings(headings: string[]): Fields {
  const columns = headings.map(meaningOf);
  const best = (meaning: Meaning) =>
    columns.filter((column) => column.meaning === meaning).sort((one, other) => one.rank - other.rank)[0];
  // "Total Fees" is no total, if there is another.
  const totals = columns.filter(({ meaning, name }) => meaning === 'total' && !/\b(fees?|tax)\b/.test(name));
  const plain = columns.find(({ name }) => PLAIN_AMOUNT.test(name));
  const isItemised = columns.some(({ meaning, name }) => meaning === 'part' && BASE_CHARGE.test(name));
  const total = totals.at(-1) ?? (isItemised && plain?.name !== 'subtotal' ? plain : undefined) ?? best('total');
  const isWhole = total !== undefined && (totals.includes(total) || total === plain || !plain);

  return columns.map((column) => {
    const { meaning } = column;
    if (meaning === 'total' || meaning === 'part') return !isWhole || column === total ? 'amount' : null;
    return meaning === 'credit' || column === best(meaning) ? meaning : null;
  });
}

export function unitOfHeading(heading: string): WeightUnit | undefined {
  const name = headingName(heading);
  if (POUNDS.test(name)) return 'lbs';
  return TONS.test(name) ? 'tons' : undefined;
}

/** The row that names the most fields, and how many. One that holds figures is no heading. */
export function findHeadings(rows: SheetRow[]) {
  let found = { index: -1, count: 0 };
  for (const [index, { cells }] of rows.slice(0, MAX_TITLE_ROWS).entries()) {
    if (cells.some((cell) => /^[-$(\s]*\d[\d\s.,/:)-]*$/.test(cell))) continue;
    const count = new Set(fieldsOfHeadings(cells).filter(Boolean)).size;
    if (count >= 2 && count > found.count) found = { index, count };
  }
  return found;
}
