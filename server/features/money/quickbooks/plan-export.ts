import type { TFunction } from 'i18next';
import { limits } from '#shared/limits.ts';
import { totalCents } from '#shared/rules/money/draft-bill.ts';
import type { ExportInput, ExportPreview, HoldReason } from '#shared/schemas/money/quickbooks.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { selectJobs } from '#server/db/select-jobs.ts';
import { historyOrder, inHistory, isChangedSinceExport } from '#server/features/money/billing/index.ts';
import { requireJob } from '#server/features/work/jobs/index.ts';
import { desktopIif } from './desktop-iif.ts';
import { loadInvoice, type Invoice } from './invoices.ts';
import { onlineCsv } from './online-csv.ts';
import { readQuickBooksSettings } from './settings.ts';

export const formats = { online: onlineCsv, desktop: desktopIif };

function chosenJobs(context: Context, t: TFunction, { jobIds, filters = {} }: ExportInput) {
  if (jobIds) return jobIds.map((key) => requireJob(context, key));
  return selectJobs(context.db)
    .where(inHistory(context, t, { ...filters, toExport: true }))
    .orderBy(...historyOrder(filters))
    .limit(limits.listRows + 1)
    .all();
}

/** What keeps an invoice out of either file. */
function holdReason({ jobs: onInvoice, customerName, lines }: Invoice): HoldReason | undefined {
  if (onInvoice.some((job) => !job.reconciledAt)) return 'reopened';
  if (new Set(onInvoice.map((job) => job.customerId)).size > 1) return 'several-customers';
  if (!customerName) return 'no-customer';
  return lines.length === 0 ? 'no-lines' : undefined;
}

/** Sorts the chosen jobs into whole invoices that can go, and those that cannot. It writes nothing. */
export function planExport(context: Context, t: TFunction, input: ExportInput) {
  const format = formats[input.format];
  const settings = readQuickBooksSettings(context.db);
  const heldBack = new Map<HoldReason, Set<string>>();
  const hold = (reason: HoldReason, name: string) =>
    heldBack.set(reason, (heldBack.get(reason) ?? new Set()).add(name));

  const chosen = chosenJobs(context, t, input);
  const numbers = new Set<string>();
  for (const job of chosen.slice(0, limits.listRows)) {
    if (job.reconciledAt && job.invoiceNumber) numbers.add(job.invoiceNumber);
    else hold('not-invoiced', `#${job.id}`);
  }

  const valid: Invoice[] = [];
  for (const number of [...numbers].toSorted(new Intl.Collator('en', { numeric: true }).compare)) {
    const invoice = loadInvoice(context, t, settings, number);
    const reason = holdReason(invoice) ?? format.holdReason(invoice);
    if (reason) hold(reason, number);
    else valid.push(invoice);
  }

  // A change brings an exported invoice back among those that wait. The others must be able to go without it.
  const changed = valid.filter(({ number }) => isChangedSinceExport(context.db, number));
  const exportedBefore = new Set(
    valid.filter((invoice) => invoice.jobs.some((job) => job.exportedAt) || changed.includes(invoice)),
  );
  const invoices = input.again || input.jobIds ? valid : valid.filter((invoice) => !exportedBefore.has(invoice));
  const files = format.splitIntoFiles(invoices);
  const preview: ExportPreview = {
    invoices: invoices.length,
    jobs: invoices.flatMap((invoice) => invoice.jobs).length,
    total: toAmount(totalCents(invoices.flatMap((invoice) => invoice.lines))),
    files: files.length,
    hasMore: chosen.length > limits.listRows,
    exportedBefore: [...exportedBefore].map(({ number }) => number),
    changedSinceExport: changed.map(({ number }) => number),
    heldBack: [...heldBack].map(([reason, names]) => ({ reason, names: [...names] })),
  };
  return { format, settings, files, preview };
}
