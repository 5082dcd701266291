import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const rental = { price: 450, includedTons: 2, perExtraTon: 80, includedDays: 7, perExtraDay: 15, dryRunFee: 75 };
const included = { includedTons: 2, perExtraTon: '80.00', includedDays: 7, perExtraDay: '15.00', dryRunFee: '75.00' };
const dropOff = { type: 'drop-off', dumpsterSize: '20-yard', serviceAddress: '12 Oak St', scheduledDate: '2027-03-15' };

async function startHauler() {
  const company = await startTestCompany({ now: '2027-03-15T15:00:00Z' });
  await company.admin.ok.put('/api/prices/20-yard', rental);
  return Object.assign(company, { quote: (fields) => company.admin.ok.post('/api/quotes', fields) });
}

test('a size alone gets a price, with what it includes and where it came from', async () => {
  await using company = await startHauler();

  expect(await company.admin.post('/api/quotes', { dumpsterSize: '20-yard' })).toMatchObject({
    status: 200,
    body: {
      lines: [{ kind: 'base', amount: '450.00' }],
      total: '450.00',
      included,
      priceSource: 'standard',
      problems: [],
    },
  });
  expect(await company.quote({ dumpsterSize: '40-yard' })).toMatchObject({
    lines: [],
    priceSource: null,
    problems: ['no-price'],
  });
  expect(await company.quote({ ...dropOff, jobPrice: 400 })).toMatchObject({
    total: '400.00',
    priceSource: 'typed',
    bookPrice: '450.00',
  });
});

test('a quote writes nothing, not even a new site or its idempotency key', async () => {
  await using company = await startHauler();
  const customer = await addCustomer(company.admin);
  const rowsWritten = () => company.server.services.db.$client.prepare('select total_changes()').pluck().get();
  const ask = (fields) => company.admin.ok.post('/api/quotes', fields, { 'Idempotency-Key': 'one-key' });

  const before = rowsWritten();
  await ask({ ...dropOff, customerId: customer.id });
  await ask({ ...dropOff, customerId: customer.id, type: 'relocate', dropOffAddress: '9 Elm Ct' });
  expect(rowsWritten()).toBe(before);
});

test('an edit is quoted on the terms that the job keeps, until it becomes other work', async () => {
  await using company = await startHauler();
  const job = await bookJob(company.admin, dropOff);
  await company.admin.ok.put('/api/prices/20-yard', { price: 500, includedTons: 1 });
  await company.admin.ok.put('/api/prices/40-yard', { price: 650 });

  expect(await company.quote({ jobId: job.id, scheduledDate: '2027-03-20' })).toMatchObject({
    total: '450.00',
    priceSource: 'booked',
    bookPrice: '500.00',
    included,
  });
  expect(await company.quote({ jobId: job.id, dumpsterSize: '40-yard' })).toMatchObject({
    total: '650.00',
    priceSource: 'standard',
  });
  expect(await company.admin.ok.get(`/api/jobs/${job.id}`)).toMatchObject({ version: job.version, jobPrice: '450.00' });
  expect((await company.admin.post('/api/quotes', { jobId: 999 })).status).toBe(404);
});

test("a haul has its box's terms, and the extra days that it is then billed, apart from the total", async () => {
  await using company = await startHauler();
  const { admin } = company;
  const done = { status: 'completed', completionTime: '2027-03-01T10:00', scheduledDate: '2027-03-01' };
  const { customerId } = await bookJob(admin, { ...dropOff, ...done, terms: { includedDays: 10 } });
  await admin.ok.put('/api/prices/20-yard', { price: 500, perExtraDay: 25 });
  const exchange = { ...dropOff, type: 'exchange', customerId };

  const quote = await company.quote(exchange);
  expect(quote).toMatchObject({
    total: '500.00',
    included: { includedDays: 7, perExtraDay: '25.00' },
    haul: { sinceDay: '2027-03-01', included: { includedDays: 10 }, extraDays: { extraDays: 4, amount: '60.00' } },
  });
  const job = await bookJob(admin, { ...exchange, status: 'completed', weight: 1 });
  const bill = await admin.ok.get(`/api/jobs/${job.id}/charges`);
  expect(bill.lines).toEqual([...quote.lines, quote.haul.extraDays]);
});

test('nothing is saved at another total than was quoted', async () => {
  await using company = await startHauler();
  const { admin } = company;
  const booking = { ...dropOff, customerId: (await addCustomer(admin)).id };
  const { total } = await company.quote(booking);
  await admin.ok.put('/api/prices/20-yard', { price: 475 });

  const weekly = { isRecurring: true, recurringFrequency: 'weekly' };
  expect(await admin.post('/api/jobs', { ...booking, ...weekly, quotedTotal: total })).toMatchObject({
    status: 409,
    body: { code: 'quote_changed', message: expect.stringMatching(/\$475\.00.*\$450\.00/) },
  });
  expect(await admin.ok.get('/api/jobs')).toEqual([]);

  const job = await admin.ok.post('/api/jobs', { ...booking, quotedTotal: '475.00' });
  await admin.ok.put('/api/prices/40-yard', { price: 650 });
  expect((await admin.put(`/api/jobs/${job.id}`, { dumpsterSize: '40-yard', quotedTotal: 600 })).status).toBe(409);
  expect(await admin.ok.get(`/api/jobs/${job.id}`)).toMatchObject({ dumpsterSize: '20-yard', version: job.version });
});

test('typed terms and the PO are on the job, in its timeline, and the PO finds it', async () => {
  await using company = await startHauler();
  const { admin } = company;
  const driver = await company.signIn('driver');
  const job = await bookJob(admin, {
    ...dropOff,
    assignedDriverId: driver.id,
    poNumber: 'KX-7741',
    terms: { includedTons: 3 },
  });
  const edited = await admin.ok.put(`/api/jobs/${job.id}`, { poNumber: 'ZQ-9902', terms: { includedDays: null } });
  expect([job.terms, edited.terms]).toEqual([{ includedTons: 3 }, { includedDays: null }]);

  const changesFor = async (person) =>
    (await person.ok.get(`/api/jobs/${job.id}/events`)).map(({ changes }) => changes.map(Object.values));
  expect(await changesFor(admin)).toEqual([
    [
      ['poNumber', null, 'KX-7741'],
      ['includedTons', null, 3],
    ],
    [
      ['poNumber', 'KX-7741', 'ZQ-9902'],
      ['includedTons', 3, null],
      ['includedDays', null, 'none'],
    ],
  ]);
  expect((await changesFor(driver)).flat().map(([field]) => field)).toEqual(['poNumber', 'poNumber']);

  const found = async (search) => (await admin.ok.get(`/api/jobs?search=${search}`)).map(({ id }) => id);
  expect([await found('zq-9902'), await found('KX-7741')]).toEqual([[job.id], []]);
});
