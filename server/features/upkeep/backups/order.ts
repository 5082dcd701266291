import { runWorker } from '#server/workers.ts';
import { backupParts, type StoredBackup } from './manifest.ts';

/** How far a database has come: when it was last restored, if ever, and its last event. */
export type Standing = { restoredAt: string; lastEventId: number };

/** By the database's hash, so it cannot go stale. */
const standings = new Map<string, Standing>();

const standingOf = ({ databaseHash }: StoredBackup) =>
  standings.get(databaseHash) ?? { restoredAt: '', lastEventId: 0 };

async function readStandings(backups: StoredBackup[]) {
  const unread = backups.filter(({ databaseHash }) => !standings.has(databaseHash));
  if (unread.length === 0) return;
  const paths = unread.map(({ path }) => backupParts(path).database);
  const found = await runWorker<(Standing | null)[]>(import.meta.url, 'standings', paths);
  for (const [index, { databaseHash }] of unread.entries()) {
    if (found[index]) standings.set(databaseHash, found[index]);
  }
}

const laterDateFirst = (first: StoredBackup, second: StoredBackup) => second.createdAt.localeCompare(first.createdAt);

function furtherOnFirst(first: StoredBackup, second: StoredBackup) {
  const [one, other] = [standingOf(first), standingOf(second)];
  return other.restoredAt.localeCompare(one.restoredAt) || other.lastEventId - one.lastEventId;
}

/** Those of release 1.0.0 have no sequence, so what they hold decides. That compares only within one company. */
async function orderByContent(backups: StoredBackup[]) {
  const companies = [...Map.groupBy(backups.toSorted(laterDateFirst), ({ companySince }) => companySince).values()];
  await readStandings(companies.filter(({ length }) => length > 1).flat());
  return companies.flatMap((ofCompany) => ofCompany.toSorted(furtherOnFirst));
}

/** In the order in which they were made, whatever the clock said then. */
export async function newestFirst(backups: StoredBackup[]) {
  const numbered = backups.filter(({ sequence }) => sequence > 0);
  return [
    ...numbered.toSorted((first, second) => second.sequence - first.sequence),
    ...(await orderByContent(backups.filter(({ sequence }) => sequence === 0))),
  ];
}
