// The file for File > Utilities > Import > IIF Files in QuickBooks Desktop: tabs, CRLF, Latin-1.
import { totalCents } from '#shared/rules/money/draft-bill.ts';
import type { HoldReason, QuickBooksSettings } from '#shared/schemas/money/quickbooks.ts';
import { usDate } from '#shared/values/dates.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Invoice } from './invoices.ts';
import { customerName, notAFormula, plainValue, toLatin1 } from './names.ts';

const max = { numberLength: 11, nameLength: 41, textLength: 4000 };

const headings = [
  ['!TRNS', 'TRNSID', 'TRNSTYPE', 'DATE', 'ACCNT', 'NAME', 'AMOUNT', 'DOCNUM', 'MEMO', 'DUEDATE', 'TERMS'],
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

function holdReason({ number }: Invoice): HoldReason | undefined {
  return number.length > max.numberLength || value(number) !== number ? 'number-refused' : undefined;
}

/** Tax is typed as an amount, so its rate is the shortest that gives that amount back: 8.25%, not 8.2511%. */
function taxRate(taxCents: number, taxedCents: number) {
  const exact = taxedCents > 0 ? (100 * taxCents) / taxedCents : 0;
  const fits = (decimals: number) => Math.round((taxedCents * Number(exact.toFixed(decimals))) / 100) === taxCents;
  return `${exact.toFixed([2, 3].find(fits) ?? 4)}%`;
}

/** The receivable is positive and each line negative, so that an invoice sums to zero. */
function rowsOf(invoice: Invoice, settings: QuickBooksSettings) {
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
  const name = customerName(value(invoice.customerName ?? ''), max.nameLength);
  const taxCents = totalCents(lines.filter((line) => line.kind === 'tax'));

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
  const taxedCents = totalCents(lines.filter((line) => line.kind !== 'tax' && line.isTaxed));
  const tax = [
    ...start('SPL', settings.taxAccount, settings.taxAgency ?? '', -taxCents),
    '',
    '',
    taxRate(taxCents, taxedCents),
    settings.items.tax,
    'N',
    'AUTOSTAX',
  ];
  return [
    [
      ...start('TRNS', settings.receivableAccount, name, totalCents(lines)),
      invoice.memo,
      usDate(invoice.dueDate),
      settings.terms,
    ],
    ...sales,
    ...(taxCents > 0 ? [tax] : []),
    ['ENDTRNS'],
  ];
}

function write(invoices: Invoice[], settings: QuickBooksSettings) {
  const rows = [...headings, ...invoices.flatMap((invoice) => rowsOf(invoice, settings))];
  return rows.map((row) => `${row.map(value).join('\t')}\r\n`).join('');
}

export const desktopIif = {
  extension: 'iif',
  contentType: 'text/plain; charset=iso-8859-1',
  encoding: 'latin1' as const,
  holdReason,
  splitIntoFiles: (invoices: Invoice[]) => (invoices.length > 0 ? [invoices] : []),
  write,
};
