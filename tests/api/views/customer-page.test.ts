import { expect, test } from 'vitest';
import { startYard } from '#tests/support/boxes.ts';
import { bookJob } from '#tests/support/records.ts';

const daysIn = async (yard, list) =>
  (await yard.admin.ok.get(`/api/customers/${yard.customer.id}/${list}`)).map((job) => job.scheduledDate.slice(5, 10));

test("a customer's coming jobs are soonest first, late ones too, and past ones newest first", async () => {
  await using yard = await startYard();
  await yard.done('drop-off', '2027-03-01');
  await yard.book('exchange', '2027-03-05', { status: 'cancelled' });
  await yard.book('pickup', '2027-03-30');
  await yard.book('exchange', '2027-03-18');
  await yard.book('exchange', '2027-03-25', { status: 'cancelled' });
  await yard.done('live-load', '2027-03-22', { completionTime: '2027-03-19T12:00' });
  await yard.admin.ok.post('/api/jobs/bulk-delete', { jobIds: [(await yard.done('live-load', '2027-03-02')).id] });
  await bookJob(yard.admin);

  expect(await daysIn(yard, 'coming-jobs')).toEqual(['03-18', '03-30']);
  expect(await daysIn(yard, 'past-jobs')).toEqual(['03-22', '03-05', '03-01']);
});

test('each running series shows once, by its next visit or else its latest', async () => {
  await using yard = await startYard();
  const weekly = await yard.book('exchange', '2027-03-22', { isRecurring: true, recurringFrequency: 'weekly' });
  // It runs until April, but its next visit would come after that.
  await yard.done('live-load', '2027-03-19', {
    isRecurring: true,
    recurringFrequency: 'custom',
    customRecurringDays: 30,
    recurringEndDate: '2027-04-10',
  });
  expect(await daysIn(yard, 'series')).toEqual(['03-19', '03-22']);

  await yard.admin.ok.put(`/api/jobs/${weekly.id}`, { status: 'cancelled' });
  expect(await daysIn(yard, 'series')).toEqual(['03-19', '03-29']);
  await yard.admin.ok.post(`/api/jobs/${weekly.id + 1}/stop-series`, {});
  expect(await daysIn(yard, 'series')).toEqual(['03-19']);
});
