import { t } from 'i18next';
import type { Driver } from '#shared/schemas/platform/users.ts';
import { saveFile } from '#common/save-file.ts';
import { recall, remember, rememberedNames } from '../device/remember.ts';
import { loadRescueFile, makeRescueFile } from '../outbox/rescue-file.ts';
import { DRAFTS } from './drafts.ts';
import { database, showStoredWork } from './phone.ts';
import { syncNow } from './syncing.ts';
import { showToast } from './toast.ts';
import { holdsWork } from './typing.ts';

/** One driver's unsent work and half-filled forms, or everyone's. Answers whether the file was made. */
export async function saveRescueFile(owner?: Driver) {
  try {
    const names = rememberedNames().filter((name) => name.startsWith(owner ? `${DRAFTS}${owner.id}.` : DRAFTS));
    const file = await makeRescueFile(database, owner, Object.fromEntries(names.map((name) => [name, recall(name)])));
    saveFile(file, `hauldesk-unsent-${new Date().toISOString().slice(0, 16).replace(':', '')}.json`);
    return true;
  } catch {
    showToast('danger', t('driver.rescue.failed'));
    return false;
  }
}

/** Makes another app's work this one's. False for any other file. It throws unless all of it is stored. */
export async function takeUpRescueFile(file: Blob) {
  const drafts = await loadRescueFile(database, file);
  if (!drafts) return false;
  for (const [name, draft] of Object.entries(drafts)) {
    // What was typed in this app is newer.
    if (!name.startsWith(DRAFTS) || holdsWork(name)) continue;
    if (!remember(name, draft)) throw new DOMException('A draft was not stored', 'QuotaExceededError');
  }
  await showStoredWork();
  void syncNow();
  return true;
}
