import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { TFunction } from 'i18next';
import type { JournalEntry, Posting } from '#shared/rules/money/journal.ts';
import type { ServicePeriod } from '#shared/schemas/fields.ts';
import { salesItems } from '#shared/values/ledger-accounts.ts';
import type { Db } from '#server/db/connection.ts';
import { journalFormats, readQuickBooksSettings, type NamedEntry } from '#server/features/money/quickbooks/index.ts';
import { download } from '#server/http/reply.ts';
import { readJournalSettings } from './journal-settings.ts';
import { journalBatches } from './read-journal.ts';

const MAX_REFERENCES = 5;

function describe(t: TFunction, { event, references }: JournalEntry, { account, name }: Posting) {
  const item = salesItems.find((each) => each === account);
  const numbers = [...references.slice(0, MAX_REFERENCES), ...(references.length > MAX_REFERENCES ? ['...'] : [])];
  const what = `${t(`accounting.events.${event}`)} ${numbers.join(', ')}`.trim();
  const detail = name ?? (item && t(`accounting.accounts.${item}`));
  return detail ? `${what}: ${detail}` : what;
}

/** Gives the function that puts entries in the company's own account names. */
export function namerFor(db: Db, t: TFunction) {
  const [{ accounts }, { taxAgency }] = [readJournalSettings(db), readQuickBooksSettings(db)];
  return (entry: JournalEntry): NamedEntry => ({
    number: entry.number,
    date: entry.date,
    lines: entry.postings.map((posting) => ({
      account: accounts[posting.account],
      cents: posting.cents,
      description: describe(t, entry, posting),
      customer: posting.account === 'receivable' ? entry.customerName : undefined,
      taxAgency: posting.account === 'tax' ? taxAgency : undefined,
    })),
  });
}

export function journalDownload(db: Db, t: TFunction, period: ServicePeriod, format: keyof typeof journalFormats) {
  const { contentType, headings, rowsOf } = journalFormats[format];
  const named = namerFor(db, t);
  async function* chunks() {
    yield headings;
    for (const entries of journalBatches(db, period, readJournalSettings(db).oneName)) {
      yield rowsOf(entries.map(named));
      await nextTurn();
    }
  }
  const fileName = `${['journal', period.from, period.to].filter(Boolean).join('_')}.${format}`;
  return download({ fileName, contentType, content: Readable.from(chunks(), { objectMode: false }) });
}
