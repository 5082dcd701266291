// The journal as QuickBooks imports it: journal entries in Online, and general journal transactions in Desktop.
import { stringify } from 'csv-stringify/sync';
import { usDate } from '#shared/values/dates.ts';
import { toAmount } from '#shared/values/money.ts';
import { iifText, iifCustomer } from './desktop-iif.ts';
import { MAX_ONLINE_ROWS, onlineCell, onlineCustomer } from './online-csv.ts';

/** A debit is positive. Desktop wants the agency that a tax is owed to, as both want the customer on receivables. */
type Line = { account: string; cents: number; description: string; customer?: string; taxAgency?: string };

export type NamedEntry = { number: string; date: string; lines: Line[] };

const csvLines = (rows: string[][]) => stringify(rows, { record_delimiter: 'windows' });

const onlineRows = ({ number, date, lines }: NamedEntry) =>
  lines.map(({ account, cents, description, customer = '' }) => [
    number,
    usDate(date),
    onlineCell(account),
    onlineCell(description),
    cents > 0 ? toAmount(cents) : '',
    cents < 0 ? toAmount(-cents) : '',
    onlineCustomer(customer),
  ]);

const desktopRows = ({ number, date, lines }: NamedEntry) => [
  ...lines.map(({ account, cents, description, customer, taxAgency = '' }, position) => [
    position === 0 ? 'TRNS' : 'SPL',
    '',
    'GENERAL JOURNAL',
    usDate(date),
    account,
    customer === undefined ? taxAgency : iifCustomer(customer),
    toAmount(cents),
    number,
    description,
  ]),
  ['ENDTRNS'],
];

const desktopColumns = ['TRNSTYPE', 'DATE', 'ACCNT', 'NAME', 'AMOUNT', 'DOCNUM', 'MEMO'];

/** A file is its `headings`, then any number of `rowsOf`. */
export const journalFormats = {
  csv: {
    contentType: 'text/csv; charset=utf-8',
    headings: Buffer.from(
      csvLines([['Journal No.', 'Journal Date', 'Account Name', 'Description', 'Debits', 'Credits', 'Name']]),
    ),
    rowsOf: (entries: NamedEntry[]) => Buffer.from(csvLines(entries.flatMap(onlineRows))),
  },
  iif: {
    contentType: 'text/plain; charset=iso-8859-1',
    headings: Buffer.from(
      iifText([['!TRNS', 'TRNSID', ...desktopColumns], ['!SPL', 'SPLID', ...desktopColumns], ['!ENDTRNS']]),
    ),
    rowsOf: (entries: NamedEntry[]) => Buffer.from(iifText(entries.flatMap(desktopRows)), 'latin1'),
  },
};

/** As many entries as Online takes in one file, and never a part of one. */
export function splitForOnline(entries: NamedEntry[]) {
  const files: NamedEntry[][] = [[]];
  let rows = 1;
  for (const entry of entries) {
    if (rows + entry.lines.length > MAX_ONLINE_ROWS) {
      files.push([]);
      rows = 1;
    }
    files.at(-1)?.push(entry);
    rows += entry.lines.length;
  }
  return files;
}
