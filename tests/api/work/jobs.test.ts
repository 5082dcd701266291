import { expect, test } from 'vitest';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const idsOf = (jobs) => jobs.map(({ id }) => id);

test('an update changes only the fields that it sends, and a stale one changes nothing', async () => {
  await using company = await startTestCompany();
  const driver = await company.signIn('driver');
  const job = await bookJob(company.admin, { jobPrice: '450', notes: 'Gate 12', paymentMethod: 'zelle' });
  const path = `/api/jobs/${job.id}`;

  const assigned = await company.admin.ok.put(path, { assignedDriverId: driver.id });
  const changed = Object.keys(job).filter((field) => JSON.stringify(job[field]) !== JSON.stringify(assigned[field]));
  expect(changed.filter((field) => field !== 'updatedAt').toSorted()).toEqual([
    'assignedDriver',
    'assignedDriverId',
    'driverName',
    'version',
  ]);

  const stale = await company.admin.put(path, { jobPrice: '500', version: job.version });
  expect(stale).toMatchObject({ status: 409, body: { code: 'stale_version' } });
  expect(await company.admin.ok.get(path)).toEqual(assigned);
});

test('a job with no time stays at 09:00 and "any time" however often its record is sent back', async () => {
  await using company = await startTestCompany();
  let job = await bookJob(company.admin, { scheduledDate: '2027-03-15' });
  for (let saves = 0; saves < 3; saves += 1) job = await company.admin.ok.put(`/api/jobs/${job.id}`, job);
  expect(job).toMatchObject({ scheduledDate: '2027-03-15T09:00', anyTime: true, version: 1 });
});

test('only a current driver can be assigned', async () => {
  await using company = await startTestCompany();
  const [staff, driver] = [await company.signIn('staff'), await company.signIn('driver')];
  const job = await bookJob(company.admin);
  await company.admin.ok.delete(`/api/users/${driver.id}`);

  for (const assignedDriverId of [staff.id, driver.id, 999]) {
    const reply = await company.admin.put(`/api/jobs/${job.id}`, { assignedDriverId });
    expect(reply).toMatchObject({ status: 400, body: { fields: { assignedDriverId: expect.any(String) } } });
  }
});

test("a deleted driver's name stays on finished work, open work is unassigned, and the number is free", async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const driver = await company.signIn('driver');
  const finished = await bookJob(admin, { assignedDriverId: driver.id, status: 'completed' });
  const open = await bookJob(admin, { assignedDriverId: driver.id });

  await admin.ok.delete(`/api/users/${driver.id}`);

  expect((await admin.ok.get(`/api/jobs/${finished.id}`)).driverName).toBe(driver.name);
  expect((await admin.ok.get(`/api/jobs/${open.id}`)).assignedDriver).toBeNull();
  const hire = { name: 'New Hire', username: driver.username, role: 'driver', password: PASSWORD };
  expect((await admin.post('/api/users', hire)).status).toBe(201);
});

test('search puts a job number first, forgives formatting, and takes operators as text', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const pena = await addCustomer(admin, { name: 'Peña and Sons', phone: '(512) 555-0142' });
  const other = await addCustomer(admin, { name: 'Other Builders', phone: '(210) 555-0199' });
  for (let number = 1; number <= 7; number += 1) await bookJob(admin, { customerId: other.id });
  await bookJob(admin, { customerId: pena.id, serviceAddress: '7 Elm St', scheduledDate: '2027-04-01' });
  const found = async (typed) => idsOf(await admin.ok.get(`/api/jobs?search=${encodeURIComponent(typed)}`));

  expect(await found('7')).toEqual([7, 8]);
  expect(await found('#7')).toEqual([7]);
  for (const typed of ['5125550142', '555-0142', '+1 512 555 0142', 'SONS, pena', 'AND'])
    expect(await found(typed)).toEqual([8]);
  for (const typed of ['%', '"', '#1042']) expect(await found(typed)).toEqual([]);

  company.server.services.db.$client.exec("update sqlite_sequence set seq = 1041 where name = 'jobs'");
  await bookJob(admin, { customerId: other.id });
  await bookJob(admin, { customerId: other.id, serviceAddress: '1042 Elm St', scheduledDate: '2027-04-01' });
  expect(await found('#1042')).toEqual([1042]);
  expect(await found('1042')).toEqual([1042, 1043]);
});

test('filters and sorts combine, and counts agree with the rows', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const driver = await company.signIn('driver');
  const [zed, abe] = [await addCustomer(admin, { name: 'Zed' }), await addCustomer(admin, { name: 'Ábe' })];
  await bookJob(admin, { customerId: zed.id, scheduledDate: '2027-03-16', status: 'completed' });
  await bookJob(admin, { customerId: abe.id, scheduledDate: '2027-03-15T23:59', assignedDriverId: driver.id });
  await bookJob(admin, { customerId: abe.id, scheduledDate: '2027-03-14', type: 'drop-off', status: 'completed' });

  const deleted = await bookJob(admin, { customerId: abe.id });
  await admin.ok.post('/api/jobs/bulk-delete', { jobIds: [deleted.id] });

  const expected = {
    '': [1, 2, 3],
    'sort=date-asc': [3, 2, 1],
    'sort=customer-asc': [2, 3, 1],
    'date=2027-03-15': [2],
    'driverId=none&sort=id-desc': [3, 1],
    [`driverId=${driver.id}&status=scheduled`]: [2],
    'status=completed&sort=customer-asc': [3, 1],
    'status=completed&type=pickup&sort=id-asc': [1],
    'status=in-progress': [],
    'search=abe': [2, 3],
    'search=abe&sort=id-desc': [3, 2],
    'search=abe&status=completed': [3],
    'search=abe&type=drop-off': [3],
    'search=abe&status=scheduled': [2],
    'search=abe&driverId=none&sort=customer-asc': [3],
    'search=zed&date=2027-03-15': [],
    'search=3&driverId=none': [3],
    'search=3&status=scheduled': [],
  };
  for (const [query, ids] of Object.entries(expected)) {
    const { body, headers } = await admin.get(`/api/jobs?count=true&${query}`);
    expect({ query, ids: idsOf(body), total: Number(headers.get('X-Total-Count')) }).toEqual({
      query,
      ids,
      total: ids.length,
    });
  }
});

test('the recent list holds the ten jobs that were completed last, whenever they were booked', async () => {
  await using company = await startTestCompany({ now: '2027-04-01T12:00:00Z' });
  const { id: customerId } = await addCustomer(company.admin);
  for (let day = 21; day >= 10; day -= 1) {
    await bookJob(company.admin, { customerId, status: 'completed', completionTime: `2027-03-${day}T10:00` });
  }
  await bookJob(company.admin, { customerId });
  expect(idsOf(await company.admin.ok.get('/api/jobs/recently-completed'))).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

test('a likely duplicate is the same work at the same site within two days', async () => {
  await using company = await startTestCompany();
  const job = await bookJob(company.admin);
  const booking = { customerId: job.customerId, type: 'pickup', serviceAddress: '12 OAK STREET', date: '2027-03-17' };
  const similar = async (changes) =>
    idsOf(await company.admin.ok.get(`/api/jobs/similar?${new URLSearchParams({ ...booking, ...changes })}`));

  expect(await similar({})).toEqual([job.id]);
  for (const other of [{ date: '2027-03-18' }, { type: 'drop-off' }, { serviceAddress: '14 Oak St' }]) {
    expect(await similar(other)).toEqual([]);
  }
  await company.admin.ok.put(`/api/jobs/${job.id}`, { status: 'cancelled' });
  expect(await similar({})).toEqual([]);
});

test('a bulk delete with one unknown job deletes none', async () => {
  await using company = await startTestCompany();
  const job = await bookJob(company.admin);
  expect((await company.admin.post('/api/jobs/bulk-delete', { jobIds: [job.id, 999] })).status).toBe(404);
  expect(idsOf(await company.admin.ok.get('/api/jobs'))).toEqual([job.id]);
});

test("a script's calls, with every unused field sent as null, book, edit and close a job", async () => {
  await using company = await startTestCompany({ now: '2027-03-16T12:00:00Z' });
  const desk = await company.signIn('dispatcher');
  const { id: customerId } = await addCustomer(desk);
  const fields = {
    type: 'live-load',
    dumpsterSize: 'N/A-Live-Load',
    serviceAddress: '12 Oak St',
    dropOffAddress: null,
    dropOffSiteId: null,
    scheduledDate: '2027-03-15T14:00:00.000Z',
    assignedDriverId: null,
    notes: 'PAYMENT METHOD: Credit Card\n\nSide gate',
    driverNotes: null,
    officeNotes: null,
    jobPrice: null,
  };
  const once = { isRecurring: false, recurringFrequency: null, recurringEndDate: null, customRecurringDays: null };
  const job = await desk.ok.post('/api/jobs', { ...fields, ...once, customerId, paymentMethod: 'credit-card' });
  expect(job).toMatchObject({ notes: 'Side gate', jobPrice: null, scheduledDate: '2027-03-15T09:00' });

  const put = (body) => desk.ok.put(`/api/jobs/${job.id}`, body);
  expect(await put({ ...fields, type: 'pickup', dumpsterSize: '20-yard', jobPrice: 425.5 })).toMatchObject({
    dumpsterSize: '20-yard',
    jobPrice: '425.50',
    paymentMethod: 'credit-card',
  });
  const time = '2027-03-15T16:00:00.000Z';
  expect(await put({ status: 'in-progress', inProgressTime: time })).toMatchObject({ startTime: time });
  expect(await put({ status: 'completed', completionTime: time })).toMatchObject({ completionTime: time });
  expect(await put({ status: 'cancelled', cancelledTime: time })).toMatchObject({
    cancelledTime: time,
    completionTime: null,
  });
});
