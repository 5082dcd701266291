import type { TFunction } from 'i18next';
import { journalOf } from '#shared/rules/money/journal.ts';
import { daysOfMonth } from '#shared/values/periods.ts';
import type { Context } from '#server/context.ts';
import { readSettings } from '#server/db/settings.ts';
import { requireBooks } from '#server/features/money/books/index.ts';
import { depositsBetween } from '#server/features/money/deposits/index.ts';
import { journalFormats, splitForOnline, type NamedEntry } from '#server/features/money/quickbooks/index.ts';
import { agingCsv } from '#server/features/money/receivables/index.ts';
import { zipStream, type ZipEntry } from '#server/files/zip.ts';
import { download } from '#server/http/reply.ts';
import { showMonth } from './close-month.ts';
import { namerFor } from './journal-download.ts';
import { readJournalSettings } from './journal-settings.ts';
import { depositsCsv, paymentsCsv, salesCsv, taxCsv, taxRows } from './package-tables.ts';
import { cashMovesDated, documentsDated } from './read-journal.ts';
import { summaryPdf } from './summary-pdf.ts';

function journalFiles(entries: NamedEntry[]): ZipEntry[] {
  const { csv, iif } = journalFormats;
  const parts = splitForOnline(entries).map((part, index, all) => ({
    name: `journal-quickbooks-online${all.length > 1 ? `-${index + 1}` : ''}.csv`,
    content: Buffer.concat([csv.headings, csv.rowsOf(part)]),
  }));
  return [
    ...parts,
    { name: 'journal-quickbooks-desktop.iif', content: Buffer.concat([iif.headings, iif.rowsOf(entries)]) },
  ];
}

/** Everything is read before the first wait, so the files agree even while the month is open. */
export async function packageDownload(context: Context, t: TFunction, name: string) {
  const { db, now, timeZone } = context;
  requireBooks(db);
  const days = daysOfMonth(name);
  const [documents, moves, deposits] = [documentsDated(db, days), cashMovesDated(db, days), depositsBetween(db, days)];
  const month = showMonth(context, name, documents);
  const taxes = taxRows(db, t, month);
  const lists = [
    { name: 'sales-by-item.csv', content: salesCsv(db, t, month) },
    { name: 'tax-by-rate.csv', content: taxCsv(t, taxes) },
    { name: 'payments.csv', content: paymentsCsv(t, documents) },
    { name: 'deposits.csv', content: depositsCsv(t, deposits) },
    { name: 'aging.csv', content: agingCsv(context, t, days.to) },
    ...journalFiles(journalOf(documents, moves, readJournalSettings(db).oneName).map(namerFor(db, t))),
  ];

  const summary = await summaryPdf(t, {
    company: readSettings(db).company.name,
    timeZone,
    month,
    taxes,
    deposits,
    moves,
  });
  return download({
    fileName: `month-${name}${month.status === 'closed' ? '' : '-draft'}.zip`,
    contentType: 'application/zip',
    content: zipStream([{ name: 'summary.pdf', content: summary }, ...lists], now),
  });
}
