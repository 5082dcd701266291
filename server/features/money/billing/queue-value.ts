// Adds up the queue. A worker thread loads this too, so it imports only the rules.
import { draftBill, estimateFor, totalCents, type BilledJob } from '#shared/rules/money/draft-bill.ts';
import type { RentalTerms } from '#shared/rules/records/rental-terms.ts';
import type { PaymentMethod } from '#shared/values/job-kinds.ts';

/** A waiting job and the box that it hauled, with their terms and any reopened bill as JSON text. */
export type QueueRow = Omit<BilledJob, 'terms' | 'reopened'> & {
  terms: string | null;
  reopened: string | null;
  paymentMethod: PaymentMethod;
  size: string | null;
} & ({ boxId: number; sinceDay: string; boxTerms: string | null } | { boxId: null; sinceDay: null; boxTerms: null });

export type QueueValue = { jobs: number; chargedCents: number; estimatedCents: number };

export function addUpQueue(rows: Iterable<QueueRow>): QueueValue {
  // Most jobs share a few sets of terms.
  const parsed = new Map<string | null, RentalTerms | null>([[null, null]]);
  function termsOf(json: string | null) {
    if (json !== null && !parsed.has(json)) parsed.set(json, JSON.parse(json));
    return parsed.get(json) ?? null;
  }

  const value = { jobs: 0, chargedCents: 0, estimatedCents: 0 };
  for (const row of rows) {
    const box =
      row.boxId === null
        ? undefined
        : { sinceDay: row.sinceDay, terms: termsOf(row.boxTerms), enteredByHand: row.boxId < 0 };
    const reopened: BilledJob['reopened'] = row.reopened === null ? null : JSON.parse(row.reopened);
    const bill = draftBill({ ...row, terms: termsOf(row.terms), reopened }, box, row);
    value.jobs += 1;
    value.chargedCents += totalCents(bill.lines);
    value.estimatedCents += estimateFor(bill, row.size) ?? 0;
  }
  return value;
}
