import type { TFunction } from 'i18next';
import { AppError } from '#shared/errors.ts';
import type { ExportInput } from '#shared/schemas/money/quickbooks.ts';
import { wallTimeAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { saveJob } from '#server/features/work/jobs/index.ts';
import { zipStream } from '#server/files/zip.ts';
import { download } from '#server/http/reply.ts';
import { planExport } from './plan-export.ts';

/** Marks the jobs as exported, and gives their file: a ZIP when QuickBooks needs them in several. */
export function exportInvoices(context: Context, t: TFunction, input: ExportInput) {
  const { format, settings, files, preview } = planExport(context, t, input);
  const needsYes = preview.exportedBefore.length > 0 && !input.again;
  if (needsYes && (input.jobIds || files.length === 0)) throw new AppError('already_exported');
  const [first, ...others] = files.map((invoices) => format.write(invoices, settings));
  if (!first) throw new AppError('conflict', { reason: 'quickbooks.nothing' });

  for (const job of files.flat().flatMap((invoice) => invoice.jobs)) {
    saveJob(context, job, { exportedAt: context.now.toISOString() }, { kind: 'exported' });
  }

  const name = `quickbooks-invoices-${wallTimeAt(context.now, context.timeZone).replace('T', '-').replace(':', '')}`;
  if (others.length === 0) {
    return download({ fileName: `${name}.${format.extension}`, contentType: format.contentType, content: first });
  }
  const entries = [first, ...others].map((content, index) => ({
    name: `${name}-${index + 1}.${format.extension}`,
    content,
  }));
  return download({
    fileName: `${name}.zip`,
    contentType: 'application/zip',
    content: zipStream(entries, context.now),
  });
}
