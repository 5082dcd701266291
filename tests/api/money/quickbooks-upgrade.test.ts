import { readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { startServer } from '#server/start.ts';
import { releasesFolder } from '#tests/releases/observe.ts';
import { apiClient } from '#tests/support/client.ts';
import { hauldesk, scratchFolder } from '#tests/support/command.ts';
import { PASSWORD } from '#tests/support/company.ts';

const release = join(releasesFolder, '1.0.0');
const facts = JSON.parse(readFileSync(join(release, 'facts.json'), 'utf8'));

/** What release 1.0.0 wrote when an exported job was reopened and billed again. The job keeps its mark. */
function billAgain(sqlite, id, invoiceNumber, billedCents) {
  const job = sqlite.prepare('select * from jobs where id = ?').get(id);
  const record = sqlite.prepare(`insert into events (entity, entity_id, kind, occurred_at, received_at, before, after)
    values ('job', @id, @kind, @at, @at, @before, @after)`);
  const isRenumbered = invoiceNumber !== job.invoice_number;
  for (const [kind, before, after] of [
    ['updated', { billedCents: job.billed_cents }, { billedCents: null }],
    [
      'reconciled',
      { billedCents: null, ...(isRenumbered && { invoiceNumber: job.invoice_number }) },
      { billedCents, ...(isRenumbered && { invoiceNumber }) },
    ],
  ]) {
    record.run({ id, kind, at: facts.now, before: JSON.stringify(before), after: JSON.stringify(after) });
  }
  sqlite
    .prepare('update jobs set invoice_number = ?, billed_cents = ? where id = ?')
    .run(invoiceNumber, billedCents, id);
}

test('invoices that release 1.0.0 billed again after their export are listed, and a repair lets them go', async () => {
  await using folder = await scratchFolder();
  await cp(join(release, 'data'), folder.path, { recursive: true });
  const sqlite = new Database(join(folder.path, 'hauldesk.db'));
  billAgain(sqlite, 1, '705', 45_000);
  billAgain(sqlite, 2, '702', 40_000);
  billAgain(sqlite, 4, '703', 125_000);
  sqlite.prepare('update jobs set exported_at = ? where id = 7').run('2019-01-01T00:00:00.000Z');
  billAgain(sqlite, 7, '1005', 73_000);
  sqlite.close();

  async function exportState(corrected?) {
    const clock = () => new Date(facts.now);
    const server = await startServer({ dataDir: folder.path, clock, host: '127.0.0.1', port: 0, httpsPort: 'off' });
    try {
      const { ok } = apiClient(() => server.url);
      await ok.post('/api/login', { username: facts.admin, password: PASSWORD });
      if (corrected) await ok.post('/api/reconciliation/changed-invoices/corrected', corrected);
      const changed = await ok.get('/api/reconciliation/changed-invoices');
      const waiting = await ok.get('/api/jobs/reconciled?toExport=true');
      return {
        changed: changed.map(({ number, exportedTotal, total }) => [number, exportedTotal, total]),
        waiting: waiting.map((job) => job.invoiceNumber),
      };
    } finally {
      await server.close();
    }
  }
  const check = (...flags) => hauldesk(['check', '--data', folder.path, ...flags]);
  const changed = [
    ['702', '450.00', '400.00'],
    ['701', '450.00', '0.00'],
  ];

  expect(await exportState()).toEqual({ changed: [...changed, ['1001', '730.00', '0.00']], waiting: ['702'] });
  // Dealing with the old invoice first must not hide that the new one never went.
  expect(await exportState({ number: '1001', total: '0.00' })).toEqual({ changed, waiting: ['1005', '702'] });
  expect(JSON.stringify(await check())).toContain('#1 (705)');
  await check('--repair');
  expect(await check()).toMatchObject({ code: 0 });
  expect(await exportState()).toEqual({ changed, waiting: ['1005', '702', '705'] });
});
