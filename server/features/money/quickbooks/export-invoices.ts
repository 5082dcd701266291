import type { TFunction } from 'i18next';
import { AppError } from '#shared/errors.ts';
import type { ExportInput } from '#shared/schemas/money/quickbooks.ts';
import { wallTimeAt } from '#shared/values/dates.ts';
import { fromAmount } from '#shared/values/money.ts';
import { userIdOf, type Context } from '#server/context.ts';
import { quickBooksExports } from '#server/db/schema/billing.ts';
import { markExported } from '#server/features/money/billing/index.ts';
import { planExport } from './plan-export.ts';

/** Marks the jobs as exported, and keeps their files in the same transaction: the download may never arrive. */
export function exportInvoices(context: Context, t: TFunction, input: ExportInput) {
  const { format, settings, files, preview } = planExport(context, t, input);
  const needsYes = preview.exportedBefore.length > 0 && !input.again;
  if (needsYes && (input.jobIds || files.length === 0)) throw new AppError('already_exported');
  if (files.length === 0) throw new AppError('conflict', { reason: 'quickbooks.nothing' });

  const invoiceNumbers = files.flat().map(({ number }) => number);
  for (const number of invoiceNumbers) markExported(context, number);

  return context.db
    .insert(quickBooksExports)
    .values({
      createdAt: context.now.toISOString(),
      createdById: userIdOf(context.actor),
      format: input.format,
      name: `quickbooks-invoices-${wallTimeAt(context.now, context.timeZone).replace('T', '-').replace(':', '')}`,
      invoiceNumbers,
      totalCents: fromAmount(preview.total),
      files: files.map((invoices) => format.write(invoices, settings)),
    })
    .returning({ id: quickBooksExports.id })
    .get();
}
