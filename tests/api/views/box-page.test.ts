import { describe, expect, test } from 'vitest';
import { readCsv, startTaxingOffice } from '#tests/support/billing.ts';
import { startBooks } from '#tests/support/books.ts';
import { startYard } from '#tests/support/boxes.ts';
import { planSteps } from '#tests/support/query-plans.ts';
import { addPhoto, photoFile } from '#tests/support/records.ts';
import { startRents } from '#tests/support/rents.ts';

/** Adds 20-01 to 20-03, and gives the ways to work with them. */
async function numberBoxes(yard) {
  const { ok } = yard.admin;
  const dan = await yard.signIn('driver');
  const { added } = await ok.post('/api/containers/range', { from: '20-01', to: '20-03', size: '20-yard' });
  return {
    boxes: added,
    read: (box, what) => ok.get(`/api/containers/${box.id}/${what}`),
    moveByHand: (box, move) => ok.post(`/api/containers/${box.id}/moves`, move),
    async work(type, day, numbers, fields = {}) {
      const job = await yard.book(type, day, { assignedDriverId: dan.id, ...fields });
      const done = { occurredAt: `${day}T12:00`, weight: type === 'drop-off' ? undefined : 1, ...numbers };
      await dan.ok.post(`/api/jobs/${job.uuid}/complete`, done);
      return job;
    },
  };
}

describe('where a box has been', () => {
  test('names who had it on a day, with the photos up to then, and follows a job that is deleted', async () => {
    await using yard = await startYard();
    const { boxes, read, work } = await numberBoxes(yard);
    const [box] = boxes;
    const dropOff = await work('drop-off', '2027-03-01', { containerLeft: '2001' });
    const emptied = await work('dump-and-return', '2027-03-05', { containerTaken: '20-01' });
    expect(await read(box, 'summary')).toMatchObject({ since: '2027-03-01T18:00:00.000Z' });

    const pickup = await work('pickup', '2027-03-09', { containerTaken: '20-1' });
    await addPhoto(yard.admin, dropOff);
    await addPhoto(yard.admin, pickup, { file: photoFile(1) });
    expect(await read(box, 'history?through=2027-03-05')).toMatchObject([
      { jobId: emptied.id, customer: 'Sample Roofing', address: '12 Oak St', until: '2027-03-09T18:00:00.000Z' },
      { jobId: dropOff.id },
    ]);
    expect(await read(box, 'photo-jobs')).toMatchObject([{ id: pickup.id, photos: [{}] }, { id: dropOff.id }]);
    expect(await read(box, 'photo-jobs?through=2027-03-08')).toMatchObject([{ id: dropOff.id }]);

    await yard.admin.ok.post('/api/jobs/bulk-delete', { jobIds: [pickup.id] });
    expect((await read(box, 'history'))[0]).toMatchObject({ jobId: emptied.id, until: null });
    expect(await read(box, 'photo-jobs')).toHaveLength(1);
  });

  test('a repair has what was wrong, what was done and its cost, also for a box that was listed in repair', async () => {
    await using yard = await startYard();
    const { read, moveByHand } = await numberBoxes(yard);
    const box = await yard.admin.ok.post('/api/containers', { number: '9', size: '20-yard', status: 'repair' });
    await moveByHand(box, { status: 'yard', at: '2027-02-01', cost: 20 });
    await moveByHand(box, { status: 'repair', at: '2027-03-01', note: 'Bent door' });
    await moveByHand(box, { status: 'yard', at: '2027-03-04', note: 'New hinge', cost: '180.50' });
    await moveByHand(box, { status: 'repair', note: 'Floor' });

    expect(await read(box, 'summary')).toMatchObject({
      repairCost: '200.50',
      repairs: [
        { notes: ['Floor'], until: null, cost: null },
        { notes: ['Bent door', 'New hinge'], cost: '180.50' },
        { from: null, cost: '20.00' },
      ],
    });
  });
});

describe('what a box earned', () => {
  test('is what was billed less tax, with an exchange counted once, and follows a reopening', async () => {
    await using books = await startBooks(startTaxingOffice);
    const { boxes, read, work } = await numberBoxes(books);
    const jobs = [
      await work('drop-off', '2027-03-01', { containerLeft: '20-01' }, { jobPrice: 100 }),
      await work('exchange', '2027-03-03', { containerTaken: '20-01', containerLeft: '20-02' }, { jobPrice: 200 }),
      await work('pickup', '2027-03-05', { containerTaken: '20-02' }, { jobPrice: 400 }),
    ];
    for (const job of jobs) await books.approve(job);
    const totals = () => Promise.all(boxes.map(async (box) => (await read(box, 'earnings')).total));
    // Each has 6% for fuel.
    expect(await totals()).toEqual(['106.00', '636.00', '0.00']);

    await books.clerk.ok.post(`/api/jobs/${jobs[2].id}/adjustments`, { weight: 3 });
    expect(await totals()).toEqual(['106.00', '716.00', '0.00']);
    await books.reopen(jobs[1]);
    expect(await read(boxes[1], 'earnings')).toMatchObject({ total: '504.00', billedJobCount: 1, unbilledJobCount: 1 });

    const dispatcher = await books.signIn('dispatcher');
    expect((await dispatcher.get(`/api/containers/${boxes[0].id}/earnings`)).status).toBe(403);
  });

  test('rent is shared by days with the boxes beside it, numbered or not, and a voided invoice counts for none', async () => {
    await using books = await startRents();
    const { boxes, read, work } = await numberBoxes(books);
    const atSite = { serviceAddress: books.site.address, jobPrice: 0 };
    await work('drop-off', '2026-04-01', { containerLeft: '20-01' }, atSite);
    await work('exchange', '2026-05-08', { containerTaken: '20-01', containerLeft: '20-02' }, atSite);
    await books.move('drop-off', '2026-06-01');
    await books.rent('2026-04-01');
    await books.rent('2026-06-01');
    for (const through of ['2026-04-30', '2026-05-31', '2026-06-30']) await books.run(through);
    const rents = () => Promise.all(boxes.map(async (box) => (await read(box, 'earnings')).rent));
    // In May the first stood there on 8 days and the second on 24.
    expect(await rents()).toEqual(['375.00', '525.00', '0.00']);

    await books.voidInvoice((await books.invoices())[0]);
    expect(await rents()).toEqual(['75.00', '525.00', '0.00']);

    const steps = await planSteps(books, async () => {
      for (const what of ['summary', 'history', 'photo-jobs', 'earnings']) await read(boxes[1], what);
    });
    expect(steps.filter((step) => /^SCAN (?!json_each|materials|tax_rates)/.test(step))).toEqual([]);
  });

  test('extra days go to their own box, also where it was delivered before it had a number', async () => {
    await using books = await startRents();
    const { boxes, read, work, moveByHand } = await numberBoxes(books);
    await books.move('drop-off', '2026-04-01');
    await moveByHand(boxes[0], { status: 'on-site', siteId: books.site.id, at: '2026-04-01' });
    await work(
      'drop-off',
      '2026-04-11',
      { containerLeft: '20-02' },
      { serviceAddress: books.site.address, jobPrice: 0 },
    );
    await books.run('2026-04-30', { extraDays: true });
    const rents = await Promise.all(boxes.map(async (box) => (await read(box, 'earnings')).rent));
    expect(rents).toEqual(['330.00', '180.00', '0.00']);
  });
});

describe('the lists', () => {
  test('a box is idle from its last move, or from the day it was listed, until it is retired', async () => {
    await using yard = await startYard();
    const { boxes, work, moveByHand } = await numberBoxes(yard);
    await work('drop-off', '2027-02-18', { containerLeft: '20-01' });
    await work('drop-off', '2027-01-05', { containerLeft: '20-02' });
    const idle = async (days) =>
      (await yard.admin.ok.get(`/api/inventory/idle-containers?days=${days}`)).map((box) => box.number);
    expect(await idle(30)).toEqual(['20-02', '20-01']);
    expect(await idle(31)).toEqual(['20-02']);

    await moveByHand(boxes[1], { status: 'retired', at: '2027-01-06' });
    expect(await idle(1)).toEqual(['20-01']);
  });

  test('the map has a point only where the site has one, and no tiles until they are switched on', async () => {
    await using yard = await startYard();
    const { work } = await numberBoxes(yard);
    await work('drop-off', '2027-03-01', { containerLeft: '20-01', gpsLocation: '30.25,-97.75' });
    await work('drop-off', '2027-03-01', { containerLeft: '20-02' }, { serviceAddress: '7 Elm St' });
    expect(await yard.admin.ok.get('/api/inventory/container-map')).toMatchObject({
      tileUrl: null,
      containers: [
        { number: '20-01', point: { latitude: 30.25, longitude: -97.75 } },
        { number: '20-02', point: null },
      ],
    });
  });

  test('the CSV is in natural order, and keeps a spreadsheet from rewriting a number', async () => {
    await using yard = await startYard();
    for (const number of ['10-12', '007', '10-9', '=B2'])
      await yard.admin.ok.post('/api/containers', { number, size: '20-yard' });
    const rows = readCsv((await yard.admin.get('/api/inventory/containers.csv?status=yard')).bytes);
    expect(rows.map((row) => row['Box Number'])).toEqual(["'=B2", '="007"', '="10-9"', '="10-12"']);
  });

  test('search finds a number however it is typed, also after it was renumbered', async () => {
    await using yard = await startYard();
    const { boxes, work } = await numberBoxes(yard);
    await work('drop-off', '2027-03-01', { containerLeft: '20-02' });
    const found = async (typed) =>
      (await yard.admin.ok.get(`/api/search?search=${encodeURIComponent(typed)}`)).containers;
    for (const typed of ['20-02', '2002', '#20 02', '20-2', '20.02', '20–02', 'Box 20-02', 'contenedor #2002'])
      expect(await found(typed), typed).toMatchObject([{ number: '20-02', address: '12 Oak St' }]);
    for (const typed of ['20', 'box', '#', '%', 'Oak']) expect(await found(typed), typed).toBeUndefined();

    await yard.admin.ok.patch(`/api/containers/${boxes[1].id}`, { number: 'A7' });
    await yard.admin.ok.patch(`/api/containers/${boxes[2].id}`, { number: '20-02' });
    expect(await found('20-02')).toMatchObject([{ number: '20-02' }, { number: 'A7' }]);
  });
});
