// Reads the journal's two files into the same entries: `{ number, date, lines: [{ account, cents, name, memo }] }`.
import { parse } from 'csv-parse/sync';
import { fromAmount, toAmount } from '#shared/values/money.ts';
import { exported } from './imports.ts';

const isoDay = (usDate) => usDate.replace(/^(\d\d)\/(\d\d)\/(\d{4})$/, '$3-$1-$2');

export function entriesOfCsv(bytes) {
  const byNumber = Map.groupBy(parse(bytes, { columns: true }), (row) => row['Journal No.']);
  return [...byNumber].map(([number, rows]) => ({
    number,
    date: isoDay([...new Set(rows.map((row) => row['Journal Date']))].join()),
    lines: rows.map((row) => ({
      account: row['Account Name'],
      cents: fromAmount(row.Debits || '0') - fromAmount(row.Credits || '0'),
      name: row.Name,
      memo: row.Description,
    })),
  }));
}

export function entriesOfIif(bytes) {
  const [headings, , , ...rows] = parse(bytes.toString('latin1'), { delimiter: '\t', relax_column_count: true });
  const entries = [];
  for (const cells of rows.filter(([kind]) => kind !== 'ENDTRNS')) {
    const row = Object.fromEntries(headings.map((heading, column) => [heading, cells[column]]));
    if (cells[0] === 'TRNS') entries.push({ number: row.DOCNUM, date: isoDay(row.DATE), lines: [] });
    entries.at(-1).lines.push({ account: row.ACCNT, cents: fromAmount(row.AMOUNT), name: row.NAME, memo: row.MEMO });
  }
  return entries;
}

export const readJournal = async (person, query = '') => entriesOfCsv(await exported(person, `journal.csv?${query}`));

/** Each entry on a line, such as `2027-03-01 Bank 10.00, Undeposited Funds -10.00`. */
export const inWords = (entries) =>
  entries.map(
    ({ date, lines }) => `${date} ${lines.map(({ account, cents }) => `${account} ${toAmount(cents)}`).join(', ')}`,
  );
