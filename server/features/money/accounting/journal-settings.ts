import { z } from 'zod';
import type { JournalSettings, JournalSettingsRecord } from '#shared/schemas/money/accounting.ts';
import { ledgerAccounts, type LedgerAccount } from '#shared/values/ledger-accounts.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { storedValue } from '#server/db/stored-values.ts';
import { readQuickBooksSettings } from '#server/features/money/quickbooks/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';

const stored = storedValue(
  'journal',
  z
    .object({ renamed: z.partialRecord(z.enum(ledgerAccounts), z.string()), oneName: z.string().nullable() })
    .default({ renamed: {}, oneName: null }),
);

/** Exported invoices go to the same QuickBooks company, so their accounts are the journal's until it is told otherwise. */
function usualNames(db: Db): Record<LedgerAccount, string> {
  const { receivableAccount, taxAccount, incomeAccount: income } = readQuickBooksSettings(db);
  return {
    receivable: receivableAccount,
    tax: taxAccount,
    undeposited: 'Undeposited Funds',
    bank: 'Bank',
    'card-fees': 'Card Fees',
    'over-short': 'Cash Over/Short',
    'bad-debt': 'Bad Debt',
    rebates: 'Scrap Rebates',
    base: income,
    rent: income,
    'extra-tons': income,
    'extra-days': income,
    'dry-run': income,
    fee: income,
    discount: income,
    other: income,
    credit: income,
  };
}

export function readJournalSettings(db: Db): JournalSettingsRecord {
  const { renamed, oneName } = stored.read(db);
  return { accounts: { ...usualNames(db), ...renamed }, oneName };
}

export function saveJournalSettings(context: Context, { accounts, oneName = null }: JournalSettings) {
  const { db } = context;
  const [before, usual] = [readJournalSettings(db), usualNames(db)];
  const renamed = ledgerAccounts.filter((account) => accounts[account] !== usual[account]);
  stored.write(db, { renamed: Object.fromEntries(renamed.map((account) => [account, accounts[account]])), oneName });
  const journal = readJournalSettings(db);
  recordEvent(context, {
    entity: 'settings',
    entityId: null,
    kind: 'updated',
    before: { journal: before },
    after: { journal },
  });
  return journal;
}
