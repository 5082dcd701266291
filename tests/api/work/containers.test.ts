import { expect, test } from 'vitest';
import { hauldesk } from '#tests/support/command.ts';
import { startNumberedYard } from '#tests/support/containers.ts';
import { importFile } from '#tests/support/imports.ts';
import { deepIssueOf } from '#tests/support/monitoring.ts';
import { planSteps } from '#tests/support/query-plans.ts';
import { addCustomer } from '#tests/support/records.ts';

const [oak, elm] = ['12 Oak St', '7 Elm St'];

test('one number is one box, and a range says which numbers it found', async () => {
  await using yard = await startNumberedYard(['20-07']);
  const { admin } = yard;
  const refusal = async (path, body) => (await admin.post(path, { size: '20-yard', ...body })).body.fields;

  expect(await refusal('/api/containers', { number: '#20 07' })).toEqual({
    number: 'Box 20-07 already has that number.',
  });
  expect(await refusal('/api/containers', { number: '--' })).toHaveProperty('number');
  expect(await refusal('/api/containers', { number: '9', size: '99-yard' })).toHaveProperty('size');
  expect(await refusal('/api/containers', { number: '9', status: 'on-site' })).toHaveProperty('siteId');
  expect(await refusal('/api/containers/range', { from: '20-01', to: '30-09' })).toHaveProperty('to');
  expect((await refusal('/api/containers/range', { from: '1', to: '501' })).to).toContain('500');

  const { added, existing } = await admin.ok.post('/api/containers/range', {
    from: '20-06',
    to: '10',
    size: '20 Yard',
  });
  expect(added.map(({ number }) => number)).toEqual(['20-06', '20-08', '20-09', '20-10']);
  expect(existing).toEqual(['20-07']);
  const unpadded = await admin.ok.post('/api/containers/range', { from: '20-9', to: '11', size: '20-yard' });
  expect(unpadded).toMatchObject({ added: [{ number: '20-11' }], existing: ['20-09', '20-10'] });
  expect(await admin.ok.get('/api/containers?search=20-7')).toMatchObject([{ number: '20-07', size: '20-yard' }]);
});

test('each type of job moves its boxes', async () => {
  await using yard = await startNumberedYard();
  await yard.haul('drop-off', '01', { containerLeft: '２００１' });
  await yard.haul('exchange', '02', { containerLeft: '20-2', containerTaken: '#20–01', loadedInYard: true });
  expect([await yard.where('20-01'), await yard.where('20-02')]).toEqual(['loaded', oak]);

  await yard.haul('dump-and-return', '03', { containerTaken: '20-02', loadedInYard: true });
  expect(await yard.where('20-02')).toBe(oak);
  await yard.haul('dump-and-return', '04', { containerTaken: '20-02', containerLeft: '20-03' });
  expect([await yard.where('20-02'), await yard.where('20-03')]).toEqual(['yard', oak]);
  await yard.haul('relocate', '05', { containerLeft: '20-03' }, { dropOffAddress: elm });
  expect(await yard.where('20-03')).toBe(elm);
  await yard.haul('live-load', '06', { containerLeft: '20-02', loadedInYard: true });
  expect(await yard.where('20-02')).toBe('loaded');
  await yard.haul('pickup', '07', { containerTaken: '20-03' }, { serviceAddress: elm });
  expect(await yard.where('20-03')).toBe('yard');
  expect(await yard.kinds()).toEqual([]);
});

test('adding a box is no move, and its history outlasts a renumbering and a deletion', async () => {
  await using yard = await startNumberedYard([]);
  const { admin } = yard;
  const delivery = await yard.haul('drop-off', '01', { containerLeft: '2007' });
  const box = await yard.add('20-07', { status: 'repair' });
  expect(box).toMatchObject({ status: 'on-site', address: oak, jobId: delivery.id });

  await admin.ok.patch(`/api/containers/${box.id}`, { number: '20-70' });
  // A phone that was offline still has the old number, which by now is painted on another box.
  await yard.add('20-07');
  await yard.haul('pickup', '02', { containerTaken: '20-07' });
  const later = await yard.assign('drop-off', '20');
  await yard.report(later, { containerLeft: '20-07', occurredAt: undefined });
  expect([await yard.where('20-70'), await yard.where('20-07')]).toEqual(['yard', oak]);
  expect(await admin.ok.get(`/api/containers/${box.id}/moves`)).toMatchObject([
    { jobType: 'pickup', by: 'Dan Driver', address: oak },
    { jobType: 'drop-off', number: '2007' },
  ]);

  await admin.ok.delete(`/api/containers/${(await yard.box('20-07')).id}`);
  expect(await yard.add('2007')).toMatchObject({ address: oak, jobId: later.id });
});

test('a move by hand holds even against a fast clock, and can be taken back', async () => {
  await using yard = await startNumberedYard();
  const { admin } = yard;
  const occurredAt = new Date(yard.clock().getTime() + 60_000).toISOString();
  const job = await yard.haul('drop-off', '20', { containerLeft: '20-01', occurredAt });
  const { id } = await yard.move('20-01', { status: 'repair', note: 'Bent door', cost: '120.50' });
  const [repair, delivery] = await admin.ok.get(`/api/containers/${id}/moves`);
  expect(repair).toMatchObject({ kind: 'hand', status: 'repair', note: 'Bent door', cost: '120.50', by: 'Ada Admin' });
  expect(delivery.id).toBeNull();
  expect(await admin.ok.delete(`/api/containers/${id}/moves/${repair.id}`)).toMatchObject({ address: oak });

  const move = async (body) => (await admin.post(`/api/containers/${id}/moves`, { status: 'yard', ...body })).body;
  expect((await move({ at: '2027-03-22' })).fields).toHaveProperty('at');
  await yard.change(job, { completionTime: '2027-04-01T12:00' });
  expect((await move({})).message).toContain(`Job #${job.id}`);
});

test('numbers reach a billed job from a desk or a late phone, and show in its timeline', async () => {
  await using yard = await startNumberedYard();
  const job = await yard.haul('drop-off', '01', {}, { jobPrice: 450 });
  await yard.bill(job);
  await yard.report(job, { containerLeft: '20-01' });
  expect(await yard.where('20-01')).toBe(oak);

  expect(await yard.change(job, { containerLeft: '20-02' })).toMatchObject({ billedAmount: '450.00', isLocked: true });
  expect([await yard.where('20-01'), await yard.where('20-02')]).toEqual(['yard', oak]);
  expect((await yard.admin.ok.get(`/api/jobs/${job.id}/events`)).at(-1).changes).toEqual([
    { field: 'containerLeft', before: '20-01', after: '20-02' },
  ]);
  expect((await yard.admin.put(`/api/jobs/${job.id}`, { containerLeft: '20-03', jobPrice: 1 })).status).toBe(409);
  const clerk = await yard.signIn('office');
  expect((await clerk.put(`/api/jobs/${job.id}`, { containerLeft: '20-03' })).status).toBe(403);

  // The phone's second word does not undo the correction, and is not lost either.
  await yard.report(job, { containerLeft: '20-01' });
  const { reports } = await yard.admin.ok.get(`/api/jobs/${job.id}/reports`);
  expect(reports.map(({ containerLeft }) => containerLeft)).toEqual(['20-02', '20-01']);
});

test("a second driver's report takes no number from the first", async () => {
  await using yard = await startNumberedYard();
  const beto = await yard.signIn('driver', 'Beto Backup');
  const job = await yard.haul('exchange', '01', {
    containerLeft: '20-01',
    containerTaken: '20-02',
    loadedInYard: true,
  });
  await yard.change(job, { status: 'scheduled', assignedDriverId: beto.id });
  const redone = await beto.ok.post(`/api/jobs/${job.id}/complete`, { containerLeft: '20-03' });

  expect([redone.containerTaken, redone.loadedInYard]).toEqual([undefined, undefined]);
  expect([await yard.where('20-01'), await yard.where('20-02'), await yard.where('20-03')]).toEqual([
    'yard',
    'yard',
    oak,
  ]);
  expect((await yard.admin.ok.get(`/api/jobs/${job.id}/reports`)).reports[1]).toMatchObject({
    state: 'set-aside',
    containerTaken: '20-02',
    loadedInYard: true,
  });
});

test('a haul expects the number of its own stay', async () => {
  await using yard = await startNumberedYard();
  await yard.haul('drop-off', '01', { containerLeft: '20-01' });
  const second = await yard.haul('drop-off', '02', { containerLeft: '20-02' });
  const unnumbered = await yard.haul('drop-off', '03');
  await yard.haul('dump-and-return', '04', {}, { boxId: second.id });
  const expected = async (day, fields) => (await yard.assign('pickup', day, fields)).containersOnSite;

  expect(await expected('25', { boxId: unnumbered.id })).toBeUndefined();
  expect(await expected('24', { boxId: second.id })).toEqual(['20-02', '20-01']);
  expect(await expected('22', {})).toEqual(['20-01', '20-02']);
  expect(await expected('23', {})).toEqual(['20-02', '20-01']);
  expect((await yard.boxes('sort=oldest')).map((stay) => stay.containerNumber)).toEqual(['20-01', '20-02', undefined]);
  expect(await yard.boxes('search=20-2')).toMatchObject([{ boxId: second.id }]);
});

test('boxes follow merges, and keep a site from being deleted or its import from being undone', async () => {
  await using yard = await startNumberedYard();
  const { admin, customer } = yard;
  const twin = await addCustomer(admin, { name: 'Sample Roofing Inc', phone: '(512) 555-0199' });
  const kept = await yard.haul('drop-off', '01', { containerLeft: '20-01' });
  const { siteId } = await yard.haul('drop-off', '02', { containerLeft: '20-02' }, { customerId: twin.id });
  await yard.add('20-04', { siteId });
  await admin.ok.post(`/api/customers/${customer.id}/merge`, { duplicateId: twin.id });
  expect(await admin.ok.get(`/api/containers?siteId=${kept.siteId}`)).toHaveLength(3);

  const typo = await yard.haul('pickup', '03', { containerTaken: '20-04' }, { serviceAddress: elm });
  expect(await yard.kinds()).toEqual(['20-04 elsewhere']);
  await admin.ok.post(`/api/customers/${customer.id}/sites/${typo.siteId}/merge`, { duplicateId: kept.siteId });
  expect([await yard.where('20-01'), await yard.where('20-04')]).toEqual([elm, 'yard']);
  expect((await yard.kinds()).filter((kind) => kind.includes('elsewhere'))).toEqual([]);

  await expect(yard.move('20-03', { status: 'on-site', siteId: kept.siteId })).rejects.toThrow('siteId');

  const file = 'Date,Customer,Service,Size,Address,Status\n2027-03-01,Made Up Homes,Pickup,20-yard,3 Ash St,Completed';
  await importFile(admin, 'jobs', file);
  const [made] = await admin.ok.get('/api/imports');
  const [job] = await admin.ok.get('/api/jobs?search=Made Up');
  const { id } = await yard.move('20-03', { status: 'on-site', siteId: job.siteId });
  expect((await admin.delete(`/api/customers/${job.customerId}/sites/${job.siteId}`)).status).toBe(409);
  expect((await admin.post(`/api/imports/${made.id}/undo`)).status).toBe(409);
  await admin.ok.delete(`/api/containers/${id}`);
  await admin.ok.post(`/api/imports/${made.id}/undo`);
});

test('the counts stay true while only some boxes are numbered', async () => {
  await using yard = await startNumberedYard();
  const { admin } = yard;
  expect(await yard.stock()).toMatchObject({ totalCount: 5, numbered: 3, available: 5 });

  await yard.move('20-01', { status: 'repair' });
  await yard.haul('drop-off', '01', { containerLeft: '20-02' });
  await yard.haul('drop-off', '01');
  await yard.haul('pickup', '02', { containerTaken: '20-02', loadedInYard: true });
  const unnumbered = await yard.haul('pickup', '03', { loadedInYard: true });
  const counts = { totalCount: 5, deployed: 0, inRepair: 1, loaded: 2, available: 2 };
  expect(await yard.stock()).toMatchObject(counts);
  expect(await admin.ok.get('/api/inventory/summary')).toMatchObject(counts);
  const forecast = await admin.ok.get('/api/inventory/forecast?days=1');
  expect(forecast.find(({ size }) => size === '20-yard').days).toMatchObject([{ available: 2 }]);
  await yard.change(unnumbered, { containerTaken: '20-03' });
  expect(await yard.stock()).toMatchObject(counts);

  await yard.move('20-01', { status: 'retired' });
  expect(await yard.stock()).toMatchObject({ totalCount: 4, inRepair: 0, available: 2 });
  await yard.move('20-01', { status: 'yard' });
  await yard.add('20-99', { status: 'retired' });
  expect(await yard.stock()).toMatchObject({ totalCount: 5, available: 3 });

  const { added } = await admin.ok.post('/api/containers/range', { from: '20-04', to: '20-07', size: '20-yard' });
  expect(await yard.stock()).toMatchObject({ totalCount: 7 });
  expect((await admin.patch('/api/inventory/20-yard/total', { totalCount: 6 })).body.fields).toHaveProperty(
    'totalCount',
  );
  expect((await admin.delete('/api/inventory/20-yard')).status).toBe(409);
  for (const { id } of added) await admin.ok.delete(`/api/containers/${id}`);
  expect(await yard.stock()).toMatchObject({ totalCount: 5 });
});

test('the first few numbers are no total for a size that nobody has counted', async () => {
  await using yard = await startNumberedYard([]);
  const size = '40-yard';
  for (const day of ['01', '02']) await yard.haul('drop-off', day, {}, { dumpsterSize: size });
  await yard.add('40-01', { size });
  for (const status of ['retired', 'yard']) await yard.move('40-01', { status });
  expect(await yard.stock(size)).toMatchObject({ totalCount: 0, numbered: 1 });

  await yard.admin.ok.post('/api/containers/range', { from: '40-02', to: '40-03', size });
  expect(await yard.stock(size)).toMatchObject({ totalCount: 3, available: 1 });
});

test('Monitoring and `hauldesk check` find a wrong place, and repair it', async () => {
  await using yard = await startNumberedYard();
  const job = await yard.haul('drop-off', '01', { containerLeft: '20-01' });
  await yard.haul('drop-off', '01', { containerLeft: '20-02' });
  expect(await deepIssueOf(yard, 'boxPlaces')).toBeUndefined();

  yard.server.services.db.$client.exec(`delete from container_moves where job_id = ${job.id};
    update containers set status = 'repair', site_id = null where number = '20-02'`);
  const { subjects } = await deepIssueOf(yard, 'boxPlaces');
  expect(subjects.map(({ label }) => label)).toEqual(['20-01', '20-02', `#${job.id}`]);
  expect((await hauldesk(['check', '--repair', '--data', yard.dataDir])).code).toBe(0);
  expect([await yard.where('20-01'), await yard.where('20-02')]).toEqual([oak, oak]);
});

test('everyday work reads no history of moves', async () => {
  await using yard = await startNumberedYard();
  await yard.haul('drop-off', '01', { containerLeft: '20-01' });
  const steps = await planSteps(yard, async () => {
    await yard.haul('exchange', '02', { containerLeft: '20-02', containerTaken: '20-09', loadedInYard: true });
    await Promise.all([yard.surprises(), yard.stock(), yard.boxes()]);
  });
  const scans = steps.filter((step) =>
    /^SCAN (container_moves|jobs|job_facts|box_stays|yard_dumps|began)\b/.test(step),
  );
  // The one that is left asks whether there is any move at all, and stops at the first.
  expect(scans.filter((step) => !/_surprise|_standing|_waiting|jobs_open/.test(step))).toHaveLength(1);
});
