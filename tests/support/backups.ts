import { copyFile, open, readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { dataEpoch } from '#server/db/stored-values.ts';
import { hashBytes } from '#server/files/store.ts';
import { addCustomer, addPhoto, bookJob, photoFile } from './records.ts';

/** A customer with a job and a photo of its own. */
export async function addWork(desk, name, variant) {
  const job = await bookJob(desk, { customerId: (await addCustomer(desk, { name })).id });
  const file = photoFile(variant);
  await addPhoto(desk, job, { file });
  return { job, bytes: file.bytes, hash: hashBytes(file.bytes) };
}

export const customerNames = async (desk) => (await desk.ok.get('/api/customers')).map(({ name }) => name).toSorted();

export async function photoOf(desk, job) {
  const { photos } = await desk.ok.get(`/api/jobs/${job.id}`);
  return (await desk.get(photos[0].url)).bytes;
}

/** Asks for a restore, and waits until the server answers again. */
export async function restore(client, body, base = '/api/backups') {
  const reply = await client.post(`${base}/restore`, body);
  while (!(await client.get('/api/health').catch(() => null))) await sleep(20);
  return reply;
}

/** Gives the function that puts this backup back. */
export async function backUpInPlace(company) {
  const [database, backup] = ['hauldesk.db', 'last-night.db'].map((name) => join(company.dataDir, name));
  await company.server.services.db.$client.backup(backup);
  return async () => {
    await company.stop();
    await copyFile(backup, database);
    await company.restart();
    dataEpoch.write(company.server.services.db, 'after-the-restore');
  };
}

/** Every file below a folder, as `{ path: hash }`. */
export async function filesIn(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const hashes = {};
  for (const path of entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name))) {
    hashes[relative(folder, path)] = hashBytes(await readFile(path));
  }
  return hashes;
}

/** Works on the database of a backup, or of a data folder that no server holds. */
export function withDatabase(folder, work) {
  const sqlite = new Database(join(folder, 'hauldesk.db'));
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Overwrites the first page of the customers, and leaves the file's header sound. */
export async function damageDatabase(folder) {
  const { page, pageBytes } = withDatabase(folder, (sqlite) => ({
    page: sqlite.prepare(`select rootpage from sqlite_master where name = 'customers'`).pluck().get(),
    pageBytes: sqlite.pragma('page_size', { simple: true }),
  }));
  await using file = await open(join(folder, 'hauldesk.db'), 'r+');
  await file.write(Buffer.alloc(pageBytes, 0xab), 0, pageBytes, (page - 1) * pageBytes);
}
