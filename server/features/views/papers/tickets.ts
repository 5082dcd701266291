import { eq, sql } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import { usDate } from '#shared/values/dates.ts';
import { formatTons } from '#shared/values/weight.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import type { ItemRow } from '#server/db/schema/books.ts';
import { photos } from '#server/db/schema/photos.ts';
import { inGroups } from './item-tables.ts';
import type { Paper } from './paper.ts';
import { joined } from './words.ts';

const photosOfJob = prepared((db) =>
  db
    .select({ step: photos.step, fileHash: photos.fileHash })
    .from(photos)
    .where(eq(photos.jobId, sql.placeholder('jobId')))
    .orderBy(photos.id)
    .prepare(),
);

/** The last one taken. A driver photographs the ticket at the dump, or later by itself. */
function ticketPhotoOf(db: Db, jobId: number) {
  const all = photosOfJob(db).all({ jobId });
  return all.findLast(({ step }) => step === 'scale-ticket') ?? all.findLast(({ step }) => step === 'dump-site');
}

/** In the invoice's order. A haul with a ticket number and no photo is listed too, so that nobody looks for it. */
export function ticketsOf(db: Db, t: TFunction, items: ItemRow[]): Paper['tickets'] {
  const hauls = inGroups(items)
    .flatMap((group) => group.items)
    .filter(({ kind }) => kind === 'job' || kind === 'adjustment');
  const tickets = [...new Map(hauls.map((item) => [item.jobId, item])).values()].flatMap(({ jobId, day, facts }) => {
    const photo = jobId ? ticketPhotoOf(db, jobId) : undefined;
    const { ticketNumber, weightLbs } = facts ?? {};
    if (!photo && !ticketNumber) return [];
    const caption = joined(
      t('papers.job', { id: jobId }),
      usDate(day),
      ticketNumber && t('papers.tickets.number', { number: ticketNumber }),
      weightLbs ? t('common.tons', { tons: formatTons(weightLbs) }) : undefined,
    );
    return { caption, picture: photo?.fileHash ?? null };
  });
  if (tickets.every(({ picture }) => picture === null)) return undefined;
  return { title: t('papers.tickets.title'), missing: t('papers.tickets.missing'), photos: tickets };
}
