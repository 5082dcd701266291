// The file for Settings > Import data > Invoices in QuickBooks Online.
import { stringify } from 'csv-stringify/sync';
import type { HoldReason, QuickBooksSettings } from '#shared/schemas/money/quickbooks.ts';
import { usDate } from '#shared/values/dates.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Invoice } from './invoices.ts';
import { plainName, notAFormula, plainValue } from './names.ts';

export const MAX_ONLINE_ROWS = 1000;
const max = { invoices: 100, numberLength: 21, nameLength: 100, textLength: 4000 };

const headings = [
  '*InvoiceNo',
  '*Customer',
  '*InvoiceDate',
  '*DueDate',
  'Terms',
  'Location',
  'Memo',
  'Item(Product/Service)',
  'ItemDescription',
  'ItemQuantity',
  'ItemRate',
  '*ItemAmount',
  'Service Date',
];

export const onlineCell = (text: string) => notAFormula(plainValue(text)).slice(0, max.textLength);

export const onlineCustomer = (name: string) => onlineCell(plainName(name, max.nameLength));

function holdReason({ number, lines }: Invoice): HoldReason | undefined {
  if (number.length > max.numberLength || onlineCell(number) !== number) return 'number-refused';
  if (lines.some((line) => line.kind === 'discount')) return 'discount';
  // As an ordinary line it would be booked as income.
  if (lines.some((line) => line.kind === 'tax')) return 'tax';
  // The headings are a row too.
  return lines.length >= MAX_ONLINE_ROWS ? 'too-many-lines' : undefined;
}

/** Never in the middle of an invoice. */
function splitIntoFiles(invoices: Invoice[]) {
  const files: Invoice[][] = [];
  for (const invoice of invoices) {
    const last = files.at(-1) ?? [];
    const rows = [...last, invoice].reduce((sum, { lines }) => sum + lines.length, 1);
    if (last.length > 0 && last.length < max.invoices && rows <= MAX_ONLINE_ROWS) last.push(invoice);
    else files.push([invoice]);
  }
  return files;
}

function write(invoices: Invoice[], { items }: QuickBooksSettings) {
  const rows = invoices.flatMap((invoice) =>
    invoice.lines.map((line) => [
      invoice.number,
      onlineCustomer(invoice.customerName ?? ''),
      usDate(invoice.date),
      usDate(invoice.dueDate),
      onlineCell(invoice.terms),
      '',
      onlineCell(invoice.memo),
      onlineCell(items[line.kind]),
      onlineCell(line.description),
      line.quantity,
      toAmount(line.rateCents),
      toAmount(line.cents),
      usDate(line.serviceDate),
    ]),
  );
  return stringify([headings, ...rows], { record_delimiter: 'windows' });
}

export const onlineCsv = {
  extension: 'csv',
  contentType: 'text/csv; charset=utf-8',
  encoding: 'utf8' as const,
  holdReason,
  splitIntoFiles,
  write,
};
