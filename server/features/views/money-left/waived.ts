import { lineKey, lineWithKey } from '#shared/rules/money/line-identity.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { approvedLines, type Draft } from '#server/features/money/billing/index.ts';
import { billedSalesCents, isOverage, linesByRule } from './job-bills.ts';
import type { Figure } from './leak.ts';

/** How far below the rules a job was billed, before tax. Undefined when it was not. */
export function waivedOn(db: Db, draft: Draft): Figure | undefined {
  const { job } = draft;
  if (job.billedCents === null) return undefined;
  const billedCents = billedSalesCents(job);
  const drafted = linesByRule(draft);
  if (totalCents(drafted) <= billedCents) return undefined;

  // A line that kept its figures was billed as it was worked out then, whatever has become of its box's terms since.
  const approved = approvedLines(db, job);
  const asWorkedOut = approved.filter(({ rateCents }) => rateCents !== undefined);
  const due = drafted.map((line) => (isOverage(line) && lineWithKey(asWorkedOut, lineKey(line))) || line);
  const cents = totalCents(due) - billedCents;
  if (cents <= 0) return undefined;

  const overageCents = totalCents(due.filter(isOverage)) - totalCents(approved.filter(isOverage));
  const kind = job.billingMethod === 'no-charge' ? 'noCharge' : overageCents >= cents ? 'overageWaived' : 'billedBelow';
  return { cents, notes: [{ kind, amount: toAmount(billedCents), against: toAmount(totalCents(due)) }] };
}
