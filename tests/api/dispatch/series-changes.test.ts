import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { bookMondays, DECEMBER_28, reopenOn } from '#tests/support/series.ts';

test('a series that was moved to Thursdays is still repriced and stopped from its first visit', async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company);
  await series.editFrom('01-11', { scheduledDate: '2027-01-14' });

  await series.editFrom('12-28', { jobPrice: '425' });
  expect((await series.visits()).map((job) => job.jobPrice)).toEqual(Array(11).fill('425.00'));
  expect(await series.stopFrom('12-28')).toEqual({ cancelled: 11 });
  await reopenOn(company, '2027-03-01');
  expect(await series.days()).toBe('');
});

test('"later" goes by the days that the visits are on now', async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company);
  await series.edit('01-04', { scheduledDate: '2027-01-13' });
  await series.edit('01-18', { scheduledDate: '2027-01-08' });
  await series.stopFrom('01-11');
  expect(await series.days()).toBe('12-28 01-08');
});

test('the status Cancelled for this and later ones stops the series', async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company);
  const saved = await series.editFrom('01-11', { status: 'cancelled' });
  expect(saved).toMatchObject({ status: 'cancelled', recurringEndDate: '2027-01-04' });
  await reopenOn(company, '2027-01-20');
  expect(await series.days()).toBe('12-28 01-04');
});

test('a stopped series that is extended has visits until its new end, except one that was skipped', async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company);
  await series.edit('02-01', { status: 'cancelled' });
  await series.stopFrom('01-11');
  await series.editFrom('01-04', { recurringEndDate: '2027-02-15' });
  expect(await series.days()).toBe('12-28 01-04 01-11 01-18 01-25 02-08 02-15');
});

test.each([
  { meanwhile: {}, prices: '400.00 400.00 400.00 400.00 475.00 475.00' },
  { meanwhile: { jobPrice: '425' }, prices: '400.00 425.00 425.00 425.00 425.00 425.00' },
])('stopped visits return at their prices, unless a new one is set: $meanwhile', async ({ meanwhile, prices }) => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company);
  await series.editFrom('01-25', { jobPrice: '475' });
  await series.stopFrom('01-11');
  await series.editFrom('01-04', { ...meanwhile, recurringEndDate: '2027-02-01' });
  expect((await series.visits()).map((job) => job.jobPrice).join(' ')).toBe(prices);
});

test('a visit that was set back to Scheduled after a stop is not doubled by an extension', async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company);
  const { id } = await series.on('01-18');
  await series.stopFrom('01-11');
  await company.admin.ok.put(`/api/jobs/${id}`, { status: 'scheduled' });
  await series.editFrom('01-04', { recurringEndDate: '2027-01-25' });
  expect(await series.days()).toBe('12-28 01-04 01-11 01-18 01-25');
});

test('moving what is left of a stopped series neither adds a visit nor drops one', async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company);
  await series.stopFrom('01-25');
  await series.editFrom('01-04', { scheduledDate: '2027-01-03' });
  expect(await series.days()).toBe('12-28 01-03 01-10 01-17');
  await series.editFrom('01-03', { scheduledDate: '2027-01-12' });
  expect(await series.days()).toBe('12-28 01-12 01-19 01-26');
});

test('moved visits keep their numbers and their own notes, and a skipped week stays skipped', async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company, { recurringEndDate: '2027-02-05' });
  const { id } = await series.edit('01-11', { notes: 'Back gate this once' });
  await series.edit('01-18', { status: 'cancelled' });
  await series.editFrom('01-04', { scheduledDate: '2027-01-07' });

  expect(await series.days()).toBe('12-28 01-07 01-14 01-28 02-04');
  expect(await series.on('01-14')).toMatchObject({ id, notes: 'Back gate this once', readyDate: '2027-01-14' });
});

test('an earlier end takes off the visits that are now after it, wherever they began', async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company);
  await series.edit('01-04', { scheduledDate: '2027-01-20' });
  await series.edit('01-25', { scheduledDate: '2027-01-12' });
  await series.editFrom('12-28', { recurringEndDate: '2027-01-15' });
  expect(await series.days()).toBe('12-28 01-11 01-12');
});

test.each([
  ['monthly', '2027-01-01', '01-01 01-31 03-02 04-01 05-01'],
  ['monthly-date', '2027-01-01', '01-01 02-01 03-01 04-01 05-01'],
  ['monthly-date', '2027-01-31', '01-31 02-28 03-31 04-30'],
  ['monthly-weekday', '2027-01-04', '01-04 02-01 03-01 04-05 05-03'],
  ['monthly-weekday', '2027-01-29', '01-29 02-26 03-26 04-30'],
])('%s from %s gives %s', async (recurringFrequency, scheduledDate, days) => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company, { recurringFrequency, scheduledDate });
  await reopenOn(company, '2027-03-10');
  expect(await series.days()).toBe(days);
});

test('one start with the clock a year ahead leaves no stray visit, no missed date and no gap', async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company);
  const before = await series.days();

  await reopenOn(company, '2027-12-28');
  await reopenOn(company, '2026-12-29');
  expect(await series.days('all')).toBe(before);
  expect(await company.admin.ok.get('/api/series/missed')).toEqual([]);

  await reopenOn(company, '2027-01-12');
  expect(await series.days()).toBe(`${before} 03-01 03-08`);
});

test('a visit that a desk changed while the clock was ahead stays, and dismissed dates are still booked', async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company);
  const before = await series.days();

  await reopenOn(company, '2027-12-28');
  const { seriesId } = await series.edit('01-10', { notes: 'Bring a tarp' });
  await company.admin.ok.delete(`/api/series/${seriesId}/missed`);
  await reopenOn(company, '2027-01-05');
  expect(await series.days()).toBe(`${before} 03-01 01-10`);
});

test('a clock that falls back by years neither takes a visit away nor books one', async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company, { scheduledDate: '2026-11-02' });
  const before = await series.visits();
  await reopenOn(company, '2019-01-01');
  await reopenOn(company, '2026-12-29');
  expect(await series.visits()).toEqual(before);
});

test('a series that was moved while the clock was ahead has no gap once it is put right', async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company);
  const before = await series.days();

  await reopenOn(company, '2027-12-28');
  await series.editFrom('01-10', { scheduledDate: '2028-01-13' });
  await reopenOn(company, '2027-01-12');
  expect(await series.days()).toContain(`${before} 03-04 03-11 03-18`);
});

test('a series that was booked while the clock was ahead books its dates once it is put right', async () => {
  await using company = await startTestCompany({ now: '2027-12-28T15:00:00Z' });
  const series = await bookMondays(company, { scheduledDate: '2027-01-04', recurringFrequency: 'monthly-date' });
  await reopenOn(company, '2026-12-28');
  expect(await series.days()).toBe('01-04 02-04 03-04');
});

test('the preview gives the days that a change would leave, and saves nothing', async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company, { recurringEndDate: '2027-01-25' });
  const before = await series.visits();
  const path = `/api/jobs/${before[1].id}/series-preview`;

  expect(await company.admin.ok.post(path, { scheduledDate: '2027-01-07' })).toEqual({
    dates: ['2027-01-14', '2027-01-21'],
    endDate: '2027-01-25',
  });
  const refused = await company.admin.post(path, { scheduledDate: '2027-01-26' });
  expect([refused.status, Object.keys(refused.body.fields)]).toEqual([400, ['recurringEndDate']]);
  expect(await series.visits()).toEqual(before);
});
