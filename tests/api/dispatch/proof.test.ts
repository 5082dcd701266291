import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { limits } from '#shared/limits.ts';
import { restore } from '#tests/support/backups.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { importFile } from '#tests/support/imports.ts';
import { loadedPhone, startDay } from '#tests/support/outbox.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { connectPrinter, startPrinter } from '#tests/support/printer.ts';
import { setTerms, sign, SIGNATURE, signedFields, TERMS } from '#tests/support/proof.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

async function startStop() {
  const day = await startDay();
  const { admin } = day.company;
  const [job] = day.jobs;
  return Object.assign(day, {
    admin,
    job,
    signOnPhone: (fields = {}, stop = job) => day.phone.report(stop, 'signature', signedFields(fields)),
    signatures: (of = job) => admin.ok.get(`/api/jobs/${of.id}/signatures`),
    edit: (changes) => admin.ok.put(`/api/jobs/${job.id}`, changes),
    receipt: async (of = job) => (await admin.ok.post(`/api/jobs/${of.id}/receipt?copy=customer`)).receipt,
    signedAt: async (siteId) => (await admin.ok.get(`/api/sites/${siteId}/claim?from=2020-01-01`)).counts.signatures,
  });
}

const signedSections = ({ sections }) => sections.filter((section) => 'signature' in section);

describe('the terms', () => {
  test('reach a phone only while they are on, with the customers who read Spanish', async () => {
    await using stop = await startStop();
    const day = () => stop.driver.ok.get('/api/phones/day');
    expect(await stop.admin.ok.get('/api/signature-terms')).toEqual({ isOn: false, en: '', es: '' });
    const unused = await day();
    expect(Object.keys(unused).join()).not.toMatch(/signature|spanish/i);

    await setTerms(stop.company);
    await stop.admin.ok.put(`/api/customers/${stop.job.customerId}`, { language: 'es' });
    await addCustomer(stop.admin, { name: 'On no phone', language: 'es' });
    expect(await day()).toMatchObject({ signatureTerms: TERMS, spanishCustomerIds: [stop.job.customerId] });

    await setTerms(stop.company, { isOn: false });
    expect(Object.keys(await day())).toEqual(Object.keys(unused));
  });

  test('need English words within the limit, and are not saved over another desk’s', async () => {
    await using company = await startTestCompany();
    const save = (body) => company.admin.put('/api/signature-terms', { isOn: true, ...body });
    expect((await save({ en: ' ', es: 'Sí' })).body.fields).toEqual({ en: 'This field is required.' });
    expect((await save({ en: 'Yes', es: 'x'.repeat(1501) })).body.fields).toEqual({
      es: 'Use at most 1,500 characters.',
    });

    const seen = await setTerms(company);
    await setTerms(company, { en: 'Theirs' });
    expect((await save({ en: 'Mine', seen })).status).toBe(409);
  });
});

describe('a signature', () => {
  test('keeps the words, time, place and driver, though the terms were edited and switched off meanwhile', async () => {
    await using stop = await startStop();
    await setTerms(stop.company);
    const signedAt = await stop.signOnPhone({ terms: TERMS.es, language: 'es', gpsLocation: '30.25,-97.75' });
    await setTerms(stop.company, { isOn: false, en: 'Other words', es: '' });
    await stop.phone.sync();

    const kept = { signerName: 'Pat Peña', signature: SIGNATURE, terms: TERMS.es, language: 'es', signedAt };
    const where = { gpsLocation: '30.25,-97.75', address: '12 Oak St', takenByName: 'Dan Driver', isForJob: true };
    expect(await stop.signatures()).toMatchObject([{ ...kept, ...where }]);
    expect((await stop.phone.stops())[0].signedBy).toBe('Pat Peña');
    expect(await stop.admin.ok.get(`/api/jobs/${stop.job.id}/events`)).toContainEqual(
      expect.objectContaining({ kind: 'signed', occurredAt: signedAt }),
    );
  });

  test('never changes: sent again it adds nothing, and signed again it adds one', async () => {
    await using stop = await startStop();
    const first = { occurredAt: '2026-12-01T15:00:00Z' };
    await sign(stop.driver, stop.job, first);
    await sign(stop.driver, stop.job, first);
    await sign(stop.driver, stop.job, { signerName: 'Lee' });
    expect(await stop.signatures()).toMatchObject([{ signerName: 'Pat Peña' }, { signerName: 'Lee' }]);

    const other = await bookJob(stop.admin);
    const run = (statement) => () => stop.company.server.services.db.$client.exec(statement);
    expect(run(`update signatures set terms = 'Other'`)).toThrow('never changes');
    expect(run(`update signatures set job_id = ${other.id}`)).toThrow('never changes');
    expect(run(`update signatures set site_id = ${other.siteId}`)).toThrow('only in a merge');
    expect(run(`update signatures set customer_id = ${other.customerId}`)).toThrow('only in a merge');
    expect(run('delete from signatures')).toThrow('never deleted');
  });

  test('is refused with its field named when it is no signature, and from a driver who never had the job', async () => {
    await using stop = await startStop();
    const send = (fields, person = stop.driver) =>
      person.post(`/api/jobs/${stop.job.id}/signatures`, signedFields(fields));
    for (const wrong of [{ signature: '<svg/>' }, { signature: '' }, { signerName: ' ' }, { terms: '' }])
      expect(Object.keys((await send(wrong)).body.fields)).toEqual(Object.keys(wrong));
    expect((await send({}, await stop.company.signIn('driver', 'Other Driver'))).status).toBe(404);

    for (let count = 0; count < limits.signaturesPerJob; count++) await send({ signature: `${count},1` });
    expect((await send({})).body.fields.signature).toBe('A job can have at most 20 signatures.');
  });

  test('arrives whatever became of its job, and asks nothing of the office', async () => {
    await using day = await startDay(5);
    const { admin } = day.company;
    const other = await day.company.signIn('driver', 'Other Driver');
    const [reassigned, cancelled, reopened, billed] = day.jobs.map(({ id }) => `/api/jobs/${id}`);
    for (const job of day.jobs) await day.phone.report(job, 'signature', signedFields());

    await admin.ok.put(reassigned, { assignedDriverId: other.id });
    await admin.ok.patch(`${cancelled}/status`, { status: 'cancelled' });
    for (const path of [reopened, billed]) await admin.ok.post(`${path}/complete`, { weight: 2 });
    await admin.ok.patch(`${reopened}/status`, { status: 'scheduled' });
    await admin.ok.post(`/api/reconciliation/${day.jobs[3].id}`, { billingMethod: 'no-charge' });
    await admin.ok.post('/api/jobs/bulk-delete', { jobIds: [day.jobs[4].id] });
    await day.phone.sync();

    expect(await day.phone.unsent()).toEqual([]);
    expect(await admin.ok.get('/api/conflicts')).toEqual([]);
    for (const path of [reassigned, cancelled, reopened, billed])
      expect(await admin.ok.get(`${path}/signatures`)).toMatchObject([{ isForJob: true }]);
    for (const { siteId } of day.jobs)
      expect((await admin.ok.get(`/api/sites/${siteId}/claim`)).counts.signatures).toBe(1);
  });

  test('stays with the stop where it was given, through any edits, merges and syncs', async () => {
    const address = fc.constantFrom('12 Oak St', '7 Elm Ct');
    const step = fc.oneof(
      fc.constantFrom({ kind: 'sign' }, { kind: 'sync' }, { kind: 'merge' }),
      fc.record({ kind: fc.constant('move'), customer: fc.nat(1), address }),
    );
    await using company = await startTestCompany();
    const { admin } = company;
    let run = 0;

    async function play(steps) {
      const driver = await company.signIn('driver', `Driver ${++run}`);
      const customers = [await addCustomer(admin, { name: `A${run}` }), await addCustomer(admin, { name: `B${run}` })];
      const job = await bookJob(admin, { customerId: customers[0].id, assignedDriverId: driver.id });
      const phone = await loadedPhone(company, driver);
      let isMerged = false;
      let present = { customer: 0, address: '12 Oak St' };
      let onPhone = present;
      const given = [];

      for (const { kind, ...to } of steps) {
        if (kind === 'sign') {
          await phone.report((await phone.stops())[0], 'signature', signedFields());
          given.push(onPhone);
        } else if (kind === 'sync') {
          await phone.sync();
          onPhone = present;
        } else if (kind === 'move') {
          const { id } = customers[isMerged ? 1 : to.customer];
          await admin.ok.put(`/api/jobs/${job.id}`, { customerId: id, serviceAddress: to.address });
          present = to;
        } else if (!isMerged) {
          await admin.ok.post(`/api/customers/${customers[1].id}/merge`, { duplicateId: customers[0].id });
          isMerged = true;
        }
      }
      await phone.sync();
      const isHere = (at) => at.address === present.address && (isMerged || at.customer === present.customer);
      const expected = given.map((at) => ({ address: at.address, isForJob: isHere(at) }));
      expect(await admin.ok.get(`/api/jobs/${job.id}/signatures`)).toMatchObject(expected);
      const { receipt } = await admin.ok.post(`/api/jobs/${job.id}/receipt`);
      expect(signedSections(receipt)).toHaveLength(given.filter(isHere).length);
    }
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 12 }), play), { seed: 19, numRuns: 12 });
  });

  test('follows a corrected address and a merge of sites, and goes in the claim of the site where it was given', async () => {
    await using stop = await startStop();
    const { customerId, siteId } = stop.job;
    await stop.signOnPhone();
    await stop.admin.ok.put(`/api/customers/${customerId}/sites/${siteId}`, { address: '21 Oak St' });
    await stop.phone.sync();
    expect(await stop.signatures()).toMatchObject([{ address: '12 Oak St', isForJob: true }]);

    const moved = await stop.edit({ serviceAddress: '7 Elm Ct' });
    await stop.phone.sync();
    expect([await stop.signedAt(siteId), await stop.signedAt(moved.siteId)]).toEqual([1, 0]);
    expect((await stop.phone.stops())[0].signedBy).toBeUndefined();

    await stop.admin.ok.post(`/api/customers/${customerId}/sites/${moved.siteId}/merge`, { duplicateId: siteId });
    expect(await stop.signatures()).toMatchObject([{ isForJob: true }]);
  });

  test('outlives a restore that lost its terms, its job and its customer, whose number another has taken', async () => {
    await using stop = await startStop();
    const { admin, phone } = stop;
    const { path } = await admin.ok.post('/api/backups');
    await setTerms(stop.company);
    const lost = await bookJob(admin, { assignedDriverId: stop.driver.id, serviceAddress: '7 Elm Ct' });
    await phone.sync();
    await stop.signOnPhone();
    await stop.signOnPhone({ signerName: 'Lee' }, lost);
    await phone.complete(lost);
    await phone.sync();

    await restore(admin, { path });
    const another = await bookJob(admin, { serviceAddress: '90 Pine Ave' });
    await phone.sync();
    expect(await stop.signatures()).toMatchObject([{ terms: TERMS.en, isForJob: true }]);
    expect(await stop.signatures(another)).toEqual([]);

    const again = await bookJob(admin, { serviceAddress: '7 Elm Ct' });
    const [conflict] = await admin.ok.get('/api/conflicts');
    await admin.ok.post(`/api/conflicts/${conflict.id}/accept`, { jobId: again.id });
    expect(await stop.signatures(again)).toMatchObject([{ signerName: 'Lee', isForJob: true }]);
    expect([await stop.signedAt(again.siteId), await stop.signedAt(another.siteId)]).toEqual([1, 0]);
  });

  test('keeps the import of its job from being undone', async () => {
    await using company = await startTestCompany();
    await importFile(company.admin, 'jobs', 'Date,Customer,Service,Size,Address\n3/3/2020,Quay,Delivery,20,1 Elm');
    await sign(company.admin, { id: 1 });
    expect((await company.admin.post('/api/imports/1/undo')).status).toBe(409);
  });
});

describe('the customer copy', () => {
  test('gains each signature with its name, time and words, and nothing else changes', async () => {
    await using stop = await startStop();
    const plain = await stop.receipt();
    await setTerms(stop.company);
    expect((await stop.receipt()).sections).toEqual(plain.sections);

    await sign(stop.driver, stop.job, { occurredAt: '2026-12-01T15:00:00Z' });
    await sign(stop.driver, stop.job, { signerName: 'Lee' });
    await setTerms(stop.company, { en: 'Other words' });
    expect((await stop.receipt()).sections.slice(0, -2)).toEqual(plain.sections);
    const { text } = await readPdf((await stop.admin.get(`/api/jobs/${stop.job.id}/receipt.pdf?copy=customer`)).bytes);
    expect(text).toContain(`CUSTOMER'S SIGNATURE ${TERMS.en} Signed by Pat Peña Signed on 12/01/2026, 9:00 AM`);
    expect(text).toContain('The same terms as above. Signed by Lee');
  });

  test('has all the words of terms that are longer than a page, as has the claim', async () => {
    await using stop = await startStop();
    const lines = Array.from({ length: 150 }, (_, number) => `Rule ${number}`);
    await sign(stop.driver, stop.job, { terms: lines.join('\n') });
    for (const path of [`jobs/${stop.job.id}/receipt.pdf`, `sites/${stop.job.siteId}/claim.pdf`]) {
      const { text } = await readPdf((await stop.admin.get(`/api/${path}`)).bytes);
      expect(text.match(/Rule \d+/g)).toEqual(lines);
      expect(text).toContain('Pat Peña');
    }
  });

  test.each([
    [32, 352],
    [42, 480],
  ])('draws it on a roll of %i columns, %i dots wide, under the name as text', async (columns, dots) => {
    await using stop = await startStop();
    await using printer = await startPrinter();
    await connectPrinter(stop.company, printer, columns);
    await sign(stop.driver, stop.job, { signature: '0,0 600,0;600,270', signerName: 'Pat \u001dV Peña' });
    await stop.admin.ok.post(`/api/jobs/${stop.job.id}/print?copy=customer`);

    const [{ text, pictures, commands }] = printer.receipts();
    expect(text).toContain(`${TERMS.en} Signed by: Pat ?V Peña Signed on:`);
    expect(commands.filter((name) => name === 'cut')).toHaveLength(1);
    const [line, dot] = ['#'.repeat(dots), '###'.padStart(dots)];
    expect(pictures.map((rows) => rows.filter((row) => row.trim()))).toEqual([[line, line, line, dot, dot, dot]]);
  });
});
