import { eq } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import pLimit from 'p-limit';
import { AppError } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import { buildReceipt, type Letterhead } from '#shared/rules/views/receipt/build-receipt.ts';
import { rollLines } from '#shared/rules/views/receipt/roll-lines.ts';
import type { PrintResult, Receipt, ReceiptCopy } from '#shared/schemas/views/receipts.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import { systemActor, type Context } from '#server/context.ts';
import { inTransaction, type Db } from '#server/db/connection.ts';
import { jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { readSettings } from '#server/db/settings.ts';
import { signaturesOfJob } from '#server/features/dispatch/proof/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireJob, showJob } from '#server/features/work/jobs/index.ts';
import { encodeLines } from '#server/integrations/printer/esc-pos.ts';
import { sendToPrinter } from '#server/integrations/printer/send-to-printer.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';
import { receiptBill } from './receipt-bill.ts';

export function readLetterhead(db: Db): Letterhead {
  const { company, timeZone, receipt } = readSettings(db);
  return { company: { ...company, timeZone }, ...receipt };
}

/** For a caller that prints it on a printer of its own. */
export function withPrinter(db: Db, receipt: Receipt) {
  const { host, columns } = readSettings(db).printer;
  return { receipt, columns, hasNetworkPrinter: Boolean(host) };
}

// Not through `saveJob`: a new version would make a colleague's open edit stale, only because of a print.
function markIssued(context: Context, { id }: JobRow) {
  const receiptIssuedAt = context.now.toISOString();
  inTransaction(context.db, () => {
    context.db.update(jobs).set({ receiptIssuedAt }).where(eq(jobs.id, id)).run();
    recordEvent(context, { entity: 'job', entityId: id, kind: 'receipt-issued' });
  });
  return receiptIssuedAt;
}

export function copyFor({ actor }: Context, asked?: ReceiptCopy): ReceiptCopy {
  if (can(actor, 'billing.manage')) return asked ?? 'office';
  if (asked === 'office') throw new AppError('not_allowed', { fields: { copy: 'errors.not_allowed' } });
  return 'customer';
}

/** The first receipt of a job fixes the number for good, for both copies. */
export function issueReceipt(context: Context, key: JobKey, t: TFunction, copy: ReceiptCopy) {
  const row = requireJob(context, key);
  // The copy decides what is on it, and not the role of whoever prints it.
  const job = showJob({ ...context, actor: systemActor }, row);
  const receipt = buildReceipt(t, {
    ...readLetterhead(context.db),
    copy,
    job,
    ...receiptBill(context.db, row, job),
    signatures: signaturesOfJob(context.db, row).filter(({ isForJob }) => isForJob),
    issuedAt: row.receiptIssuedAt ?? markIssued(context, row),
    printedAt: context.now.toISOString(),
  });
  return { job, receipt };
}

const printQueue = oncePer((_services: Services) => pLimit(1));

async function sendInTurn(services: Services, address: { host: string; port: number }, bytes: Uint8Array) {
  const outcome = await printQueue(services)(() => sendToPrinter(address, bytes));
  services.signals.emit('outsideCall', { service: 'printer', ...(!outcome.isSent && { problem: outcome.problem }) });
  return outcome;
}

/** Asks how the printer is, and prints nothing. */
export async function askPrinter(services: Services) {
  const { host, port } = readSettings(services.db).printer;
  if (host) await sendInTurn(services, { host, port }, new Uint8Array());
}

/** The receipt is issued only once there is a printer, so that a refusal changes nothing. */
export async function printReceipt(services: Services, issue: () => Receipt): Promise<PrintResult> {
  const { host, port, columns } = readSettings(services.db).printer;
  if (!host) throw new AppError('not_configured', { reason: 'receipts.problem.no-network-printer' });

  const receipt = issue();
  const bytes = await encodeLines(rollLines(receipt, columns), columns);
  const outcome = await sendInTurn(services, { host, port }, bytes);
  if (outcome.isSent) return { status: 'sent', printerStatus: outcome.status, receiptNumber: receipt.number };

  const values = { address: `${host}:${port}` };
  throw new AppError('printer_failed', { reason: { key: `receipts.problem.${outcome.problem}`, values } });
}
