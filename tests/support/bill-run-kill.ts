import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, vi } from 'vitest';
import { apiClient } from './client.ts';
import { serveInChildProcess } from './command.ts';
import { PASSWORD } from './company.ts';

/**
 * Runs a bill run in a process of its own, and kills that in the middle of writing the invoice `number`.
 * The company's own server is back afterwards.
 */
export async function killMidRun(company, run, number) {
  await company.stop();
  const sqlite = new Database(join(company.dataDir, 'hauldesk.db'), { timeout: 500 });
  sqlite.exec(`create trigger hang after insert on book_entries when new.kind = 'invoice' and new.sequence = ${number} begin
    select count(*) from (with recursive forever(n) as (select 1 union all select n from forever) select n from forever); end`);

  await using child = await serveInChildProcess(company.dataDir);
  const admin = apiClient(() => child.url);
  await admin.ok.post('/api/login', { username: company.admin.username, password: PASSWORD });
  let isOver = false;
  const reply = admin
    .post('/api/bill-runs', run)
    .catch(() => undefined)
    .finally(() => (isOver = true));

  function isHanging() {
    try {
      sqlite.exec('begin immediate; rollback');
      return false;
    } catch {
      return true;
    }
  }
  await vi.waitUntil(() => isOver || isHanging(), { timeout: 60_000 });
  expect(isOver, 'the run was still going').toBe(false);
  await child.stop('SIGKILL');
  await reply;
  sqlite.exec('drop trigger hang').close();
  await company.restart();
}
