// The file for File > Utilities > Import > IIF Files in QuickBooks Desktop: tabs, CRLF, Latin-1.
import { totalCents } from '#shared/rules/money/draft-bill.ts';
import type { HoldReason, QuickBooksSettings } from '#shared/schemas/money/quickbooks.ts';
import { usDate } from '#shared/values/dates.ts';
import { toAmount } from '#shared/values/money.ts';
import { formatPercent } from '#shared/values/percent.ts';
import type { Invoice } from './invoices.ts';
import { plainName, notAFormula, plainValue, toLatin1 } from './names.ts';

const max = { numberLength: 11, nameLength: 41, poLength: 25, textLength: 4000 };

const invoiceHeadings = [
  '!TRNS',
  'TRNSID',
  'TRNSTYPE',
  'DATE',
  'ACCNT',
  'NAME',
  'AMOUNT',
  'DOCNUM',
  'MEMO',
  'DUEDATE',
  'TERMS',
];

const otherHeadings = [
  [
    '!SPL',
    'SPLID',
    'TRNSTYPE',
    'DATE',
    'ACCNT',
    'NAME',
    'AMOUNT',
    'DOCNUM',
    'MEMO',
    'QNTY',
    'PRICE',
    'INVITEM',
    'TAXABLE',
    'EXTRA',
  ],
  ['!ENDTRNS'],
];

const value = (text: string) => notAFormula(toLatin1(plainValue(text))).slice(0, max.textLength);

export const iifCustomer = (name: string) => plainName(value(name), max.nameLength);

export const iifText = (rows: string[][]) => rows.map((row) => `${row.map(value).join('\t')}\r\n`).join('');

function holdReason({ number }: Invoice): HoldReason | undefined {
  return number.length > max.numberLength || value(number) !== number ? 'number-refused' : undefined;
}

/** Typed tax is an amount, so its rate is the shortest that gives that amount back: 8.25%, not 8.2511%. */
function taxRate(taxCents: number, taxedCents: number) {
  const exact = taxedCents > 0 ? (100 * taxCents) / taxedCents : 0;
  const fits = (decimals: number) => Math.round((taxedCents * Number(exact.toFixed(decimals))) / 100) === taxCents;
  return `${exact.toFixed([2, 3].find(fits) ?? 4)}%`;
}

/** One for each item and rate, with the tax of all the invoice's jobs. */
function taxesOf({ lines }: Invoice, settings: QuickBooksSettings) {
  const taxedCents = totalCents(lines.filter((line) => line.kind !== 'tax' && line.hasTypedTax));
  const taxLines = lines.filter((line) => line.kind === 'tax');
  return [...Map.groupBy(taxLines, (line) => JSON.stringify(line.tax)).values()].map((group) => {
    const [cents, tax] = [totalCents(group), group[0]?.tax];
    return tax
      ? { cents, item: tax.item, rate: formatPercent(tax.percent) }
      : { cents, item: settings.items.tax, rate: taxRate(cents, taxedCents) };
  });
}

/** The field holds one short number. The memo has them all. */
const poOf = ({ poNumbers: [first = '', ...others] }: Invoice) =>
  others.length === 0 && first.length <= max.poLength ? first : '';

/** The receivable is positive and each line negative, so that an invoice sums to zero. */
function rowsOf(invoice: Invoice, settings: QuickBooksSettings, hasPoColumn: boolean) {
  const { number, lines } = invoice;
  const start = (row: string, account: string, name: string, cents: number) => [
    row,
    '',
    'INVOICE',
    usDate(invoice.date),
    account,
    name,
    toAmount(cents),
    number,
  ];
  const name = iifCustomer(invoice.customerName ?? '');

  const sales = lines
    .filter((line) => line.kind !== 'tax')
    .map((line) =>
      start('SPL', settings.incomeAccount, '', -line.cents).concat(
        line.description,
        String(-line.quantity),
        toAmount(line.rateCents),
        settings.items[line.kind],
        line.isTaxed ? 'Y' : 'N',
        '',
      ),
    );
  // An invoice has one tax of its own, at its foot. Any others are lines above that.
  const taxes = taxesOf(invoice, settings).map(({ cents, rate, item }, position, all) =>
    start('SPL', settings.taxAccount, settings.taxAgency ?? '', -cents).concat(
      '',
      '',
      rate,
      item,
      'N',
      position === all.length - 1 ? 'AUTOSTAX' : '',
    ),
  );
  return [
    [
      ...start('TRNS', settings.receivableAccount, name, totalCents(lines)),
      invoice.memo,
      usDate(invoice.dueDate),
      invoice.terms,
      ...(hasPoColumn ? [poOf(invoice)] : []),
    ],
    ...sales,
    ...taxes,
    ['ENDTRNS'],
  ];
}

function write(invoices: Invoice[], settings: QuickBooksSettings) {
  const hasPoColumn = invoices.some(poOf);
  const headings = [hasPoColumn ? [...invoiceHeadings, 'PONUM'] : invoiceHeadings, ...otherHeadings];
  return iifText([...headings, ...invoices.flatMap((invoice) => rowsOf(invoice, settings, hasPoColumn))]);
}

export const desktopIif = {
  extension: 'iif',
  contentType: 'text/plain; charset=iso-8859-1',
  encoding: 'latin1' as const,
  holdReason,
  splitIntoFiles: (invoices: Invoice[]) => (invoices.length > 0 ? [invoices] : []),
  write,
};
