import type { AgingRecord } from '#shared/schemas/money/receivables.ts';
import { formatCents, fromAmount } from '#shared/values/money.ts';
import type { Tone } from '#office/components/display/badges.tsx';

export const columnTones: Record<keyof AgingRecord, Tone> = {
  current: 'neutral',
  days1to30: 'warning',
  days31to60: 'caution',
  days61to90: 'danger',
  over90: 'danger',
  credit: 'success',
  total: 'brand',
};

/** Credit gets a minus sign, so that a row adds up to its total. */
export function figureOf(aging: AgingRecord, column: keyof AgingRecord) {
  const cents = fromAmount(aging[column]);
  return formatCents(column === 'credit' ? 0 - cents : cents);
}
