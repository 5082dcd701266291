import { fromChargeLine } from '#shared/rules/money/bill-lines.ts';
import { billOf } from '#shared/rules/money/billing.ts';
import { totalCents, type BillLine } from '#shared/rules/money/draft-bill.ts';
import { lineOfKind, movedKinds } from '#shared/rules/money/reopened-bill.ts';
import { chargeLineInput } from '#shared/schemas/money/billing/billing.ts';
import type { BillDraft } from '#shared/schemas/money/billing/warnings.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { workedOutChargeKinds } from '#shared/values/charge-kinds.ts';
import { toAmount } from '#shared/values/money.ts';

/** A line as it stands in the dialog. Its amount is text, as typed. */
export type DraftLine = {
  key: string;
  kind: BillLine['kind'];
  amount: string;
  description?: string;
  workedOut?: BillLine;
  /** What it had been worked out as for a bill that was reopened, if that was another amount. */
  formerCents?: number;
};

/** Only what the clerk changed is kept, so the other lines follow a corrected weight by themselves. */
export type LineEdits = { changedAmounts: Record<string, string | undefined>; addedLines: DraftLine[] };

/** A reopened bill starts with what the clerk had made of it. */
export function keptEdits({ reopened }: BillDraft): LineEdits {
  return {
    changedAmounts: Object.fromEntries(reopened?.changed.map(({ kind, amount }) => [kind, amount]) ?? []),
    addedLines: (reopened?.added ?? []).map(({ kind, amount, description }, position) => ({
      key: `kept-${position}`,
      kind,
      amount: amount.replace('-', ''),
      description: description ?? '',
    })),
  };
}

export function draftLines(job: Job, draft: BillDraft, values: LineEdits & { billingMethod: string }): DraftLine[] {
  if (values.billingMethod === 'no-charge') return [];

  const drafted = billOf(job, draft.workedOut, values.billingMethod).lines;
  const former = draft.reopened?.workedOut.map(fromChargeLine);
  const moved = former ? movedKinds(drafted, { workedOut: former }) : [];
  const mainKind = job.outcome ?? 'base';

  const automatic = workedOutChargeKinds.flatMap((kind): DraftLine[] => {
    const typed = values.changedAmounts[kind];
    // A blank price must be filled in, or the job would be billed at nothing without anyone noticing.
    const isNeeded = kind === mainKind;
    const isKept = typed !== undefined && draft.reopened?.changed.some((line) => line.kind === kind);
    const workedOut = lineOfKind(drafted, kind) ?? (isKept && !isNeeded ? { kind, cents: 0 } : undefined);
    if (!workedOut && !isNeeded) return [];
    return [
      {
        key: kind,
        kind,
        amount: typed ?? toAmount(workedOut?.cents ?? null) ?? '',
        description: draft.reopened?.changed.find((line) => line.kind === kind)?.description ?? undefined,
        workedOut,
        formerCents: former && moved.includes(kind) ? (lineOfKind(former, kind)?.cents ?? 0) : undefined,
      },
    ];
  });
  return [...automatic, ...values.addedLines];
}

export const centsOf = (line: DraftLine) => chargeLineInput.safeParse(line).data?.cents;

/** Undefined while an amount cannot be read. */
export function typedTotalCents(lines: DraftLine[]) {
  const read = lines.filter((line) => line.amount !== '').map((line) => chargeLineInput.safeParse(line).data);
  return read.every((line) => line !== undefined) ? totalCents(read) : undefined;
}
