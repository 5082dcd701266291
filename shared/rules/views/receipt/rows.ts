import { formatAmount } from '#shared/values/money.ts';
import type { ReceiptRow } from '../../../schemas/views/receipts.ts';

type Value = string | null | undefined;

// Each gives no row for a missing value, so a section is a plain list of what might be there.
export const fact = (label: string, value: Value): ReceiptRow[] => (value ? [{ kind: 'fact', label, value }] : []);

export const money = (label: string, amount: Value, kind: 'amount' | 'total' = 'amount'): ReceiptRow[] =>
  amount ? [{ kind, label, value: formatAmount(amount) }] : [];

const dayParts = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;

/** `03/15/2027, 2:30 PM`, in both languages. */
export const formatInstant = (instant: string, timeZone: string) =>
  new Date(instant).toLocaleString('en-US', { ...dayParts, hour: 'numeric', minute: '2-digit', timeZone });

export function formatSchedule({ scheduledDate, anyTime }: { scheduledDate: string; anyTime: boolean }) {
  const wallClock = `${scheduledDate}Z`;
  return anyTime
    ? new Date(wallClock).toLocaleDateString('en-US', { ...dayParts, timeZone: 'UTC' })
    : formatInstant(wallClock, 'UTC');
}
