import { rename, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { HOUR_MS } from '#shared/values/durations.ts';
import { PASSWORD } from './company.ts';

/** The active issue of one check, if it has one. */
export async function issueOf(company, check) {
  return (await company.admin.ok.get('/api/monitoring/issues')).find((issue) => issue.check === check);
}

/** The same, after also running the checks that read everything. */
export async function deepIssueOf(company, check) {
  await company.admin.ok.get('/api/diagnostics/full');
  return issueOf(company, check);
}

/** Moves the company's clock on, and keeps the admin signed in. */
export async function letTimePass(company, hours) {
  company.setClock(company.clock().getTime() + hours * HOUR_MS);
  await company.admin.ok.post('/api/login', { username: company.admin.username, password: PASSWORD });
}

export async function repairNow({ admin }) {
  await admin.ok.post('/api/monitoring/autonomous/activate');
  return (await admin.ok.post('/api/monitoring/autonomous/enhanced-check')).actions;
}

export async function leaveTemporaryFile(company, name = 'left-behind', ageHours = 25) {
  const path = join(company.server.services.folder.temporary, name);
  const then = new Date(Date.now() - ageHours * HOUR_MS);
  await writeFile(path, 'half an upload');
  await utimes(path, then, then);
  return path;
}

/** Puts a file where this PC's backups go, and tries one. Resolves to the function that puts things right. */
export async function breakBackups(company) {
  const { backups } = company.server.services.folder;
  await company.admin.ok.post('/api/backups');
  await rename(backups, `${backups}-away`);
  await writeFile(backups, '');
  await company.admin.post('/api/backups');
  return async () => {
    await rename(backups, `${backups}-blocker`);
    await rename(`${backups}-away`, backups);
  };
}
