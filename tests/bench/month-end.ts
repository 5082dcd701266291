import { startOfMonthAfter } from '#shared/values/periods.ts';
import { mediansOf } from './timing.ts';

/** Medians of the pages and the download that close last month. */
export async function measureMonthEnd({ admin }) {
  const month = startOfMonthAfter((await admin.json('GET', '/api/books')).lockedThrough, 1).slice(0, 7);
  const paths = {
    "The month's checklist and totals": `/api/accounting/months/${month}`,
    "The accountant's package": `/api/exports/month.zip?month=${month}`,
    'Cash with the drivers': '/api/cash-ups/drivers',
    'What waits for a deposit': '/api/deposits/waiting',
    'The open pay period': '/api/driver-pay/periods/open',
    'Money left on the table, in a worker': '/api/reports/money-left',
  };
  return mediansOf(Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, () => admin.get(path)])), 5);
}
