// What landfills call their columns, in English and Spanish.
import { findKey } from 'es-toolkit/object';
import type { StatementField, WeightUnit } from '#shared/values/landfill-kinds.ts';
import { plainWords } from '#shared/values/plain-words.ts';
import type { SheetRow } from '#server/files/spreadsheets/sheet.ts';
import { looksLikeDate, most } from './cells.ts';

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
  [null, anyOf('rate, per, por, tarifa, unit (price|cost|charge|usd), precio unitario')],
  ['ticket', /^(\w+ )?(ticket|tkt)( ?(no|nbr|num|number|id|code))?$/],
  [null, anyOf('balance, saldo, payments?, pagos?, paid, running, ytd')],
  [null, anyOf('type, code, description, count, yards?, yds?, cy, volume, due date')],
  [null, MONEY, /\b(ton|tn|t|lb)$/],
  ['date', anyOf('date, dt, fecha'), anyOf('ticket, tkt, trans?, transaction, service, load, haul, weigh, boleta')],
  ['date', /^(date|fecha|day|dia)( ?(in|out|time|and time|y hora|hora))?$/],
  ['date', anyOf('date, fecha')],
  [null, anyOf('time, hora')],
  ['unit', /^(uom|u m|um|unit of measure)$/],
  ['credit', /^(credits?|credit amount|creditos?|abonos?)$/],
  ['total', anyOf('total'), MONEY],
  [
    'total',
    /^((ticket|line|grand|net) )?total( billed)?$|^(amount due|net (amount|amt|charges?|due|usd)|importe neto)$/,
  ],
  ['part', MONEY],
  ['gross', anyOf('gross, bruto, weight in, wt in, in weight, inbound')],
  ['tare', anyOf('tare, tara, weight out, wt out, out weight, outbound')],
  ['net', anyOf('net, neto'), POUNDS],
  ['net', anyOf('net, neto, netwt, netweight')],
  ['net', POUNDS],
  ['net', anyOf('weight, wt, wgt, peso')],
  ['net', TONS],
  ['net', QUANTITY],
  ['part', anyOf('tipping, disposal, surcharges?, fuel, tax, taxes, environmental, subtotal, extended, debits?')],
  ['part', /^(ext|extension|billed)$/],
  ['part', anyOf('recargos?, combustible, impuestos?, iva')],
  ['ticket', anyOf('tickets?, tkt, tckt, tix, boletas?, boleto, tiquete, folio')],
  ['ticket', anyOf('trans?, transaction, slip, receipt, recibo, transaccion, load (no|num|number)')],
  ['ticket', /^(ref|reference|referencia|doc|document|number|no|num|numero)( (no|num|number))?$/],
];

const PLAIN_AMOUNT = /^(amount|amt|charges?|cost|importe|monto)( usd)?$/;
const BASE_CHARGE = anyOf('tipping, tip, disposal, material');
const FEES = anyOf('fees?');
const UNIT = anyOf('units?, unidad');
const MEASURE = /^(t|tns?|tons?|lbs?|pounds?|libras?|toneladas?|ea|each|cy|yds?|yards?|lds?|loads?)\.?$/i;

/** The cells decide where a heading has two senses: "Units" are counted or named, and "Net" is a weight or money. */
function columnOf(heading: string, cells: string[]) {
  const name = headingName(heading.replace('$', ' usd ').replace(/(?<=\w ?)#/, ' no '));
  const rank = meanings.findIndex(([, ...patterns]) => patterns.every((pattern) => pattern.test(name)));
  let meaning = meanings[rank]?.[0] ?? null;
  if (UNIT.test(name) && most(cells, (cell) => MEASURE.test(cell))) meaning = 'unit';
  if ((meaning === 'net' || meaning === 'gross') && most(cells, (cell) => cell.includes('$'))) {
    meaning = meaning === 'net' ? 'total' : null;
  }
  return { name, cells, rank, meaning };
}
type Column = ReturnType<typeof columnOf>;

/** The columns that add up to a row's charge, with no money in two of them. */
function amountColumns(columns: Column[]) {
  const money = columns.filter(({ meaning }) => meaning === 'total' || meaning === 'part');
  // Beside other money, a price is a rate. With none, an invoice's total is that of one ticket.
  if (money.length === 0) return columns.filter(({ name }) => name === 'invoice total');
  const charges = money.length > 1 ? money.filter(({ name }) => name !== 'price') : money;

  const isItem = ({ name }: Column) => BASE_CHARGE.test(name) || /\b(fees?|tax)\b/.test(name);
  const total = charges.findLast((column) => column.meaning === 'total' && !isItem(column));
  // An "Amount" includes the fees on its left but not those on its right, unless the tipping has a column too.
  const plain = charges.findLast(({ name }) => PLAIN_AMOUNT.test(name));
  const isWhole = plain === charges.at(-1) || charges.some(({ name }) => BASE_CHARGE.test(name));
  const whole = total ?? (isWhole ? plain : undefined);
  if (whole) return [whole];

  const subtotalAt = charges.findIndex(({ name }) => name === 'subtotal');
  const allFees = charges.find(({ meaning, name }) => meaning === 'total' && FEES.test(name));
  return charges.slice(Math.max(0, subtotalAt)).filter((each) => !allFees || each === allFees || !FEES.test(each.name));
}

export function fieldsOfHeadings(headings: string[], sample: SheetRow[] = []): Fields {
  const cellsAt = (index: number) => sample.flatMap(({ cells }) => cells[index] || []);
  const columns = headings.map((heading, index) => columnOf(heading, cellsAt(index)));
  const best = (meaning: Meaning) =>
    columns.filter((column) => column.meaning === meaning).sort((one, other) => one.rank - other.rank)[0];
  const [gross, tare, weight] = [best('gross'), best('tare'), best('net')];
  // Beside what the scale read, a quantity may be of loads or yards, and the units are then its own.
  const quantity = columns.find(({ meaning, name }) => meaning === 'net' && QUANTITY.test(name));
  const isLoadCount = weight === quantity && gross && tare && most(weight?.cells ?? [], (cell) => Number(cell) === 1);
  const net = isLoadCount ? undefined : weight;
  const unit = quantity && quantity !== net ? undefined : best('unit');
  const date = best('date') ?? columns.find(({ meaning, cells }) => !meaning && most(cells, looksLikeDate));

  const single = { ticket: best('ticket'), date, net, gross, tare, unit };
  const amounts = amountColumns(columns);
  return columns.map((column) => {
    if (amounts.includes(column)) return 'amount';
    return column.meaning === 'credit' ? 'credit' : (findKey(single, (each) => each === column) ?? null);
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
