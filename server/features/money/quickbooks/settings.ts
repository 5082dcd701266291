import { quickBooksSettings, type QuickBooksSettings } from '#shared/schemas/money/quickbooks.ts';
import type { Context } from '#server/context.ts';
import { storedValue } from '#server/db/stored-values.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';

export const storedSettings = storedValue(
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

export function saveSettings(context: Context, quickBooks: QuickBooksSettings) {
  const before = { quickBooks: storedSettings.read(context.db) };
  storedSettings.write(context.db, quickBooks);
  recordEvent(context, { entity: 'settings', entityId: null, kind: 'updated', before, after: { quickBooks } });
  return quickBooks;
}
