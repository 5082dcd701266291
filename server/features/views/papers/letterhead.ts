import { eq } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import type { Db } from '#server/db/connection.ts';
import { letterheads, type Letterhead } from '#server/db/schema/books.ts';
import { presentLetterhead } from '#server/features/money/invoices/index.ts';

/** Today's, for a paper that keeps none: a statement, or what was imported. */
export function letterheadOf(db: Db, id: number | null) {
  const kept = id ? db.select().from(letterheads).where(eq(letterheads.id, id)).get() : undefined;
  const { company, logoHash } = kept ?? presentLetterhead(db);
  return { company, logo: logoHash };
}

export function remitToOf(t: TFunction, { remitTo, address }: Letterhead) {
  const value = remitTo || address;
  return value ? { label: t('papers.remitTo'), value } : undefined;
}
