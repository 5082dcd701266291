// What may go when. A subject's work keeps its order, except that it passes the subject's photos, which are slow.
import { carriesPhoto, lineOf, linesAhead } from '#shared/rules/dispatch/field-actions.ts';
import type { Entry } from './records.ts';

const isWaiting = ({ state }: Entry) => state === 'waiting';

const earlierThan = (entry: Entry, entries: Entry[]) =>
  entries.filter((other) => other.sequence < entry.sequence && linesAhead(entry).includes(lineOf(other)));

/** On a weak signal, a job's work must not wait for any other. */
export const jobsFirst = (first: Entry, second: Entry) => Number(!first.jobUuid) - Number(!second.jobUuid);

/** The driver's removal of a photo. It passes the photo too, which then need not go at all. */
export const removalOf = ({ jobUuid, fields }: Entry, entries: Entry[]) =>
  entries.find(
    (other) =>
      other.kind === 'remove-photo' &&
      other.state !== 'parked' &&
      other.jobUuid === jobUuid &&
      other.fields.step === fields.step &&
      other.fields.takenAt === fields.occurredAt,
  );

/** The server takes no dry run without a photo, so that one waits for the last taken before it. */
export function awaitedPhoto(entry: Entry, entries: Entry[]) {
  if (entry.kind !== 'dry-run' || !isWaiting(entry)) return undefined;
  const last = earlierThan(entry, entries).findLast(
    (photo) => photo.kind === 'photo' && photo.state !== 'parked' && !removalOf(photo, entries),
  );
  return last && isWaiting(last) ? last : undefined;
}

export const isAwaited = (photo: Entry, entries: Entry[]) =>
  entries.some((entry) => awaitedPhoto(entry, entries)?.key === photo.key);

/** A photo never passes work: a start must be judged before the photos that follow it. */
export const photosToSend = (entries: Entry[]) =>
  entries.filter(
    (photo) =>
      carriesPhoto(photo) &&
      isWaiting(photo) &&
      !removalOf(photo, entries) &&
      !earlierThan(photo, entries).some((entry) => !carriesPhoto(entry) && isWaiting(entry)),
  );
