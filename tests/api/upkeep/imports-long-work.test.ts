import { describe, expect, test, vi } from 'vitest';
import { importChecks } from '#server/features/upkeep/imports/checks.ts';
import { customersWithWrongLedger } from '#server/features/work/inventory/check-ledger.ts';
import { systemContext } from '#server/services.ts';
import { restore } from '#tests/support/backups.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { fillDiskAt, importFile, jobList, manyJobs, sendFile } from '#tests/support/imports.ts';
import { addCustomer } from '#tests/support/records.ts';

const JOBS = 600;

const sqliteOf = (company) => company.server.services.db.$client;
const countJobs = (company, where = 'true') =>
  sqliteOf(company).prepare(`select count(*) from jobs where ${where}`).pluck().get();

test('an import that is tried again after a full disk is whole, also after a restart', async () => {
  await using company = await startTestCompany();
  const freeSpace = fillDiskAt(company, JOBS - 1);
  expect((await sendFile(company.admin, 'jobs', manyJobs(JOBS))).body.code).toBe('disk_full');
  expect((await sendFile(company.admin, 'jobs', manyJobs(JOBS))).body.code).toBe('disk_full');
  expect(await company.admin.ok.get('/api/imports')).toMatchObject([{ isStalled: true }]);

  freeSpace();
  expect(await importFile(company.admin, 'jobs', manyJobs(JOBS))).toMatchObject({ created: JOBS, skipped: 0 });
  await company.restart();
  expect(countJobs(company)).toBe(JOBS);
  expect(customersWithWrongLedger(company.server.services.db)).toEqual([]);
});

test('the preview of a second try does not count the rows of the first', async () => {
  await using company = await startTestCompany();
  const freeSpace = fillDiskAt(company, JOBS - 1);
  await sendFile(company.admin, 'jobs', manyJobs(JOBS));
  freeSpace();
  expect(await importFile(company.admin, 'jobs?preview=true', manyJobs(JOBS))).toMatchObject({ created: JOBS });
});

test('an undo that a full disk stopped is finished at the next start, whatever a later import skipped', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const { importId } = await importFile(admin, 'jobs', manyJobs(3));
  await importFile(admin, 'jobs', manyJobs(3));
  fillDiskAt(company, 0);
  expect((await admin.post(`/api/imports/${importId}/undo`)).body.code).toBe('disk_full');

  await company.restart();
  expect(await admin.ok.get('/api/imports')).toMatchObject([{ status: 'finished' }, { status: 'undone' }]);
  expect(countJobs(company)).toBe(0);
});

describe('a folder in which an older version left a failed import', () => {
  async function withFailedImport(status, laterFile) {
    const company = await startTestCompany();
    await importFile(company.admin, 'jobs', manyJobs(3, { Customer: 'Flint Tile' }));
    await importFile(company.admin, 'jobs', laterFile);
    sqliteOf(company).prepare('update imports set status = ?, created = 0 where id = 1').run(status);
    await company.restart();
    return company;
  }

  test.each(['running', 'undoing'])(
    'keeps the rows that its retry skipped (%s), and both can be undone',
    async (status) => {
      await using company = await withFailedImport(status, manyJobs(5, { Customer: 'Flint Tile' }));
      expect(countJobs(company)).toBe(5);
      expect(await company.admin.ok.get('/api/imports')).toMatchObject([
        { status: 'finished', created: 2 },
        { status: 'finished', created: 3 },
      ]);

      for (const id of [2, 1]) await company.admin.ok.post(`/api/imports/${id}/undo`);
      expect(countJobs(company)).toBe(0);
    },
  );

  test('is pointed out by the check, if it was removed after its retry, until the file is imported again', async () => {
    await using company = await startTestCompany();
    const { admin } = company;
    await addCustomer(admin, { name: 'Quay Builders' });
    for (const count of [3, 5]) await importFile(admin, 'jobs', manyJobs(count));
    await admin.ok.post('/api/imports/1/undo');
    const lost = () => importChecks[0].damage.find(systemContext(company.server.services));
    expect(lost()).toEqual([]);

    sqliteOf(company).exec(`
      update imports set status = 'interrupted' where id = 1;
      insert into events (entity, entity_id, kind, occurred_at, received_at)
        select entity, entity_id, 'interrupted', occurred_at, received_at from events where kind = 'undone'`);
    expect(lost()).toMatchObject([{ label: 'list.csv' }]);
    for (const count of [1, 2]) await importFile(admin, 'jobs', manyJobs(count, { Customer: 'Flint Tile' }));
    expect(lost(), 'after another file that skipped a row').toHaveLength(1);
    expect(await importFile(admin, 'jobs', manyJobs(5))).toMatchObject({ created: 3 });
    expect(lost()).toEqual([]);
  });

  test('loses only that import when no later one relied on it', async () => {
    await using company = await withFailedImport('running', jobList);
    expect(await company.admin.ok.get('/api/imports')).toMatchObject([
      { status: 'finished' },
      { status: 'interrupted' },
    ]);
    expect(countJobs(company)).toBe(5);
  });
});

test('a restore during an import leaves nothing of it', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const importing = sendFile(admin, 'jobs', manyJobs(5 * JOBS)).catch(() => 'cut off');
  await vi.waitUntil(() => countJobs(company) > 0, { timeout: 60_000, interval: 1 });
  const [beforeImport] = await admin.ok.post('/api/backups/find', {});
  expect((await restore(admin, { path: beforeImport.path })).status).toBe(202);
  await importing;
  await company.restart();
  expect(countJobs(company)).toBe(0);
});

describe('while an import adds their jobs', () => {
  const file = manyJobs(JOBS, { Date: '1/4/2098', Driver: 'Dan Driver', Address: '5 Elm Ct' });

  async function during(change) {
    const company = await startTestCompany();
    const { admin } = company;
    const driver = await company.signIn('driver');
    const quay = await addCustomer(admin, { name: 'Quay Builders', sites: [{ address: '5 Elm Ct' }] });
    const other = await addCustomer(admin, { name: 'Flint Tile' });
    const importing = importFile(admin, 'jobs', file);
    await vi.waitUntil(() => countJobs(company) > 0, { timeout: 60_000, interval: 1 });
    const reply = await change({ admin, driver, quay, other });
    expect(await importing).toMatchObject({ created: JOBS });
    return Object.assign(company, { reply, driver, quay, other });
  }

  test('a merge waits, and moves all of them', async () => {
    await using company = await during(({ admin, quay, other }) =>
      admin.ok.post(`/api/customers/${other.id}/merge`, { duplicateId: quay.id }),
    );
    expect(countJobs(company, `customer_id = ${company.other.id}`)).toBe(JOBS);
  });

  test.each([
    ['deleting the driver', ({ admin, driver }) => admin.ok.delete(`/api/users/${driver.id}`)],
    [
      "changing the driver's role",
      ({ admin, driver }) => admin.ok.patch(`/api/users/${driver.id}`, { role: 'office' }),
    ],
  ])('%s waits, and leaves none of them assigned', async (_name, change) => {
    await using company = await during(change);
    expect(countJobs(company, 'assigned_driver_id is not null')).toBe(0);
  });
});
