import type { TFunction } from 'i18next';

/** `common.pickupNote`, as it is stored in either language. */
const PICKUP_NOTE = /^(?:Pickup of the container deployed on|Recogida del contenedor entregado el) ([\d/]{10})$/m;

/** A job's notes in the reader's language, as far as Hauldesk wrote them. What people typed is left as it is. */
export function readableNotes(notes: string | null, t: TFunction) {
  return notes && notes.replace(PICKUP_NOTE, (_note, date: string) => t('common.pickupNote', { date }));
}

/** Takes a site's notes off the front of a job's, where they stand as whole lines. */
export function withoutSiteNotes(notes: string, siteNotes: string[]): string {
  const [copied] = siteNotes
    .map((text) => text.trim())
    .filter((text) => text && `${notes}\n`.startsWith(`${text}\n`))
    .toSorted((first, second) => second.length - first.length);
  return copied ? withoutSiteNotes(notes.slice(copied.length).trimStart(), siteNotes) : notes;
}
