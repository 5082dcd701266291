import type { TFunction } from 'i18next';
import { formatAmount } from '#shared/values/money.ts';
import { windowText } from '#shared/values/time-window-text.ts';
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

type Schedule = { scheduledDate: string; anyTime: boolean; timeWindow?: string };

export function formatSchedule({ scheduledDate, anyTime, timeWindow }: Schedule, t: TFunction) {
  const wallClock = `${scheduledDate}Z`;
  if (!anyTime) return formatInstant(wallClock, 'UTC');
  const day = new Date(wallClock).toLocaleDateString('en-US', { ...dayParts, timeZone: 'UTC' });
  return timeWindow ? `${day}, ${windowText(timeWindow, t)}` : day;
}
