import { quickBooksSettings, type QuickBooksSettings } from '#shared/schemas/money/quickbooks.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { storedValue } from '#server/db/stored-values.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';

const storedSettings = storedValue(
  'quickBooks',
  quickBooksSettings.default({
    terms: 'Net 30',
    dueDays: 30,
    receivableAccount: 'Accounts Receivable',
    incomeAccount: 'Rental Income',
    taxAccount: 'Sales Tax Payable',
    items: {
      base: 'Dumpster Rental',
      'extra-tons': 'Overage',
      'extra-days': 'Extra Days',
      'dry-run': 'Dry Run',
      fee: 'Fee',
      discount: 'Discount',
      tax: 'Sales Tax',
    },
  }),
);

export const readQuickBooksSettings = (db: Db) => ({ taxAgency: 'Sales Tax Agency', ...storedSettings.read(db) });

export function saveSettings(context: Context, sent: QuickBooksSettings) {
  const before = { quickBooks: readQuickBooksSettings(context.db) };
  const quickBooks = { ...before.quickBooks, ...sent };
  storedSettings.write(context.db, quickBooks);
  recordEvent(context, { entity: 'settings', entityId: null, kind: 'updated', before, after: { quickBooks } });
  return quickBooks;
}
