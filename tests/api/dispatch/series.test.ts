import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';
import { reopenOn } from '#tests/support/series.ts';

const MARCH_FIRST = { now: '2027-03-01T15:00:00Z' };
const weekly = { isRecurring: true, recurringFrequency: 'weekly', scheduledDate: '2027-03-08T07:00' };
const fourWeeks = { ...weekly, recurringEndDate: '2027-03-29' };

const jobsOf = ({ admin }, query = '') => admin.ok.get(`/api/jobs?sort=date-asc&${query}`);
const scheduleOf = async (company, query = '') =>
  (await jobsOf(company, query)).map((job) => job.scheduledDate.slice(5));
const edit = ({ admin }, job, changes) => admin.ok.put(`/api/jobs/${job.id}`, changes);

test('twice weekly alternates 3 and 4 days, and includes its end date', async () => {
  await using company = await startTestCompany(MARCH_FIRST);
  const rule = { recurringFrequency: 'twice-weekly', scheduledDate: '2027-03-01', recurringEndDate: '2027-03-11' };
  await bookJob(company.admin, { ...weekly, ...rule });
  expect(await scheduleOf(company)).toEqual(['03-01T09:00', '03-04T09:00', '03-08T09:00', '03-11T09:00']);
  expect((await jobsOf(company)).map((job) => job.anyTime)).toEqual([true, true, true, true]);
});

test('a weekly job at 07:00 is at 07:00 after the clocks change', async () => {
  await using company = await startTestCompany(MARCH_FIRST);
  await bookJob(company.admin, fourWeeks);
  expect(await scheduleOf(company)).toEqual(['03-08T07:00', '03-15T07:00', '03-22T07:00', '03-29T07:00']);
});

test('in any zone, a series keeps its time of day across both changes of the clocks', async () => {
  await using company = await startTestCompany(MARCH_FIRST);
  const anyZone = fc.constantFrom('America/Chicago', 'America/Santiago', 'Europe/Berlin', 'Australia/Lord_Howe');
  const anyStart = fc.tuple(fc.constantFrom('2027-03-07', '2027-08-29', '2027-10-10'), fc.nat(6));
  const anyTime = fc.constantFrom('00:00', '01:30', '02:30', '23:59');

  await fc.assert(
    fc.asyncProperty(anyZone, anyStart, anyTime, async (timeZone, [sunday, offset], time) => {
      await company.admin.ok.patch('/api/settings', { timeZone });
      const start = addDays(sunday, offset);
      const { customerId } = await bookJob(company.admin, { ...weekly, scheduledDate: `${start}T${time}` });
      const nineWeeks = Array.from({ length: 9 }, (_unused, week) => `${addDays(start, week * 7).slice(5)}T${time}`);
      expect(await scheduleOf(company, `customerId=${customerId}`)).toEqual(nineWeeks);
    }),
    { seed: 20270314, numRuns: 15 },
  );
});

test('a bad rule is refused at its field, and books nothing', async () => {
  await using company = await startTestCompany(MARCH_FIRST);
  const { id: customerId } = await addCustomer(company.admin);
  const booking = { ...weekly, customerId, type: 'live-load', serviceAddress: '12 Oak St' };
  const mistakes = [
    ...[0, 366, 1.5, null].map((days) => ({ customRecurringDays: days, recurringFrequency: 'custom' })),
    { recurringEndDate: '2027-03-07' },
    { recurringEndDate: '2027-02-30' },
    { scheduledDate: '2027-02-30' },
    { recurringFrequency: null },
  ];
  for (const mistake of mistakes) {
    const { status, body } = await company.admin.post('/api/jobs', { ...booking, ...mistake });
    expect([status, Object.keys(body.fields)]).toEqual([400, [Object.keys(mistake)[0]]]);
  }
  expect(await jobsOf(company)).toEqual([]);
});

test('after 90 days closed, a series goes on on its weekday and reports the dates that it missed', async () => {
  await using company = await startTestCompany(MARCH_FIRST);
  const driver = await company.signIn('driver');
  const job = await bookJob(company.admin, { ...weekly, scheduledDate: '2027-03-01', assignedDriverId: driver.id });
  await company.admin.ok.delete(`/api/users/${driver.id}`);

  await reopenOn(company, '2027-05-30');

  const resumed = await jobsOf(company, 'from=2027-04-27');
  expect(resumed.map(({ scheduledDate }) => new Date(scheduledDate.slice(0, 10)).getUTCDay())).toEqual(
    Array(9).fill(1),
  );
  expect(resumed[0]).toMatchObject({ scheduledDate: '2027-05-31T09:00', assignedDriverId: null });
  expect(await company.admin.ok.get('/api/series/missed')).toMatchObject([
    { customerName: job.customerName, dates: ['2027-05-03', '2027-05-10', '2027-05-17', '2027-05-24'] },
  ]);
  await company.admin.ok.delete(`/api/series/${job.seriesId}/missed`);
  await company.restart();
  expect(await company.admin.ok.get('/api/series/missed')).toEqual([]);
});

test('a date whose job was moved, cancelled or deleted is not made again', async () => {
  await using company = await startTestCompany(MARCH_FIRST);
  const first = await bookJob(company.admin, fourWeeks);
  const [, moved, cancelled, deleted] = await jobsOf(company);
  await edit(company, moved, { scheduledDate: '2027-03-16T07:00' });
  await edit(company, cancelled, { status: 'cancelled' });
  await company.admin.ok.post('/api/jobs/bulk-delete', { jobIds: [deleted.id] });

  await company.restart();
  expect(await scheduleOf(company, 'status=scheduled')).toEqual(['03-08T07:00', '03-16T07:00']);

  await edit(company, first, { recurringEndDate: '2027-03-20' });
  await edit(company, first, { recurringEndDate: '2027-04-05' });
  expect(await scheduleOf(company, 'status=scheduled')).toEqual(['03-08T07:00', '03-16T07:00', '04-05T07:00']);
});

test('"this and later ones" reaches booked and future jobs, and leaves their own exceptions', async () => {
  await using company = await startTestCompany(MARCH_FIRST);
  await bookJob(company.admin, { ...weekly, jobPrice: '400' });
  const [, second, third] = await jobsOf(company);
  await edit(company, third, { notes: 'Back gate this once' });
  await edit(company, second, { jobPrice: '425', scheduledDate: '2027-03-15T08:30', scope: 'later' });

  await reopenOn(company, '2027-03-29');

  const [first, ...rest] = await jobsOf(company);
  expect(first).toMatchObject({ jobPrice: '400.00', scheduledDate: '2027-03-08T07:00' });
  expect(rest.map((job) => `${job.jobPrice} ${job.scheduledDate.slice(11)}`)).toEqual(Array(11).fill('425.00 08:30'));
  expect(rest.filter((job) => job.notes).map((job) => job.id)).toEqual([third.id]);
});

test('moving this and later jobs to another weekday, or changing the rhythm, rebooks the rest', async () => {
  await using company = await startTestCompany(MARCH_FIRST);
  await bookJob(company.admin, { ...weekly, recurringEndDate: '2027-04-01' });
  const [, second] = await jobsOf(company);

  await edit(company, second, { scheduledDate: '2027-03-17T07:00', scope: 'later' });
  expect(await scheduleOf(company)).toEqual(['03-08T07:00', '03-17T07:00', '03-24T07:00', '03-31T07:00']);

  await edit(company, second, { recurringFrequency: 'biweekly', scope: 'later' });
  await company.restart();
  expect(await scheduleOf(company)).toEqual(['03-08T07:00', '03-17T07:00', '03-31T07:00']);
});

test('a cancelled job that a rebooked series left behind can still be edited', async () => {
  await using company = await startTestCompany(MARCH_FIRST);
  const first = await bookJob(company.admin, fourWeeks);
  const [, holiday] = await jobsOf(company);
  await edit(company, holiday, { status: 'cancelled' });
  await edit(company, first, { scheduledDate: '2027-03-09T07:00', scope: 'later' });
  expect(await edit(company, holiday, { notes: 'Site closed' })).toMatchObject({ notes: 'Site closed' });
});

test('a stopped series cancels the later jobs and makes no more', async () => {
  await using company = await startTestCompany(MARCH_FIRST);
  await bookJob(company.admin, weekly);
  const [, second] = await jobsOf(company);

  expect(await company.admin.ok.post(`/api/jobs/${second.id}/stop-series`)).toEqual({ cancelled: 8 });
  await reopenOn(company, '2027-06-01');

  expect(await scheduleOf(company, 'status=scheduled')).toEqual(['03-08T07:00']);
  expect(await company.admin.ok.get('/api/series/missed')).toEqual([]);
});

test('a series that is extended long after its end goes on from today, and has missed nothing', async () => {
  await using company = await startTestCompany(MARCH_FIRST);
  await bookJob(company.admin, fourWeeks);
  await reopenOn(company, '2027-06-01');

  await edit(company, (await jobsOf(company)).at(-1), { scope: 'later', recurringEndDate: '2027-06-14' });
  expect(await scheduleOf(company, 'from=2027-03-30')).toEqual(['06-07T07:00', '06-14T07:00']);
  expect(await company.admin.ok.get('/api/series/missed')).toEqual([]);
});
