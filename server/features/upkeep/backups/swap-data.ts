// A restore is a folder that is renamed as it goes. Each rename is atomic, so after a kill its name says where to go on:
// `preparing` is thrown away, and the other two are carried through by whoever next holds the data folder's lock.
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { dataFolder, type DataFolder } from '#server/data-folder.ts';
import { connect } from '#server/db/connection.ts';
import { pauseAfterRestore } from '#server/features/money/invoices/index.ts';
import { keepPairingAsItIs } from '#server/features/platform/pairing/index.ts';
import { move, remove } from '#server/files/held-files.ts';
import { syncFolder } from '#server/files/store.ts';
import { forgetHistory } from './history.ts';

const REPLACED = ['hauldesk.db', 'hauldesk.db-wal', 'hauldesk.db-shm', 'files', 'tls'];
const ASIDE_NAME_FILE = 'set-aside-as.txt';

export const restoreStages = ({ root }: DataFolder) => ({
  preparing: join(root, 'restore-preparing'),
  movingOut: join(root, 'restore-moving-out'),
  movingIn: join(root, 'restore-moving-in'),
});

export function isRestoreUnderWay(folder: DataFolder) {
  const { movingOut, movingIn } = restoreStages(folder);
  return existsSync(movingOut) || existsSync(movingIn);
}

/** Puts the prepared data in place, with the database closed. Resolves to where the old data went, if there was any. */
export async function swapInPrepared(folder: DataFolder, now: Date) {
  const { preparing, movingOut } = restoreStages(folder);
  // Only now: people work on while a backup is being checked, and may issue invoices or revoke a phone.
  const prepared = connect(dataFolder(preparing).database);
  try {
    pauseAfterRestore(prepared, folder.database, now);
    keepPairingAsItIs(prepared, folder.database, now);
  } finally {
    prepared.$client.close();
  }

  const asideName = now.toISOString().replaceAll(/[:.]/g, '-');
  await writeFile(join(preparing, ASIDE_NAME_FILE), asideName, { flush: true });
  await syncFolder(preparing);

  await move(preparing, movingOut);
  await syncFolder(folder.root);
  await finishRestore(folder);
  const aside = join(folder.setAside, asideName);
  return existsSync(aside) ? aside : undefined;
}

export async function finishRestore(folder: DataFolder) {
  const { preparing, movingOut, movingIn } = restoreStages(folder);
  if (existsSync(movingOut)) {
    await moveData(folder.root, join(folder.setAside, await readFile(join(movingOut, ASIDE_NAME_FILE), 'utf8')));
    await move(movingOut, movingIn);
    await syncFolder(folder.root);
  }
  if (existsSync(movingIn)) {
    await moveData(movingIn, folder.root);
    await forgetHistory(folder);
    await remove(movingIn);
  }
  await remove(preparing);
}

async function moveData(from: string, to: string) {
  for (const name of REPLACED.filter((each) => existsSync(join(from, each)))) {
    await mkdir(to, { recursive: true });
    await move(join(from, name), join(to, name));
    await Promise.all([to, from].map(syncFolder));
  }
}
