import { fromChargeLine } from '#shared/rules/money/bill-lines.ts';
import { billOf, feesOf, taxesOf } from '#shared/rules/money/billing.ts';
import { totalCents, type BillLine } from '#shared/rules/money/draft-bill.ts';
import { feeLines } from '#shared/rules/money/fee-lines.ts';
import { baseCentsOf, lineKey, lineOfKind, lineWithKey } from '#shared/rules/money/line-identity.ts';
import { movedKeys } from '#shared/rules/money/reopened-bill.ts';
import { withTax } from '#shared/rules/money/sales-tax.ts';
import { chargeLineInput } from '#shared/schemas/money/billing/billing.ts';
import type { BillDraft } from '#shared/schemas/money/billing/warnings.ts';
import { workedOutChargeKinds } from '#shared/values/charge-kinds.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Bill } from './bill-query.ts';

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

type Values = LineEdits & { billingMethod: string };

/** A reopened bill starts with what the clerk had made of it. */
export function keptEdits({ reopened }: BillDraft): LineEdits {
  return {
    changedAmounts: Object.fromEntries(reopened?.changed.map((line) => [lineKey(line), line.amount]) ?? []),
    addedLines: (reopened?.added ?? []).map(({ kind, amount, description }, position) => ({
      key: `kept-${position}`,
      kind,
      amount: amount.replace('-', ''),
      description: description ?? '',
    })),
  };
}

/** The job's lines as they work out now, with its fees on the price that the clerk has typed. */
function draftedSales({ job, draft }: Bill, { billingMethod, changedAmounts }: Values) {
  const drafted = billOf(job, draft.workedOut, billingMethod).lines;
  const service = drafted.filter(({ kind }) => kind !== 'fee' && kind !== 'tax');
  const baseCents = centsOf({ kind: 'base', amount: changedAmounts.base ?? '' }) ?? baseCentsOf(service);
  // A dry run does not owe every extra.
  const extras = job.extras?.filter(({ id }) => drafted.some(({ extraId }) => extraId === id));
  return [...service, ...feeLines(feesOf({ ...job, extras }), baseCents, false)];
}

export function draftLines(bill: Bill, values: Values): DraftLine[] {
  if (values.billingMethod === 'no-charge') return [];

  const { job, draft } = bill;
  const drafted = draftedSales(bill, values);
  const changed = draft.reopened?.changed.map(fromChargeLine) ?? [];
  const former = draft.reopened?.workedOut.map(fromChargeLine);
  const moved = former ? movedKeys(drafted, former) : [];

  const editable = (key: string, kind: BillLine['kind'], workedOut?: BillLine): DraftLine => ({
    key,
    kind,
    amount: values.changedAmounts[key] ?? toAmount(workedOut?.cents ?? null) ?? '',
    description: lineWithKey(changed, key)?.description ?? workedOut?.description ?? undefined,
    workedOut,
    formerCents: former && moved.includes(key) ? (lineWithKey(former, key)?.cents ?? 0) : undefined,
  });
  const service = workedOutChargeKinds.flatMap((kind) => {
    const workedOut = lineOfKind(drafted, kind);
    // A blank price must be filled in, or the job would be billed at nothing without anyone noticing.
    if (workedOut || kind === (job.outcome ?? 'base')) return editable(kind, kind, workedOut);
    const isKept = values.changedAmounts[kind] !== undefined && lineOfKind(changed, kind);
    return isKept ? editable(kind, kind, { kind, cents: 0 }) : [];
  });
  const fees = drafted.filter(({ kind }) => kind === 'fee').map((line) => editable(lineKey(line), 'fee', line));

  const sales = [...service, ...fees, ...values.addedLines];
  const typed = sales.map((line) => ({ kind: line.kind, cents: centsOf(line) ?? 0 }));
  const taxes = withTax(typed, taxesOf(job)).filter(({ taxId }) => taxId);
  return [...sales, ...taxes.map((line) => editable(lineKey(line), 'tax', line))];
}

/** The ids tell the server which fee or tax a line is. */
export function sentLine({ kind, amount, description, workedOut }: DraftLine) {
  return { kind, amount, description, feeId: workedOut?.feeId, extraId: workedOut?.extraId, taxId: workedOut?.taxId };
}

export const centsOf = ({ kind, amount }: Pick<DraftLine, 'kind' | 'amount'>) =>
  chargeLineInput.safeParse({ kind, amount }).data?.cents;

/** Undefined while an amount cannot be read. */
export function typedTotalCents(lines: DraftLine[]) {
  const read = lines.filter((line) => line.amount !== '').map((line) => chargeLineInput.safeParse(line).data);
  return read.every((line) => line !== undefined) ? totalCents(read) : undefined;
}
