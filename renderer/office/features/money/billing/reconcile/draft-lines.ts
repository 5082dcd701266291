import { billOf } from '#shared/rules/money/billing.ts';
import { totalCents, type BillLine } from '#shared/rules/money/draft-bill.ts';
import { chargeLineInput } from '#shared/schemas/money/billing/billing.ts';
import type { Charges } from '#shared/schemas/money/billing/charges.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { toAmount } from '#shared/values/money.ts';

/** A line as it stands in the dialog. Its amount is text, as typed. */
export type DraftLine = {
  key: string;
  kind: BillLine['kind'];
  amount: string;
  description?: string;
  workedOut?: BillLine;
};

/** Only what the clerk changed is kept, so the other lines follow a corrected weight by themselves. */
export type LineEdits = { changedAmounts: Record<string, string>; addedLines: DraftLine[] };

export function draftLines(job: Job, charges: Charges, values: LineEdits & { billingMethod: string }): DraftLine[] {
  if (values.billingMethod === 'no-charge') return [];

  const automatic = billOf(job, charges, values.billingMethod).lines.map((line): DraftLine => ({
    key: line.kind,
    kind: line.kind,
    amount: toAmount(line.cents),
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
export function typedTotalCents(lines: DraftLine[]) {
  const read = lines.filter((line) => line.amount !== '').map((line) => chargeLineInput.safeParse(line).data);
  return read.every((line) => line !== undefined) ? totalCents(read) : undefined;
}
