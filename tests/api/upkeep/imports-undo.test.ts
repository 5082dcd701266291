import { expect, test, vi } from 'vitest';
import { apiClient } from '#tests/support/client.ts';
import { serveInChildProcess } from '#tests/support/command.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { customerList, importFile, jobList, sendFile } from '#tests/support/imports.ts';
import { addPhoto, bookJob } from '#tests/support/records.ts';

const undo = (person, { importId }) => person.post(`/api/imports/${importId}/undo`);

test('imports are undone latest first, with the boxes that were checked, and can be made again', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const customers = await importFile(admin, 'customers', customerList);
  const jobs = await importFile(admin, 'jobs', jobList);
  await admin.ok.post('/api/inventory/boxes/4/return', { date: company.today() });

  expect(await undo(admin, customers)).toMatchObject({
    status: 409,
    body: { message: expect.stringMatching(/Quay Builders/) },
  });
  expect((await undo(admin, jobs)).body.status).toBe('undone');
  expect(await admin.ok.get('/api/customers')).toHaveLength(3);
  expect(await admin.ok.get('/api/customers?search=elm')).toEqual([]);
  expect((await undo(admin, customers)).status).toBe(200);
  expect((await undo(admin, customers)).status).toBe(409);

  for (const list of ['customers', 'jobs', 'inventory/deployments', 'inventory/entries']) {
    expect(await admin.ok.get(`/api/${list}`)).toEqual([]);
  }
  expect(await importFile(admin, 'jobs', jobList)).toMatchObject({ created: 5 });
});

test.each(
  Object.entries({
    'a job is edited': (admin) => admin.ok.put('/api/jobs/5', { notes: 'Gate code 12' }),
    'a job gets a photo': (admin) => addPhoto(admin, { id: 5 }),
    'a customer is edited': (admin) => admin.ok.put('/api/customers/1', { phone: '512-555-0150' }),
    'a site is edited': (admin) => admin.ok.put('/api/customers/1/sites/1', { notes: 'Dog' }),
    'a customer books again': (admin) => bookJob(admin, { customerId: 1 }),
  }),
)('an import stays whole once %s', async (_name, change) => {
  await using company = await startTestCompany();
  const imported = await importFile(company.admin, 'jobs', jobList);
  await change(company.admin);
  const before = await company.admin.ok.get('/api/jobs');

  expect((await undo(company.admin, imported)).status).toBe(409);
  expect(await company.admin.ok.get('/api/jobs')).toEqual(before);
});

test.each([
  ['keeps the import whole', '', { status: 409, jobs: 5, rows: 1 }],
  ['goes with the job, if its key cascades', 'on delete cascade', { status: 200, jobs: 0, rows: 0 }],
])("a job's row in a table that the import does not know %s", async (_name, onDelete, expected) => {
  await using company = await startTestCompany();
  const imported = await importFile(company.admin, 'jobs', jobList);
  const sqlite = company.server.services.db.$client;
  sqlite.exec(`create table planted (job_id integer references jobs(id) ${onDelete}); insert into planted values (1)`);

  const { status } = await undo(company.admin, imported);
  const count = (table) => sqlite.prepare(`select count(*) from ${table}`).pluck().get();
  expect({ status, jobs: count('jobs'), rows: count('planted') }).toEqual(expected);
});

test('others work during an import; after a power cut it is gone, and their work is not', async () => {
  await using company = await startTestCompany();
  await company.stop();
  await using server = await serveInChildProcess(company.dataDir);
  const admin = apiClient(() => server.url, company.admin.cookie());
  const rows = Array.from({ length: 30_000 }, (_, index) => `3/2/2020,Customer ${index},Delivery,20,${index} Elm Ct`);
  const importing = sendFile(admin, 'jobs', `Date,Customer,Service,Size,Address\n${rows.join('\n')}`).catch(
    () => 'cut off',
  );

  await vi.waitUntil(async () => (await admin.ok.get('/api/imports'))[0]?.rowsDone > 20, { timeout: 120_000 });
  const booked = await bookJob(admin, { customerId: 1 });
  expect((await sendFile(admin, 'customers', customerList)).body.code).toBe('busy');
  await server.stop('SIGKILL');
  expect(await importing).toBe('cut off');

  await company.restart();
  expect(await company.admin.ok.get('/api/imports')).toMatchObject([{ status: 'interrupted' }]);
  expect(await company.admin.ok.get('/api/jobs')).toMatchObject([{ id: booked.id }]);
  expect(await company.admin.ok.get('/api/customers')).toMatchObject([{ name: 'Customer 0' }]);
  expect(await company.admin.ok.get('/api/inventory/deployments')).toEqual([]);
});
