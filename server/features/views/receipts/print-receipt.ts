import pLimit from 'p-limit';
import { AppError } from '#shared/errors.ts';
import { rollLines } from '#shared/rules/views/receipt/roll-lines.ts';
import type { PrintResult, Receipt } from '#shared/schemas/views/receipts.ts';
import { readSettings } from '#server/db/settings.ts';
import { encodeLines } from '#server/integrations/printer/esc-pos.ts';
import { sendToPrinter } from '#server/integrations/printer/send-to-printer.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';

const printQueue = oncePer((_services: Services) => pLimit(1));

/** The receipt is issued only once there is a printer, so that a refusal changes nothing. */
export async function printReceipt(services: Services, issue: () => Receipt): Promise<PrintResult> {
  const { host, port, columns } = readSettings(services.db).printer;
  if (!host) throw new AppError('not_configured', { reason: 'receipts.problem.no-network-printer' });

  const receipt = issue();
  const bytes = await encodeLines(rollLines(receipt, columns), columns);
  const outcome = await printQueue(services)(() => sendToPrinter({ host, port }, bytes));
  services.signals.emit('outsideCall', { service: 'printer', ...(!outcome.isSent && { problem: outcome.problem }) });
  if (outcome.isSent) return { status: 'sent', printerStatus: outcome.status, receiptNumber: receipt.number };

  const values = { address: `${host}:${port}` };
  throw new AppError('printer_failed', { reason: { key: `receipts.problem.${outcome.problem}`, values } });
}
