import { count, desc, eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { PastExport } from '#shared/schemas/money/quickbooks.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { quickBooksExports } from '#server/db/schema/billing.ts';
import { users } from '#server/db/schema/users.ts';
import { zipStream } from '#server/files/zip.ts';
import type { List } from '#server/http/paging.ts';
import { download } from '#server/http/reply.ts';
import { formats } from './plan-export.ts';

export function listPastExports(db: Db): List<PastExport> {
  const { id, createdAt, format, invoiceNumbers, totalCents } = quickBooksExports;
  return {
    rows: ({ limit, offset }) =>
      db
        .select({ id, createdAt, by: users.name, format, invoiceNumbers, cents: totalCents })
        .from(quickBooksExports)
        .leftJoin(users, eq(users.id, quickBooksExports.createdById))
        .orderBy(desc(id))
        .limit(limit)
        .offset(offset)
        .all()
        .map(({ cents, ...past }) => ({ ...past, total: toAmount(cents) })),
    count: () => db.select({ total: count() }).from(quickBooksExports).get()?.total ?? 0,
  };
}

/** The same bytes each time: one file, or a ZIP when QuickBooks needs the invoices in several. */
export function exportDownload(db: Db, id: number) {
  const kept = db.select().from(quickBooksExports).where(eq(quickBooksExports.id, id)).get();
  if (!kept) throw new AppError('not_found');

  const { extension, contentType, encoding } = formats[kept.format];
  const entries = kept.files.map((text, index) => ({
    name: `${kept.name}-${index + 1}.${extension}`,
    content: Buffer.from(text, encoding),
  }));
  const [first, ...others] = entries;
  if (first && others.length === 0) {
    return download({ fileName: `${kept.name}.${extension}`, contentType, content: first.content });
  }
  const content = zipStream(entries, new Date(kept.createdAt));
  return download({ fileName: `${kept.name}.zip`, contentType: 'application/zip', content });
}
