import { eq, sql } from 'drizzle-orm';
import { withTotal } from '#shared/rules/money/draft-bill.ts';
import type { ChargeLine, Charges } from '#shared/schemas/money/billing/charges.ts';
import { fromAmount, toAmount } from '#shared/values/money.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { chargeLines } from '#server/db/schema/billing.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';

const selectLines = prepared((db) =>
  db
    .select()
    .from(chargeLines)
    .where(eq(chargeLines.jobId, sql.placeholder('jobId')))
    .orderBy(chargeLines.position)
    .prepare(),
);

/** What a reconciled job was billed. */
export function frozenCharges(db: Db, job: JobRow): Charges {
  const lines = selectLines(db)
    .all({ jobId: job.id })
    .map(({ kind, amountCents, details }) => ({ kind, amount: toAmount(amountCents), ...details }));
  return withTotal(lines.length > 0 ? lines : linesOfSum(job));
}

/** Imported history has a billed amount, but no lines. */
function linesOfSum({ outcome, billedCents, taxCents }: JobRow): ChargeLine[] {
  if (!billedCents) return [];
  const service: ChargeLine = { kind: outcome ?? 'base', amount: toAmount(billedCents - (taxCents ?? 0)) };
  return taxCents ? [service, { kind: 'tax', amount: toAmount(taxCents) }] : [service];
}

export function replaceFrozenLines(db: Db, jobId: number, lines: ChargeLine[]) {
  db.delete(chargeLines).where(eq(chargeLines.jobId, jobId)).run();
  const rows = lines.map(({ kind, amount, ...details }, position) => ({
    jobId,
    position,
    kind,
    amountCents: fromAmount(amount),
    details,
  }));
  if (rows.length > 0) db.insert(chargeLines).values(rows).run();
}
