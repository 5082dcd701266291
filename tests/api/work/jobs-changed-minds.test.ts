import { describe, expect, test } from 'vitest';
import { startBillingOffice } from '#tests/support/billing.ts';
import { usualTerms } from '#tests/support/boxes.ts';
import { addCustomer } from '#tests/support/records.ts';

async function startOffice() {
  const office = await startBillingOffice();
  await office.admin.ok.post('/api/inventory', { size: '30-yard', totalCount: 5 });
  await office.admin.ok.put('/api/prices/30-yard', { ...usualTerms, price: 550 });
  return Object.assign(office, {
    edit: (job, changes) => office.admin.ok.put(`/api/jobs/${job.id}`, changes),
    finish: (job, day, fields = {}) =>
      office.edit(job, { status: 'completed', completionTime: `${day}T12:00`, ...fields }),
    sizesOut: async () => (await office.boxes('sort=oldest')).map(({ size }) => size),
  });
}

const sizeTakenAway = (job) => job.pickupSize ?? job.dumpsterSize;

describe('a pickup that is moved later', () => {
  test.each([
    { movedBy: 'customer', readyDate: '2027-03-19', total: '165.00' },
    { movedBy: 'company', readyDate: '2027-03-08', total: '0.00' },
    { movedBy: undefined, readyDate: '2027-03-08', total: '0.00' },
  ])('by $movedBy comes to $total', async ({ movedBy, readyDate, total }) => {
    await using office = await startOffice();
    await office.done('drop-off', '2027-03-01');
    const pickup = await office.book('pickup', '2027-03-08');

    // As a program would do it: the whole record, with its old ready date, is sent back.
    expect(await office.edit(pickup, { ...pickup, scheduledDate: '2027-03-19', movedBy })).toMatchObject({ readyDate });
    await office.finish(pickup, '2027-03-19', { weight: 1 });
    expect((await office.charges(pickup)).total).toBe(total);
  });

  test('while it was still a drop-off is ready on its present day', async () => {
    await using office = await startOffice();
    const job = await office.book('drop-off', '2027-03-08');
    await office.edit(job, { scheduledDate: '2027-03-19' });
    expect(await office.edit(job, { type: 'pickup' })).toMatchObject({ readyDate: '2027-03-19' });
  });
});

describe('an exchange that names no box', () => {
  test('takes the one that is there, and bills its overage', async () => {
    await using office = await startOffice();
    await office.done('drop-off', '2027-03-01');
    const exchange = await office.book('exchange', '2027-03-11', { dumpsterSize: '30-yard' });
    expect(exchange).toMatchObject({ pickupSize: '20-yard', jobPrice: '550.00' });

    await office.finish(exchange, '2027-03-11', { weight: 2.5 });
    expect(await office.sizesOut()).toEqual(['30-yard']);
    expect((await office.charges(exchange)).total).toBe('635.00');
  });

  test('takes the box that will be there by then, or that was there when it was done', async () => {
    await using office = await startOffice();
    const bigger = { dumpsterSize: '30-yard' };
    await office.book('drop-off', '2027-03-22');
    expect(await office.book('exchange', '2027-03-25', bigger)).toMatchObject({ pickupSize: '20-yard' });
    expect(await office.book('exchange', '2027-03-28')).toMatchObject({ pickupSize: '30-yard' });

    const elm = { serviceAddress: '7 Elm St' };
    await office.done('drop-off', '2027-03-01', elm);
    await office.done('pickup', '2027-03-15', { ...elm, ...bigger });
    expect(await office.done('exchange', '2027-03-08', { ...elm, ...bigger })).toMatchObject({ pickupSize: '20-yard' });
    expect(await office.sizesOut()).toEqual([]);
  });

  test('takes a box that came after it was booked, unless its own size is still to be reported', async () => {
    await using office = await startOffice();
    const bigger = { dumpsterSize: '30-yard' };
    const exchange = await office.book('exchange', '2027-03-11', bigger);
    await office.done('drop-off', '2027-03-01');
    await office.finish(exchange, '2027-03-11', { weight: 2.5 });
    expect(await office.sizesOut()).toEqual(['30-yard']);
    expect((await office.charges(exchange)).total).toBe('635.00');

    const elm = { serviceAddress: '7 Elm St' };
    await office.done('drop-off', '2027-03-01', elm);
    await office.book('drop-off', '2027-03-02', { ...elm, ...bigger });
    const sameSize = await office.book('exchange', '2027-03-11', { ...elm, ...bigger });
    expect(await office.finish(sameSize, '2027-03-11')).toMatchObject({ pickupSize: null });
  });

  test('follows an edit of its size or site', async () => {
    await using office = await startOffice();
    await office.done('drop-off', '2027-03-01');
    await office.done('drop-off', '2027-03-01', { serviceAddress: '7 Elm St', dumpsterSize: '30-yard' });
    const exchange = await office.book('exchange', '2027-03-25');
    expect(exchange.pickupSize).toBeNull();
    expect((await office.edit(exchange, { dumpsterSize: '30-yard' })).pickupSize).toBe('20-yard');
    expect((await office.edit(exchange, { serviceAddress: '7 Elm St' })).pickupSize).toBeNull();
  });

  test('is not guessed between two sizes, and a size that was named stands', async () => {
    await using office = await startOffice();
    await office.done('drop-off', '2027-03-01');
    const named = await office.book('exchange', '2027-03-25', { pickupSize: '40-yard' });
    expect(await office.edit(named, { scheduledDate: '2027-03-26' })).toMatchObject({ pickupSize: '40-yard' });

    await office.done('drop-off', '2027-03-02', { dumpsterSize: '10-yard' });
    expect(await office.book('exchange', '2027-03-21', { dumpsterSize: '30-yard' })).toMatchObject({
      pickupSize: null,
    });
  });

  test('that was stored so stays as it is when something else is edited', async () => {
    await using office = await startOffice();
    const exchange = await office.done('exchange', '2027-03-11', { dumpsterSize: '30-yard' });
    await office.done('drop-off', '2027-03-01');
    expect(await office.edit(exchange, { ...exchange, weightLbs: 4000 })).toMatchObject({ pickupSize: null });
    expect(await office.sizesOut()).toEqual(['20-yard', '30-yard']);
  });

  test.each([{}, { pickupSize: '20-yard' }])('takes the old size only once in a series: %o', async (fields) => {
    await using office = await startOffice();
    await office.done('drop-off', '2027-03-01');
    const weekly = { isRecurring: true, recurringFrequency: 'weekly', recurringEndDate: '2027-04-05' };
    await office.book('exchange', '2027-03-22', { dumpsterSize: '30-yard', ...weekly, ...fields });
    const visits = await office.admin.ok.get('/api/jobs?type=exchange&sort=date-asc');
    expect(visits.map(sizeTakenAway)).toEqual(['20-yard', '30-yard', '30-yard']);
  });

  test('takes the old size only once when a whole series gets a bigger box', async () => {
    await using office = await startOffice();
    await office.done('drop-off', '2027-03-01');
    const weekly = { isRecurring: true, recurringFrequency: 'weekly', recurringEndDate: '2027-04-05' };
    await office.edit(await office.book('exchange', '2027-03-22', weekly), { dumpsterSize: '30-yard', scope: 'later' });
    const visits = await office.admin.ok.get('/api/jobs?type=exchange&sort=date-asc');
    expect(visits.map((visit) => [sizeTakenAway(visit), visit.jobPrice])).toEqual([
      ['20-yard', '550.00'],
      ['30-yard', '550.00'],
      ['30-yard', '550.00'],
    ]);
  });
});

test('the boxes that a booking would find leave out those that an earlier job takes', async () => {
  await using office = await startOffice();
  const box = await office.done('drop-off', '2027-03-01');
  const pickup = await office.book('pickup', '2027-03-22');
  const expected = (query) =>
    office.admin.ok.get(`/api/jobs/expected-boxes?customerId=${box.customerId}&serviceAddress=12 Oak Street&${query}`);

  expect(await expected('date=2027-03-21')).toEqual([{ boxId: box.id, size: '20-yard' }]);
  expect(await expected('date=2027-03-23')).toEqual([]);
  expect(await expected(`date=2027-03-23&exceptJobId=${pickup.id}`)).toHaveLength(1);
});

describe('a Dump & Return with a blank size', () => {
  test('gets the size and price of the box on site', async () => {
    await using office = await startOffice();
    await office.done('drop-off', '2027-03-01', { dumpsterSize: '30-yard' });
    const job = await office.book('dump-and-return', '2027-03-11', { dumpsterSize: '' });
    expect(job).toMatchObject({ dumpsterSize: '30-yard', jobPrice: '550.00' });
  });

  test('empties whichever box is there when it repeats, and Reports has that size', async () => {
    await using office = await startOffice();
    await office.done('drop-off', '2027-03-01');
    const weekly = { isRecurring: true, recurringFrequency: 'weekly' };
    const visit = await office.book('dump-and-return', '2027-03-15', { dumpsterSize: '', ...weekly });
    await office.done('exchange', '2027-03-10', { dumpsterSize: '30-yard' });
    await office.finish(visit, '2027-03-15');

    expect(await office.sizesOut()).toEqual(['30-yard']);
    const rows = await office.admin.ok.get('/api/reports/by-size?from=2027-03-15&to=2027-03-15');
    expect(rows).toMatchObject([{ name: '30-yard', jobs: 1 }]);
  });
});

describe('a size that matches no box when its job is completed', () => {
  const blank = { dumpsterSize: '' };
  const bigger = { dumpsterSize: '30-yard' };

  test.each([
    { fields: blank, size: '30-yard', price: '550.00', total: '595.00', out: ['30-yard'] },
    { fields: { ...blank, jobPrice: 400 }, size: '30-yard', price: '400.00', total: '445.00', out: ['30-yard'] },
    { fields: {}, size: '20-yard', price: '450.00', total: '450.00', out: ['30-yard', '20-yard'] },
  ])('is $size at $price for a Dump & Return booked with $fields', async ({ fields, size, price, total, out }) => {
    await using office = await startOffice();
    await office.done('drop-off', '2027-03-01');
    const job = await office.book('dump-and-return', '2027-03-15', fields);
    await office.edit(job, { ...job, notes: 'Sent back whole' });
    await office.done('exchange', '2027-03-05', bigger);

    expect(await office.finish(job, '2027-03-15', { weight: 1 })).toMatchObject({
      dumpsterSize: size,
      jobPrice: price,
    });
    expect(await office.sizesOut()).toEqual(out);
    expect((await office.charges(job)).total).toBe(total);
    const timeline = await office.admin.ok.get(`/api/jobs/${job.id}/events`);
    expect(timeline.at(-1).changes.some(({ field }) => field === 'dumpsterSize')).toBe(size === '30-yard');
  });

  test.each([
    { corrected: '30-yard', fields: {}, pickupSize: null, out: ['30-yard'] },
    { corrected: '10-yard', fields: {}, pickupSize: '10-yard', out: ['30-yard'] },
    { corrected: '10-yard', fields: { pickupSize: '20-yard' }, pickupSize: '20-yard', out: ['10-yard', '30-yard'] },
  ])('is $pickupSize for an exchange with $fields whose box is corrected to $corrected', async (row) => {
    await using office = await startOffice();
    const dropOff = await office.done('drop-off', '2027-03-01');
    const exchange = await office.book('exchange', '2027-03-11', { ...bigger, ...row.fields });
    await office.edit(dropOff, { dumpsterSize: row.corrected });
    expect(await office.finish(exchange, '2027-03-11')).toMatchObject({ pickupSize: row.pickupSize });
    expect(await office.sizesOut()).toEqual(row.out);
  });

  test('stands when it was chosen in place of the one filled in', async () => {
    await using office = await startOffice();
    await office.done('drop-off', '2027-03-01');
    const job = await office.book('dump-and-return', '2027-03-15', blank);
    await office.edit(job, bigger);
    expect(await office.finish(job, '2027-03-15')).toMatchObject(bigger);
  });

  test("follows the box on a dry run's follow-up too", async () => {
    await using office = await startOffice();
    await office.done('drop-off', '2027-03-01');
    const job = await office.book('dump-and-return', '2027-03-15', blank);
    await office.admin.ok.post(`/api/jobs/${job.id}/dry-run`, { reason: 'blocked' });
    const [followUp] = await office.admin.ok.get('/api/jobs?status=scheduled');
    await office.done('exchange', '2027-03-16', bigger);
    expect(await office.finish(followUp, '2027-03-19')).toMatchObject({ ...bigger, jobPrice: '550.00' });
  });
});

describe('the price after an edit', () => {
  test("follows the size, type and customer while it is the price book's", async () => {
    await using office = await startOffice();
    const friend = await addCustomer(office.admin, { name: 'Sample Paving' });
    await office.admin.ok.put(`/api/customers/${friend.id}/prices/30-yard`, { price: 500 });
    const job = await office.book('drop-off', '2027-03-22');
    const priceAfter = async (changes) => (await office.edit(job, changes)).jobPrice;

    expect(await priceAfter({ dumpsterSize: '30-yard' })).toBe('550.00');
    expect(await priceAfter({ type: 'pickup' })).toBe('0.00');
    expect(await priceAfter({ type: 'drop-off' })).toBe('550.00');
    expect(await priceAfter({ customerId: friend.id })).toBe('500.00');
    expect(await priceAfter({ dumpsterSize: '40-yard' })).toBeNull();
    expect(await priceAfter({ dumpsterSize: '20-yard' })).toBe('450.00');

    await office.admin.ok.put('/api/prices/20-yard', { price: 475 });
    expect(await priceAfter({ scheduledDate: '2027-03-23' })).toBe('450.00');
  });

  test('stays when it was typed, before or with the edit', async () => {
    await using office = await startOffice();
    const typed = await office.book('drop-off', '2027-03-22', { jobPrice: 400 });
    expect(await office.edit(typed, { dumpsterSize: '30-yard' })).toMatchObject({
      jobPrice: '400.00',
      isPriceTyped: true,
    });

    const kept = await office.book('drop-off', '2027-03-22');
    expect(kept.isPriceTyped).toBe(false);
    expect((await office.edit(kept, { dumpsterSize: '30-yard', jobPrice: 450 })).jobPrice).toBe('450.00');
  });
});

describe('Mark Returned', () => {
  test("cancels the box's booked pickup when asked to, so that it takes no other box", async () => {
    await using office = await startOffice();
    const box = await office.done('drop-off', '2027-03-01');
    const other = await office.done('drop-off', '2027-03-02');
    await office.book('dump-and-return', '2027-03-22', { boxId: box.id });
    const pickup = await office.book('pickup', '2027-03-25', { boxId: box.id });
    expect(await office.boxes('sort=oldest')).toMatchObject([
      { bookedPickup: { id: pickup.id } },
      { bookedPickup: null },
    ]);

    await office.admin.ok.post(`/api/inventory/boxes/${box.id}/return`, { date: '2027-03-20', cancelJobId: pickup.id });
    expect(await office.admin.ok.get(`/api/jobs/${pickup.id}`)).toMatchObject({ status: 'cancelled' });
    expect(await office.boxes()).toMatchObject([{ boxId: other.id, bookedPickup: null }]);
  });

  test("changes nothing when that job is not this box's pickup", async () => {
    await using office = await startOffice();
    const box = await office.done('drop-off', '2027-03-01');
    const { id: cancelJobId } = await office.book('pickup', '2027-03-25', { serviceAddress: '7 Elm St' });

    const reply = await office.admin.post(`/api/inventory/boxes/${box.id}/return`, { date: '2027-03-20', cancelJobId });
    expect(reply).toMatchObject({ status: 409, body: { code: 'conflict' } });
    expect(await office.sizesOut()).toEqual(['20-yard']);
  });
});
