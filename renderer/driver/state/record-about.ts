import { t } from 'i18next';
import type { SubjectWorkKind } from '#shared/rules/dispatch/field-actions.ts';
import type { WorkSubject } from '#shared/values/subject-work.ts';
import type { CheckedWork } from '#common/field-requests.ts';
import { addEntry, type NewPhoto } from '../outbox/entries.ts';
import { newEntryAbout } from '../outbox/new-entry.ts';
import { causeOf } from './failure.ts';
import { database, phone, showStoredWork } from './phone.ts';
import { heldKeys, syncNow } from './syncing.ts';
import { showToast } from './toast.ts';

type Options = { photo?: NewPhoto; heldUntil?: Promise<void> };

/** Writes work that is not about a job to the outbox. Gives its key, or null after telling the driver that it is not stored. */
export async function recordAbout(
  subject: WorkSubject,
  { kind, fields }: CheckedWork<SubjectWorkKind>,
  { photo, heldUntil }: Options = {},
) {
  try {
    const { driver, day } = phone.get();
    if (!driver) throw new Error('Nobody is signed in.');
    const entry = newEntryAbout({ driver, epoch: day?.epoch, subject }, kind, fields);
    heldKeys.add(entry.key);
    await addEntry(database, entry, photo);
    await showStoredWork();
    void Promise.resolve(heldUntil).then(() => {
      heldKeys.delete(entry.key);
      return syncNow();
    });
    return entry.key;
  } catch (error) {
    const what = t(`driver.sync.kinds.${kind}`);
    showToast('danger', t('driver.notSaved.other', { what }), t(`driver.notSaved.${causeOf(error)}`));
    return null;
  }
}
