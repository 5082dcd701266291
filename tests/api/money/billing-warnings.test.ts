import { expect, test } from 'vitest';
import { startBillingOffice } from '#tests/support/billing.ts';
import { usualTerms } from '#tests/support/boxes.ts';
import { planSteps } from '#tests/support/query-plans.ts';

async function startOffice() {
  const office = await startBillingOffice();
  return Object.assign(office, {
    /** As the job's own bill and its row in the queue both give them. */
    async warnings(job) {
      const { warnings } = await office.clerk.ok.get(`/api/reconciliation/${job.id}/bill`);
      const queue = await office.clerk.ok.get('/api/reconciliation');
      expect(queue.find(({ id }) => id === job.id).warnings).toEqual(warnings);
      return warnings;
    },
  });
}

test('a bill says how many days the ready date spares, charges them on request, and can spare them again', async () => {
  await using office = await startOffice();
  await office.done('drop-off', '2027-02-01');
  const pickup = await office.done('pickup', '2027-02-26', { weight: 1, readyDate: '2027-02-08' });
  const setReadyDate = (readyDate) => office.clerk.put(`/api/reconciliation/${pickup.id}/ready-date`, { readyDate });
  const spared = [{ kind: 'spared-days', readyDate: '2027-02-08', days: 18, amount: '270.00' }];
  expect(await office.warnings(pickup)).toEqual(spared);
  expect((await office.charges(pickup)).total).toBe('0.00');

  await setReadyDate(null);
  expect(await office.warnings(pickup)).toEqual([]);
  expect((await office.charges(pickup)).total).toBe('270.00');
  await setReadyDate('2027-02-08');
  expect(await office.warnings(pickup)).toEqual(spared);

  await office.reconcile(pickup);
  expect((await setReadyDate(null)).body.code).toBe('already_reconciled');
});

test('only days that would be charged count as spared', async () => {
  await using office = await startOffice();
  const rental = async (readyDate, day) => {
    await office.done('drop-off', '2027-02-01', { serviceAddress: `${day} Elm Ct` });
    return office.done('pickup', day, { serviceAddress: `${day} Elm Ct`, readyDate });
  };
  expect(await office.warnings(await rental('2027-02-03', '2027-02-08'))).toEqual([]);
  expect(await office.warnings(await rental('2027-02-03', '2027-02-10'))).toMatchObject([{ days: 2, amount: '30.00' }]);
  expect(await office.warnings(await rental('2027-02-10', '2027-02-11'))).toMatchObject([{ days: 1, amount: '15.00' }]);
});

test('a job that matches no box warns until its size is put right, and can be billed all the same', async () => {
  await using office = await startOffice();
  await office.admin.ok.put('/api/prices/40-yard', usualTerms);
  const dropOff = await office.done('drop-off', '2027-03-01');
  const pickup = await office.done('pickup', '2027-03-11', { dumpsterSize: '40-yard', weight: 1 });
  expect(await office.warnings(dropOff)).toEqual([]);
  expect(await office.warnings(pickup)).toEqual([{ kind: 'no-box' }]);

  await office.admin.ok.put(`/api/jobs/${pickup.id}`, { dumpsterSize: '20-yard' });
  expect(await office.warnings(pickup)).toEqual([]);
  expect((await office.reconcile(await office.done('pickup', '2027-03-12'))).status).toBe(200);
});

test('a box that was delivered before its size had a price is offered the price book’s terms', async () => {
  await using office = await startOffice();
  const size = { dumpsterSize: '40-yard' };
  const dropOff = await office.done('drop-off', '2027-03-01', { ...size, jobPrice: 600 });
  await office.reconcile(dropOff);
  const emptied = await office.done('dump-and-return', '2027-03-02', { ...size, weight: 2.5, jobPrice: 0 });
  const takeTerms = (job) => office.clerk.post(`/api/reconciliation/${job.id}/price-book-terms`);
  expect(await office.warnings(emptied)).toEqual([{ kind: 'no-terms', offer: null }]);
  expect((await takeTerms(emptied)).status).toBe(409);

  await office.admin.ok.put('/api/prices/40-yard', usualTerms);
  const pickup = await office.done('pickup', '2027-03-05', { ...size, weight: 3 });
  expect(await office.warnings(pickup)).toMatchObject([
    { kind: 'no-terms', offer: { size: '40-yard', lines: [{ kind: 'extra-tons', amount: '80.00' }] } },
  ]);
  expect((await office.charges(pickup)).total).toBe('0.00');

  expect((await takeTerms(pickup)).status).toBe(200);
  expect(await office.warnings(pickup)).toEqual([]);
  const totals = await Promise.all([dropOff, emptied, pickup].map(async (job) => (await office.charges(job)).total));
  expect(totals).toEqual(['600.00', '40.00', '80.00']);
  await office.admin.ok.put('/api/prices/40-yard', { ...usualTerms, perExtraTon: 999 });
  expect((await takeTerms(pickup)).status).toBe(409);
});

test('a company with no price book hears nothing of terms', async () => {
  await using office = await startOffice();
  await office.admin.ok.delete('/api/prices/20-yard');
  expect(await office.warnings((await office.rental()).pickup)).toEqual([]);
});

test('one ticket number on two jobs at one dump warns, however it is written', async () => {
  await using office = await startOffice();
  const { admin } = office;
  const addSite = (name) => admin.ok.post('/api/dump-sites', { name, address: '1 Landfill Rd' });
  const [county, other] = [await addSite('County Landfill'), await addSite('Transfer Station')];
  const load = (scaleTicketNumber, fields) =>
    office.done('live-load', '2027-03-11', { weight: 1, scaleTicketNumber, ...fields });
  const repeats = async (job) => (await office.warnings(job)).filter(({ kind }) => kind === 'repeated-ticket');

  const first = await load('0004417', { dumpSiteId: county.id });
  await admin.ok.put(`/api/dump-sites/${county.id}`, { name: 'North Landfill' });
  const second = await load('#44-17', { dropOffSiteId: county.id });
  const elsewhere = await load('4417', { dumpSiteId: other.id });
  expect(await repeats(second)).toEqual([{ kind: 'repeated-ticket', jobIds: [first.id] }]);
  expect(await repeats(elsewhere)).toEqual([]);
  expect((await admin.ok.get('/api/dump-records?sort=id-asc')).map((job) => job.sameTicketJobIds)).toEqual([
    [second.id],
    [first.id],
    [],
  ]);

  const dispatcher = await office.signIn('dispatcher');
  const uses = async (query) => (await dispatcher.ok.get(`/api/scale-ticket-uses?number=4417&${query}`)).jobIds;
  expect(await uses(`dumpSiteId=${other.id}`)).toEqual([elsewhere.id]);
  expect(await uses(`jobId=${elsewhere.id}`)).toEqual([]);
  expect(await uses(`jobId=${elsewhere.id}&dumpSiteId=${county.id}`)).toEqual([first.id, second.id]);

  const steps = await planSteps(office, () => uses(`jobId=${first.id}`));
  expect(steps.join('\n')).toContain('USING INDEX jobs_scale_ticket');

  await admin.ok.put(`/api/jobs/${first.id}`, { scaleTicketNumber: '4416' });
  expect(await repeats(second)).toEqual([]);
});

test('a customer cannot be deleted while work is unbilled, but their site can', async () => {
  await using office = await startOffice();
  const { admin, customer } = office;
  const job = await office.done('live-load', '2027-03-11');
  const remove = () => admin.delete(`/api/customers/${customer.id}`);
  expect((await remove()).body.code).toBe('customer_has_unbilled_work');
  await admin.ok.delete(`/api/customers/${customer.id}/sites/${job.siteId}`);

  await office.reconcile(job);
  expect((await remove()).status).toBeLessThan(300);
});
