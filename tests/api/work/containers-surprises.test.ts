import { expect, test } from 'vitest';
import { startNumberedYard } from '#tests/support/containers.ts';

const [oak, elm] = ['12 Oak St', '7 Elm St'];

test('an unknown number is kept as typed, and is added, corrected or dismissed', async () => {
  await using yard = await startNumberedYard();
  await yard.haul('drop-off', '01', { containerLeft: '#20-44' });
  expect(await yard.surprises()).toMatchObject([{ kind: 'unknown-number', number: '#20-44', address: oak }]);
  const [{ key }] = await yard.surprises();
  expect(await yard.cureFirst()).toBe('add-box');
  expect(await yard.where('20-44')).toBe(oak);
  expect((await yard.admin.post('/api/container-surprises/cure', { key })).status).toBe(409);

  await yard.haul('live-load', '02', { containerTaken: '77' });
  await expect(yard.cureFirst()).rejects.toThrow('"size"');
  await yard.cureFirst({ size: '40-yard' });
  expect(await yard.box('77')).toMatchObject({ size: '40-yard', status: 'yard' });

  const job = await yard.haul('drop-off', '03', { containerLeft: 'the green one' });
  await yard.admin.ok.post('/api/container-surprises/dismiss', { key: (await yard.surprises())[0].key });
  await yard.change(job, { completionTime: '2027-03-03T15:00' });
  expect(await yard.kinds()).toEqual([]);
  await yard.change(job, { containerLeft: '20-99' });
  expect(await yard.kinds()).toEqual(['20-99 unknown-number']);
});

test('one that is only the order of arrival vanishes when the earlier work lands', async () => {
  await using yard = await startNumberedYard();
  await yard.haul('drop-off', '01', { containerLeft: '20-01' });
  const pickup = await yard.assign('pickup', '02');
  await yard.haul('drop-off', '03', { containerLeft: '20-01' }, { serviceAddress: elm });
  expect(await yard.surprises()).toMatchObject([{ kind: 'elsewhere', address: elm, listedAddress: oak }]);
  await yard.report(pickup, { containerTaken: '20-01' });
  expect([await yard.kinds(), await yard.where('20-01')]).toEqual([[], elm]);
});

test('a haul with no number leaves its box listed, until the number is put on that job', async () => {
  await using yard = await startNumberedYard();
  await yard.haul('drop-off', '01', { containerLeft: '20-01' });
  const pickup = await yard.haul('pickup', '02');
  expect(await yard.surprises()).toMatchObject([{ kind: 'hauled', cure: 'put-on-job', cureJobId: pickup.id }]);

  await yard.haul('drop-off', '03', { containerLeft: '20-01' }, { serviceAddress: elm });
  expect(await yard.surprises()).toMatchObject([{ kind: 'elsewhere', cureJobId: pickup.id }]);
  await yard.cureFirst();
  await yard.haul('relocate', '04', {}, { serviceAddress: elm, dropOffAddress: oak });
  expect(await yard.cureFirst()).toBe('put-on-job');
  expect([await yard.kinds(), await yard.where('20-01')]).toEqual([[], oak]);

  const [{ boxId }] = await yard.boxes();
  await yard.admin.ok.post(`/api/inventory/boxes/${boxId}/return`, { date: '2027-03-05' });
  expect(await yard.cureFirst()).toBe('move-to-yard');
  expect([await yard.kinds(), await yard.where('20-01')]).toEqual([[], 'yard']);
});

test('a box in repair, retired or still loaded goes out all the same', async () => {
  await using yard = await startNumberedYard();
  await yard.move('20-01', { status: 'repair', at: '2027-03-01' });
  await yard.move('20-02', { status: 'retired', at: '2027-03-01' });
  await yard.haul('pickup', '01', { containerTaken: '20-03', loadedInYard: true });
  for (const day of ['01', '02', '03']) await yard.haul('drop-off', `1${day[1]}`, { containerLeft: `20-${day}` });

  expect(await yard.kinds()).toEqual(['20-03 still-loaded', '20-02 retired', '20-01 in-repair']);
  const counts = { totalCount: 5, deployed: 3, inRepair: 0, loaded: 0, available: 2 };
  expect(await yard.stock()).toMatchObject(counts);
  while ((await yard.kinds()).length > 0) expect(await yard.cureFirst()).toBe('confirm-move');
  expect([await yard.stock(), await yard.where('20-02')]).toMatchObject([counts, oak]);
});

test('another size than booked changes the job at its price, or else the box', async () => {
  await using yard = await startNumberedYard();
  await yard.admin.ok.put('/api/prices/20-yard', { price: 450 });
  await yard.admin.ok.put('/api/prices/40-yard', { price: 700 });
  await yard.add('40-01', { size: '40-yard' });
  const job = await yard.haul('drop-off', '01', { containerLeft: '40-01' });
  const pickup = await yard.assign('pickup', '02');
  expect(await yard.cureFirst()).toBe('resize-job');
  expect(await yard.admin.ok.get(`/api/jobs/${job.id}`)).toMatchObject({ dumpsterSize: '40-yard', jobPrice: '450.00' });
  expect(await yard.stock('40-yard')).toMatchObject({ deployed: 1 });

  await yard.report(pickup, { containerTaken: '40-01' });
  expect(await yard.cureFirst()).toBe('take-its-stay');
  expect([await yard.kinds(), await yard.boxes()]).toEqual([[], []]);

  await yard.haul('pickup', '03', { containerTaken: '20-01' }, { dumpsterSize: '40-yard' });
  expect(await yard.cureFirst()).toBe('resize-box');
  expect(await yard.box('20-01')).toMatchObject({ size: '40-yard' });
});

test('where the driver took the other of two boxes, the job is made to go by that one', async () => {
  await using yard = await startNumberedYard();
  const first = await yard.haul('drop-off', '01', { containerLeft: '20-01' });
  await yard.haul('drop-off', '05', { containerLeft: '20-02' });
  const pickup = await yard.haul('pickup', '09', { containerTaken: '20-02' }, { boxId: first.id, jobPrice: 100 });
  expect(await yard.kinds()).toEqual(['20-02 other-box']);
  expect(await yard.boxes()).toMatchObject([{ containerNumber: '20-01', deployedDate: '2027-03-05' }]);

  await yard.cureFirst();
  expect(await yard.kinds()).toEqual([]);
  expect(await yard.boxes()).toMatchObject([{ containerNumber: '20-01', deployedDate: '2027-03-01' }]);

  await yard.change(pickup, { boxId: first.id });
  await yard.bill(pickup);
  expect(await yard.surprises()).toMatchObject([{ kind: 'other-box', cure: null }]);
});

test('a move by hand that the counts do not know of is brought into them', async () => {
  await using yard = await startNumberedYard();
  const { siteId } = await yard.haul('drop-off', '01', { containerLeft: '20-01' });
  await yard.move('20-01', { status: 'repair' });
  expect(await yard.cureFirst()).toBe('mark-returned');
  expect(await yard.stock()).toMatchObject({ deployed: 0, inRepair: 1, available: 4 });

  await yard.move('20-02', { status: 'on-site', siteId });
  expect(await yard.cureFirst()).toBe('count-on-site');
  expect([await yard.kinds(), await yard.boxes()]).toMatchObject([[], [{ containerNumber: '20-02' }]]);
});

test('an exchange or a later delivery with no number is not taken for the box that was hauled', async () => {
  await using yard = await startNumberedYard();
  await yard.haul('drop-off', '01', { containerLeft: '20-01' });
  const exchange = await yard.haul('exchange', '02');
  await yard.haul('drop-off', '01', { containerLeft: '20-02' }, { serviceAddress: elm });
  const pickup = await yard.haul('pickup', '03', {}, { serviceAddress: elm });
  await yard.haul('drop-off', '04', {}, { serviceAddress: elm });

  expect(await yard.surprises()).toMatchObject([
    { number: '20-01', kind: 'hauled', cureJobId: exchange.id },
    { number: '20-02', kind: 'hauled', cureJobId: pickup.id },
  ]);
  expect((await yard.boxes()).map((stay) => stay.containerNumber)).toEqual([undefined, undefined]);
  expect((await yard.assign('pickup', '25')).containersOnSite).toBeUndefined();
  expect(await yard.stock()).toMatchObject({ deployed: 2, available: 3 });
});

test.each([
  ['the other is emptied there', (yard) => yard.haul('dump-and-return', '04', { containerTaken: '20-01' }), 'hauled'],
  ['it goes to repair', (yard) => yard.move('20-02', { status: 'repair' }), undefined],
])('after a haul with no number took the later of two boxes and %s, one is counted', async (_, next, kind) => {
  await using yard = await startNumberedYard();
  await yard.haul('drop-off', '01', { containerLeft: '20-01' });
  await yard.haul('drop-off', '02', { containerLeft: '20-02' });
  await yard.haul('pickup', '03');
  await next(yard);

  expect(await yard.stock()).toMatchObject({ deployed: 1 });
  expect((await yard.surprises()).find(({ number }) => number === '20-02')?.kind).toBe(kind);
});

test('a box that is put on a site by hand is counted once, whatever else stands there or is hauled', async () => {
  await using yard = await startNumberedYard();
  const { siteId } = await yard.haul('drop-off', '01', {}, { dumpsterSize: '40-yard' });
  await yard.haul('drop-off', '01', { containerLeft: '20-03' });
  await yard.move('20-01', { status: 'on-site', siteId, at: '2027-03-02' });
  await yard.haul('pickup', '03', { containerTaken: '20-03' });
  await yard.add('20-04', { siteId });
  const counts = { deployed: 2, available: 3 };

  for (const left of [2, 1]) {
    expect((await yard.kinds()).filter((kind) => kind.endsWith('not-counted'))).toHaveLength(left);
    expect([await yard.stock(), await yard.dayAhead()]).toMatchObject([counts, counts]);
    await yard.cureFirst();
  }
  expect([await yard.kinds(), await yard.stock()]).toMatchObject([[], counts]);
});

test('a box that is moved off a site by hand is counted once, also with its pickup booked', async () => {
  await using yard = await startNumberedYard();
  const delivery = await yard.haul('drop-off', '01', { containerLeft: '20-01' });
  const { siteId } = await yard.haul('drop-off', '01', {}, { serviceAddress: elm });
  await yard.move('20-02', { status: 'on-site', siteId, at: '2027-03-02' });
  await yard.assign('pickup', '21');

  await yard.move('20-01', { status: 'repair' });
  await yard.move('20-02', { status: 'retired' });
  expect(await yard.surprises()).toMatchObject([
    { number: '20-02', kind: 'still-counted', job: null },
    { number: '20-01', kind: 'still-counted', job: { id: delivery.id, field: 'containerLeft' } },
  ]);
  const counts = { deployed: 0, available: 3 };
  expect([await yard.stock(), await yard.dayAhead()]).toMatchObject([{ ...counts, totalCount: 4 }, counts]);

  // The driver had left another box, and the office had only guessed at the second.
  await yard.change(delivery, { containerLeft: '20-03' });
  await yard.cureFirst();
  await yard.move('20-02', { status: 'yard' });
  expect([await yard.kinds(), await yard.stock()]).toMatchObject([[], { deployed: 1, inRepair: 1, available: 3 }]);
});

test('a box of another size is counted as what it is, and billing its job does not offer to resize it', async () => {
  await using yard = await startNumberedYard();
  await yard.add('40-01', { size: '40-yard' });
  await yard.bill(await yard.haul('drop-off', '01', { containerLeft: '40-01' }, { jobPrice: 450 }));
  expect(await yard.surprises()).toMatchObject([{ kind: 'other-size', cure: null }]);
  expect([await yard.stock(), await yard.stock('40-yard')]).toMatchObject([{ deployed: 0 }, { deployed: 1 }]);

  await yard.assign('pickup', '21');
  expect(await yard.dayAhead()).toMatchObject({ deployed: 0, available: 5 });
});

test('a box with no delivery is not left counted at a site that was cleared or deleted', async () => {
  await using yard = await startNumberedYard();
  const { admin } = yard;
  const sites = `/api/customers/${yard.customer.id}/sites`;
  const [cleared, deleted] = [
    await admin.ok.post(sites, { address: oak }),
    await admin.ok.post(sites, { address: elm }),
  ];
  await yard.move('20-01', { status: 'on-site', siteId: cleared.id, at: '2027-03-01' });
  await yard.haul('pickup', '02');
  expect([await yard.kinds(), await yard.stock()]).toMatchObject([['20-01 hauled'], { deployed: 0 }]);
  expect(await yard.cureFirst()).toBe('move-to-yard');

  await yard.move('20-02', { status: 'on-site', siteId: deleted.id });
  const { id } = await yard.move('20-02', { status: 'yard' });
  await admin.ok.delete(`${sites}/${deleted.id}`);
  const [latest] = await admin.ok.get(`/api/containers/${id}/moves`);
  await admin.ok.delete(`/api/containers/${id}/moves/${latest.id}`);
  expect(await yard.cureFirst()).toBe('move-to-yard');
  expect([await yard.kinds(), await yard.boxes()]).toEqual([[], []]);
});

test('of two boxes put on one site by hand, each is counted from its own day', async () => {
  await using yard = await startNumberedYard();
  const { id: siteId } = await yard.admin.ok.post(`/api/customers/${yard.customer.id}/sites`, { address: oak });
  await yard.move('20-01', { status: 'on-site', siteId, at: '2027-03-01' });
  await yard.move('20-02', { status: 'on-site', siteId, at: '2027-03-10T15:00' });
  expect(await yard.kinds()).toEqual(['20-02 not-counted', '20-01 not-counted']);

  await yard.cureFirst();
  expect(await yard.kinds()).toEqual(['20-01 not-counted']);
  await yard.cureFirst();
  expect(await yard.boxes()).toMatchObject([
    { containerNumber: '20-02', daysOnSite: 10 },
    { containerNumber: '20-01', daysOnSite: 19 },
  ]);
});

test("a box that has taken another's number is put on an older haul by the number that it had then", async () => {
  await using yard = await startNumberedYard();
  await yard.haul('drop-off', '01', { containerLeft: '20-01' });
  await yard.haul('drop-off', '02', { containerLeft: '20-02' }, { serviceAddress: elm });
  await yard.haul('pickup', '03');
  await yard.admin.ok.patch(`/api/containers/${(await yard.box('20-02')).id}`, { number: '20-09' });
  await yard.admin.ok.patch(`/api/containers/${(await yard.box('20-01')).id}`, { number: '20-02' });
  expect(await yard.cureFirst()).toBe('put-on-job');
  expect([await yard.kinds(), await yard.where('20-02'), await yard.where('20-09')]).toEqual([[], 'yard', elm]);
});
