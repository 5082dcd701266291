import { eq } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import type { Db } from '#server/db/connection.ts';
import { letterheads, type Letterhead } from '#server/db/schema/books.ts';
import { presentLetterhead } from '#server/features/money/invoices/index.ts';
import type { Paper } from './paper.ts';

/** Today's, for a paper that keeps none: a statement, or what was imported. */
export function letterheadOf(db: Db, id: number | null) {
  const kept = id ? db.select().from(letterheads).where(eq(letterheads.id, id)).get() : undefined;
  const { company, logoHash } = kept ?? presentLetterhead(db);
  return { company, logo: logoHash };
}

export function remitToOf(t: TFunction, { name, remitTo, address }: Letterhead): Paper['remitTo'] {
  if (!remitTo && !address) return undefined;
  // A remit-to address may begin with a name of its own, such as a factor's.
  const isAddressOnly = /^(\d|p\.?\s?o\b|post office\b|(lock ?)?box\b|attn\b|c\/o\b|$)/i.test(remitTo);
  return { label: t('papers.remitTo'), name: isAddressOnly ? name : null, address: remitTo || address };
}
