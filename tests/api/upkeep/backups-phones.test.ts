import { expect, test } from 'vitest';
import { restore } from '#tests/support/backups.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { fieldEvents, loadedPhone } from '#tests/support/outbox.ts';
import { bookJob } from '#tests/support/records.ts';

async function driverWithJob(company) {
  const driver = await company.signIn('driver');
  const job = await bookJob(company.admin, { assignedDriverId: driver.id });
  return { job, phone: await loadedPhone(company, driver) };
}

test('after a restore, a phone fills the gap since the backup', async () => {
  await using company = await startTestCompany();
  const { job, phone } = await driverWithJob(company);
  const { path } = await company.admin.ok.post('/api/backups');
  await phone.doJob(job);
  await phone.sync();

  await restore(company.admin, { path });
  expect(fieldEvents(company, job)).toEqual([]);
  await phone.sync();
  expect(fieldEvents(company, job)).toEqual(['started', 'photo-added', 'completed']);
});

test("a phone keeps its work while the office PC's disk is full", async () => {
  await using company = await startTestCompany();
  const { job, phone } = await driverWithJob(company);
  const sqlite = company.server.services.db.$client;
  sqlite.exec('vacuum');
  sqlite.pragma('max_page_count = 1');

  // Long enough to need a page that the database does not have yet.
  await phone.complete(job, { weightLbs: '4260', driverNotes: 'Gate code. '.repeat(400) });
  await phone.sync();
  expect(await phone.unsent()).toMatchObject([{ kind: 'complete', state: 'waiting' }]);

  sqlite.pragma('max_page_count = 1000000');
  await phone.sync();
  expect(await company.admin.ok.get(`/api/jobs/${job.id}`)).toMatchObject({ status: 'completed', weightLbs: 4260 });
});
