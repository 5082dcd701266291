import { t } from 'i18next';
import { LOCATION_UNSUPPORTED, type JobWorkKind } from '#shared/rules/dispatch/field-actions.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { checkedWork, type CheckedWork } from '#common/field-requests.ts';
import { findLocation } from '../device/location.ts';
import { addEntry, changeEntry, type NewPhoto } from '../outbox/entries.ts';
import { newEntry } from '../outbox/new-entry.ts';
import type { NewEntry } from '../outbox/records.ts';
import type { Stop } from '../outbox/stops.ts';
import { noteSeen } from './news.ts';
import { database, phone, showStoredWork } from './phone.ts';
import { openScreen } from './route.ts';
import { heldKeys, syncNow } from './syncing.ts';
import { showToast } from './toast.ts';
import { formWithTyping } from './typing.ts';

const HOLD_FOR_LOCATION_MS = 3000;

/** An entry waits a moment for its location, unless `heldUntil` says how long. */
type Options = { photo?: NewPhoto; heldUntil?: Promise<void> };

/** Writes an action to the outbox, and throws if the phone could not store it. `attempted` follows its first send. */
export async function record(
  stop: Stop,
  { kind, fields }: CheckedWork<JobWorkKind>,
  { photo, heldUntil }: Options = {},
) {
  const { driver, day } = phone.get();
  if (!driver || !day) throw new Error('Nobody is signed in.');
  const source = { driver, epoch: day.epoch, job: stop };
  const entry = newEntry(
    source,
    kind,
    navigator.geolocation ? fields : { ...fields, gpsLocation: LOCATION_UNSUPPORTED },
  );

  heldKeys.add(entry.key);
  await addEntry(database, entry, photo);
  await showStoredWork();

  const located = attachLocation(entry, (work) => newEntry(source, work.kind, work.fields));
  const holdIsOver = new Promise((resolve) => setTimeout(resolve, HOLD_FOR_LOCATION_MS));
  const attempted = (heldUntil ?? Promise.race([located, holdIsOver])).then(() => {
    heldKeys.delete(entry.key);
    return syncNow();
  });
  return { key: entry.key, attempted };
}

async function attachLocation({ key, kind }: NewEntry, entryFor: (work: CheckedWork<'location'>) => NewEntry) {
  const gpsLocation = await findLocation();
  if (!gpsLocation) return;
  try {
    const entry = await changeEntry(database, key, ({ frozen, fields }) =>
      frozen ? {} : { fields: { ...fields, gpsLocation } },
    );
    if (!entry?.frozen || (kind !== 'start' && kind !== 'complete')) return;
    // The action has gone ahead without it, so the location follows by itself.
    await addEntry(database, entryFor(checkedWork('location', { of: kind, gpsLocation })));
    void syncNow();
  } catch {
    // The action itself is saved, and says that its location is unavailable.
  }
}

export async function acknowledge(stop: Stop) {
  // The job would leave the phone, and take the typing with it.
  const form = stop.news === 'withdrawn' && isOpen(stop) && formWithTyping(stop.uuid);
  if (form) {
    openScreen(form, stop.uuid);
    showToast('info', t('driver.lateWork.unsent'), t('driver.lateWork.unsentDetail'));
    return;
  }
  if (stop.unseen) await noteSeen([stop.unseen]);
}
