import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCharges } from '#shared/rules/money/bill-lines.ts';
import { bookedLines } from '#shared/rules/money/billing.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const dropOff = { type: 'drop-off', dumpsterSize: '20-yard', scheduledDate: '2027-03-15' };
const [near, far] = ['12 Oak St, Austin, TX 78701', '9 Ranch Rd, Elgin, TX 78621'];

async function startHauler() {
  const company = await startTestCompany({ now: '2027-03-15T15:00:00Z' });
  const { post, put } = company.admin.ok;
  const dump = await post('/api/dump-sites', { name: 'Sample Recycling', address: '1 Pit Rd' });
  await post('/api/materials', { name: 'Concrete', sizes: ['10-yard', '20-yard'], dumpSiteId: dump.id });
  await put('/api/prices/20-yard', { price: 450, includedTons: 2, perExtraTon: 80 });
  await put('/api/prices/10-yard', { price: 333.33 });
  await put('/api/prices/20-yard?material=Concrete', { price: 425, includedTons: null });
  const fees = {
    fuel: await post('/api/fees', { name: 'Fuel', percent: 4, always: true }),
    zone: await post('/api/fees', { name: 'Far zone', amount: 40, zips: ['78621'] }),
    mattress: await post('/api/fees', { name: 'Mattress', amount: 35 }),
  };
  await post('/api/taxes', { name: 'State', percent: 6.25 });
  await post('/api/taxes', { name: 'City', percent: 2, zips: ['78701'], from: '2027-03-16' });
  return Object.assign(company, { dump, fees, quote: (fields) => post('/api/quotes', { ...dropOff, ...fields }) });
}

const figuresOf = ({ lines }) => lines.map(({ kind, description, amount }) => `${description ?? kind} ${amount}`);

test('a ZIP code is enough for the zone fee and the tax, and its lack is pointed out', async () => {
  await using company = await startHauler();
  const { fuel, zone, mattress } = company.fees;
  const extras = [{ feeId: mattress.id, quantity: 3 }];

  const quote = await company.quote({ serviceAddress: '78621', material: 'concrete', extras, waivedFeeIds: [fuel.id] });
  expect(figuresOf(quote)).toEqual(['base 425.00', 'Far zone 40.00', 'Mattress 105.00', 'State 35.63']);
  expect(quote).toMatchObject({
    total: '605.63',
    priceSource: 'material',
    material: 'Concrete',
    included: { includedTons: null },
    ruleFees: [
      { description: 'Fuel', amount: '17.00', isWaived: true },
      { description: 'Far zone', isWaived: false },
    ],
    problems: [],
  });

  const problemsOn = async (scheduledDate) =>
    (await company.quote({ serviceAddress: '12 Oak St', scheduledDate })).problems;
  expect(await problemsOn('2027-03-15')).toEqual(['no-zip']);
  // Now only the city's tax goes by ZIP code, from the 16th.
  await company.admin.ok.delete(`/api/fees/${zone.id}`);
  expect(await problemsOn('2027-03-15')).toEqual([]);
  expect(await problemsOn('2027-03-16')).toEqual(['no-zip']);
});

test("a customer's and a site's price, exemption, PO and hold show in the quote", async () => {
  await using company = await startHauler();
  const { admin } = company;
  const account = { taxExempt: true, poRequired: true, onHold: true, sites: [{ address: far, poNumber: 'PO-7' }] };
  const { id: customerId } = await addCustomer(admin, account);
  const [site] = await admin.ok.get(`/api/customers/${customerId}/sites`);
  await admin.ok.put(`/api/customers/${customerId}/prices/20-yard`, { price: 400 });
  await admin.ok.put(`/api/customers/${customerId}/prices/20-yard?siteId=${site.id}`, { price: 375 });

  expect(await company.quote({ customerId, serviceAddress: near })).toMatchObject({
    total: '416.00',
    priceSource: 'customer',
    isTaxExempt: true,
    problems: ['no-po', 'on-hold'],
  });
  expect(await company.quote({ customerId, serviceAddress: far.toUpperCase() })).toMatchObject({
    total: '430.00',
    priceSource: 'site',
    poNumber: 'PO-7',
    problems: ['on-hold'],
  });
  expect((await company.quote({ customerId, siteId: site.id, type: 'pickup' })).problems).toEqual([]);
});

test("an exchange is quoted for its box's material, with that material's dump", async () => {
  await using company = await startHauler();
  const delivered = { ...dropOff, serviceAddress: near, material: 'Concrete', status: 'completed' };
  const { customerId } = await bookJob(company.admin, delivered);

  expect(await company.quote({ type: 'exchange', customerId, serviceAddress: near })).toMatchObject({
    jobPrice: '425.00',
    material: 'Concrete',
    suggestedDumpSiteId: company.dump.id,
  });
});

test("a haul that becomes an exchange takes its box's material, where that goes in the new box", async () => {
  await using company = await startHauler();
  const { admin } = company;
  const at = { ...dropOff, serviceAddress: near };
  const { customerId } = await bookJob(admin, { ...at, material: 'Concrete', status: 'completed' });
  const swap = (fields) => company.quote({ ...at, type: 'exchange', customerId, ...fields });
  expect(await swap({ dumpsterSize: '40-yard' })).toMatchObject({ material: null });
  expect(await swap({ material: null })).toMatchObject({ material: null, jobPrice: '450.00' });

  const pickup = await bookJob(admin, { ...at, type: 'pickup', customerId });
  const swapped = await admin.ok.put(`/api/jobs/${pickup.id}`, { type: 'exchange' });
  expect(swapped).toMatchObject({ material: 'Concrete', jobPrice: '425.00' });

  const big = await bookJob(admin, { customerId, dumpsterSize: '40-yard', material: 'Concrete' });
  const refused = await admin.put(`/api/jobs/${big.id}`, { type: 'drop-off' });
  expect(Object.keys(refused.body.fields)).toEqual(['dumpsterSize']);
});

test.for(['scheduled', 'completed'])('a %s dump and return is priced for the box it is changed to', async (status) => {
  await using company = await startHauler();
  const { admin } = company;
  await admin.ok.put('/api/prices/10-yard?material=Concrete', { price: 300 });
  const { id: customerId } = await addCustomer(admin);
  const at = { ...dropOff, customerId, serviceAddress: near };
  const deliver = (fields) =>
    bookJob(admin, { ...at, status: 'completed', completionTime: '2027-03-10T10:00', ...fields });
  const [concrete, junk] = [await deliver({ material: 'Concrete' }), await deliver({})];
  await deliver({ dumpsterSize: '10-yard' });
  const { id } = await bookJob(admin, { ...at, type: 'dump-and-return', boxId: junk.id, status });

  for (const [changes, right] of [
    [{ boxId: concrete.id }, { material: 'Concrete', jobPrice: '425.00' }],
    [
      { boxId: null, dumpsterSize: '10-yard' },
      { material: null, jobPrice: '333.33' },
    ],
  ]) {
    expect(await admin.ok.post('/api/quotes', { ...changes, jobId: id })).toMatchObject(right);
    expect(await admin.ok.put(`/api/jobs/${id}`, changes)).toMatchObject(right);
  }
});

test('a ZIP code that is typed for a site without one stays with its jobs and visits', async () => {
  await using company = await startHauler();
  const { admin } = company;
  const { id: customerId } = await addCustomer(admin, { sites: [{ address: '9 Ranch Rd, Elgin' }] });
  const weekly = { isRecurring: true, recurringFrequency: 'weekly', recurringEndDate: '2027-03-22' };
  const { id, siteId } = await bookJob(admin, { ...dropOff, ...weekly, customerId, serviceAddress: far });
  await admin.ok.put(`/api/customers/${customerId}/sites/${siteId}`, { notes: 'Mind the dog' });

  for (const jobId of [id, id + 1]) expect((await admin.ok.post('/api/quotes', { jobId })).total).toBe('539.75');
});

test("a site's notes do not change what a job there costs", async () => {
  await using company = await startHauler();
  const { admin } = company;
  const { id: jobId, customerId, siteId } = await bookJob(admin, { ...dropOff, serviceAddress: '9 Ranch Rd' });
  await bookJob(admin, { customerId, serviceAddress: far });
  await admin.ok.put(`/api/customers/${customerId}/sites/${siteId}`, { notes: 'Mind the dog' });
  expect((await admin.ok.post('/api/quotes', { jobId })).total).toBe('497.25');
});

test('where nothing goes by ZIP code, a booking leaves its site as it is', async () => {
  await using company = await startTestCompany();
  const { id: customerId } = await addCustomer(company.admin, { sites: [{ address: '9 Ranch Rd, Elgin' }] });
  const job = await bookJob(company.admin, { customerId, serviceAddress: far });
  expect(job.site.address).toBe('9 Ranch Rd, Elgin');
});

test("a pickup is quoted with its box's tons, and the fee that its own dry run would be charged", async () => {
  await using company = await startHauler();
  const { admin } = company;
  await admin.ok.put('/api/prices/20-yard', { price: 450, includedTons: 2, dryRunFee: 100 });
  const { customerId } = await bookJob(admin, { ...dropOff, serviceAddress: near, status: 'completed' });
  await admin.ok.put('/api/prices/20-yard', { price: 450, includedTons: 1, dryRunFee: 125 });

  const { included } = await company.quote({ type: 'pickup', customerId, serviceAddress: near });
  expect(included).toMatchObject({ includedTons: 2, dryRunFee: '125.00' });
});

test('what a booking would refuse, a quote refuses by the same field', async () => {
  await using company = await startHauler();
  const refusedFields = async (fields) =>
    Object.keys((await company.admin.post('/api/quotes', { ...dropOff, ...fields })).body.fields);

  expect(await refusedFields({ material: 'Moon rock' })).toEqual(['material']);
  expect(await refusedFields({ material: 'Concrete', dumpsterSize: '40-yard' })).toEqual(['dumpsterSize']);
  expect(await refusedFields({ customerId: 99 })).toEqual(['customerId']);
  expect(await refusedFields({ terms: { perExtraTon: '-5' } })).toEqual(['terms.perExtraTon']);
  expect(await refusedFields({ extras: [{ feeId: 99, quantity: 1 }] })).toEqual(['extras.0.feeId']);
});

test("an open job gets its zone's fee when its site gains a ZIP code, and loses it with the code", async () => {
  await using company = await startHauler();
  const { admin } = company;
  const { id, customerId, siteId } = await bookJob(admin, { ...dropOff, serviceAddress: '9 Ranch Rd' });
  async function feesAt(address) {
    await admin.ok.put(`/api/customers/${customerId}/sites/${siteId}`, { address });
    return (await admin.ok.get(`/api/jobs/${id}`)).fees.map(({ name }) => name);
  }

  expect(await feesAt(far)).toEqual(['Fuel', 'Far zone']);
  expect(await feesAt('9 Ranch Rd')).toEqual(['Fuel']);
});

test('the timeline names a material and fees', async () => {
  await using company = await startHauler();
  const { admin, fees } = company;
  const job = await bookJob(admin, { ...dropOff, serviceAddress: near, material: 'Concrete', jobPrice: 400 });
  await admin.ok.put(`/api/jobs/${job.id}`, { material: null, serviceAddress: far, waivedFeeIds: [fees.fuel.id] });

  const events = await admin.ok.get(`/api/jobs/${job.id}/events`);
  expect(events.map(({ changes }) => changes.map(Object.values))).toEqual([
    [
      ['material', null, 'Concrete'],
      ['ruleFees', null, 'Fuel'],
    ],
    [
      ['serviceAddress', near, far],
      ['material', 'Concrete', null],
      ['ruleFees', 'Fuel', 'Fuel, Far zone'],
      ['waivedFees', null, 'Fuel'],
    ],
  ]);
});

test('a booking and every edit of it come out as they were quoted, while the price book changes', async () => {
  await using company = await startHauler();
  const { admin, fees } = company;
  const customers = [await addCustomer(admin), await addCustomer(admin, { name: 'Sample Church', taxExempt: true })];
  await admin.ok.put(`/api/customers/${customers[1].id}/prices/20-yard`, { price: 399.99 });

  const fields = fc.record(
    {
      type: fc.constantFrom('drop-off', 'exchange', 'pickup', 'dump-and-return'),
      customerId: fc.constantFrom(...customers.map(({ id }) => id)),
      serviceAddress: fc.constantFrom(near, far, '12 Oak St', '5 Elm Ct'),
      dumpsterSize: fc.constantFrom('10-yard', '20-yard'),
      material: fc.constantFrom('Concrete', null),
      scheduledDate: fc.constantFrom('2027-03-15', '2027-03-16'),
      status: fc.constantFrom('scheduled', 'in-progress', 'completed'),
      jobPrice: fc.constantFrom(0, 123.45, null),
      terms: fc.constantFrom({ includedTons: 3 }, null),
      waivedFeeIds: fc.subarray([fees.fuel.id, fees.zone.id]),
      extras: fc.constantFrom([], [{ feeId: fees.mattress.id, quantity: 2 }]),
    },
    { requiredKeys: [] },
  );
  const steps = fc.array(fc.tuple(fields, fc.integer({ min: 1, max: 600 })), { minLength: 2, maxLength: 4 });

  const story = fc.asyncProperty(steps, async (changes) => {
    let job;
    for (const [changed, price] of changes) {
      const body = job ? changed : { ...dropOff, customerId: customers[0].id, serviceAddress: near, ...changed };
      const quote = await admin.ok.post('/api/quotes', { ...body, jobId: job?.id });
      const promised = { ...body, quotedTotal: quote.total };
      job = await (job ? admin.ok.put(`/api/jobs/${job.id}`, promised) : admin.ok.post('/api/jobs', promised));
      expect(job.jobPrice).toBe(quote.jobPrice);
      // Which box a finished haul took is known only once the ledger has it.
      if (job.status !== 'completed') expect(job.material).toBe(quote.material);
      if (job.jobPrice) expect(figuresOf(toCharges(bookedLines(job)))).toEqual(figuresOf(quote));

      await admin.ok.put('/api/prices/20-yard', { price });
      await admin.ok.put(`/api/fees/${fees.mattress.id}`, { amount: price / 10 });
    }
  });
  await fc.assert(story, { seed: 15, numRuns: 60 });
});
