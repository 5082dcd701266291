import { linesBilledBy } from '#shared/rules/money/billing.ts';
import { chargeLineInput } from '#shared/schemas/money/billing/billing.ts';
import type { ChargeLine } from '#shared/schemas/money/billing/charges.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';

/** A line as it stands in the dialog. Its amount is text, as typed. */
export type DraftLine = {
  key: string;
  kind: ChargeLine['kind'];
  amount: string;
  description?: string;
  workedOut?: ChargeLine;
};

/** Only what the clerk changed is kept, so the other lines follow a corrected weight by themselves. */
export type LineEdits = { changedAmounts: Record<string, string>; addedLines: DraftLine[] };

export function draftLines(
  job: Job,
  workedOut: ChargeLine[],
  values: LineEdits & { billingMethod: string },
): DraftLine[] {
  if (values.billingMethod === 'no-charge') return [];

  const automatic = linesBilledBy(values.billingMethod, workedOut).map((line): DraftLine => ({
    key: line.kind,
    kind: line.kind,
    amount: line.amount,
    workedOut: line,
  }));
  // A blank price must be filled in, or the job would be billed at nothing without anyone noticing.
  const mainKind = job.outcome ?? 'base';
  if (!automatic.some((line) => line.kind === mainKind))
    automatic.unshift({ key: mainKind, kind: mainKind, amount: '' });

  for (const line of automatic) line.amount = values.changedAmounts[line.key] ?? line.amount;
  return [...automatic, ...values.addedLines];
}

export const centsOf = (line: DraftLine) => chargeLineInput.safeParse(line).data?.cents;

/** Undefined while an amount cannot be read. */
export function totalCents(lines: DraftLine[]) {
  const amounts = lines.filter((line) => line.amount !== '').map(centsOf);
  return amounts.every((cents) => cents !== undefined) ? amounts.reduce((sum, cents) => sum + cents, 0) : undefined;
}
