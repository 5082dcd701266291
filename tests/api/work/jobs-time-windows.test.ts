import { expect, test } from 'vitest';
import { translator } from '#shared/i18n.ts';
import { placementOf, reverseMoves, routeOf } from '#shared/rules/dispatch/route-order.ts';
import { unseenChanges } from '#server/features/dispatch/stop-news/index.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { exported, importFile, rowsOf, workbook } from '#tests/support/imports.ts';
import { loadedPhone } from '#tests/support/outbox.ts';
import { connectPrinter, startPrinter } from '#tests/support/printer.ts';
import { bookJob } from '#tests/support/records.ts';
import { bookMondays, DECEMBER_28, reopenOn } from '#tests/support/series.ts';

const TODAY = '2027-03-15';
const startToday = () => startTestCompany({ now: `${TODAY}T15:00:00Z` });
const change = ({ admin }, job, changes) => admin.ok.put(`/api/jobs/${job.id}`, changes);
const allJobs = ({ admin }) => admin.ok.get('/api/jobs?sort=id-asc');
const promised = (job) => job.timeWindow ?? (job.anyTime ? 'any time' : job.scheduledDate.slice(11));

test('a window takes the place of the time until it is cleared, and the timeline tells only that', async () => {
  await using company = await startToday();
  const job = await bookJob(company.admin, { scheduledDate: `${TODAY}T14:00` });
  expect(job).not.toHaveProperty('timeWindow');

  expect(await change(company, job, { timeWindow: 'de 8 a 10' })).toMatchObject({
    timeWindow: '08:00 to 10:00',
    anyTime: true,
  });
  const refused = await company.admin.put(`/api/jobs/${job.id}`, { timeWindow: 'whenever', notes: 'Gate 4' });
  expect([refused.status, JSON.stringify(refused.body)]).toEqual([400, expect.stringMatching(/timeWindow.*8 to 10/)]);
  await change(company, job, { timeWindow: '1-3' });
  await change(company, job, { scheduledDate: '2027-03-16' });
  expect(await change(company, job, { timeWindow: '' })).toMatchObject({ scheduledDate: '2027-03-16T09:00' });
  await change(company, job, { timeWindow: 'AM' });
  const timed = await change(company, job, { timeWindow: null, scheduledDate: '2027-03-16T08:00', anyTime: false });
  expect(promised(timed)).toBe('08:00');

  const timeline = await company.admin.ok.get(`/api/jobs/${job.id}/events`);
  expect(
    timeline.slice(1).map(({ changes }) => changes.map(({ before, after }) => `${before} > ${after}`).join(', ')),
  ).toEqual([
    '2027-03-15T14:00 > 2027-03-15, null > 08:00 to 10:00',
    '08:00 to 10:00 > 13:00 to 15:00',
    '2027-03-15 > 2027-03-16',
    '13:00 to 15:00 > null',
    'null > AM',
    '2027-03-16 > 2027-03-16T08:00, AM > null',
  ]);
});

test('a program that knows nothing of windows keeps one, until it sets a time', async () => {
  await using company = await startToday();
  const job = await bookJob(company.admin, { scheduledDate: TODAY, timeWindow: 'after 2pm' });
  const { timeWindow: _unknown, ...known } = job;
  expect(await change(company, job, known)).toMatchObject({ timeWindow: 'after 14:00', version: job.version });
  expect(await change(company, job, job)).toMatchObject({ version: job.version });
  expect(await change(company, job, { scheduledDate: '2027-03-17T14:00' })).toMatchObject({
    timeWindow: 'after 14:00',
    scheduledDate: '2027-03-17T14:00',
    anyTime: true,
  });

  for (const sent of [
    { scheduledDate: '2027-03-17T09:00' },
    { scheduledDate: '2027-03-17T14:00', anyTime: false },
    { scheduledDate: '2027-03-17T15:30', anyTime: false, timeWindow: 'after 14:00' },
  ]) {
    await change(company, job, { timeWindow: 'after 2' });
    expect(promised(await change(company, job, sent))).toBe(sent.scheduledDate.slice(11));
  }
});

test('stops sort by their windows, and keep them through a move, its undoing and a dry run', async () => {
  await using company = await startToday();
  const { admin } = company;
  for (const timeWindow of ['PM', null, '10-12', 'first stop', 'AM', 'before 10']) {
    await bookJob(admin, { scheduledDate: TODAY, timeWindow });
  }
  const stopsOn = async (day) => routeOf((await admin.ok.get(`/api/board?date=${day}`)).stops, null);
  const stops = await stopsOn(TODAY);
  expect(stops.map(promised)).toEqual(['first stop', 'before 10:00', 'AM', 'any time', '10:00 to 12:00', 'PM']);

  const from = placementOf(stops[5]);
  const moves = [{ jobId: stops[5].id, from, to: { ...from, day: '2027-03-16' } }];
  await admin.ok.post('/api/board/moves', { moves });
  expect((await stopsOn('2027-03-16')).map(promised)).toEqual(['PM']);
  await admin.ok.post('/api/board/moves', { moves: reverseMoves(moves) });
  expect(await stopsOn(TODAY)).toEqual(stops);

  const dryRun = () => admin.ok.post(`/api/jobs/${stops[5].id}/dry-run`, { reason: 'blocked' });
  await dryRun();
  expect(await stopsOn('2027-03-16')).toMatchObject([{ timeWindow: 'PM', scheduledDate: '2027-03-16T12:00' }]);
  await change(company, stops[5], { status: 'scheduled', timeWindow: null });
  await dryRun();
  expect((await stopsOn('2027-03-16')).map(promised)).toEqual(['any time']);
});

test('a series repeats its window, and a change to later visits reaches those that are not booked yet', async () => {
  await using company = await startTestCompany(DECEMBER_28);
  const series = await bookMondays(company, { timeWindow: '8 to 10' });
  const first = async (count) => (await series.visits()).slice(0, count).map(promised);
  const last = async () => (await series.visits()).at(-1);

  await series.edit('01-11', { timeWindow: 'PM' });
  await series.editFrom('01-04', { notes: 'Gate 4', scheduledDate: '2027-01-05' });
  expect(await first(4)).toEqual(['08:00 to 10:00', '08:00 to 10:00', 'PM', '08:00 to 10:00']);
  await series.editFrom('01-05', { timeWindow: null, scheduledDate: '2027-01-05T08:00', anyTime: false });
  expect(await first(4)).toEqual(['08:00 to 10:00', '08:00', '08:00', '08:00']);
  await series.editFrom('01-12', { timeWindow: 'first stop' });
  expect(await first(4)).toEqual(['08:00 to 10:00', '08:00', 'first stop', 'first stop']);

  const { id } = await last();
  await reopenOn(company, '2027-02-01');
  expect(await last()).toMatchObject({ id: expect.toSatisfy((newest) => newest > id), timeWindow: 'first stop' });
  await series.editFrom('02-02', { timeWindow: null });
  await reopenOn(company, '2027-03-01');
  expect([promised(await last()), (await last()).scheduledDate.slice(11)]).toEqual(['any time', '09:00']);
});

test('a driver hears of a new, changed or lifted window, and not of one that is only spelled anew', async () => {
  await using company = await startToday();
  const driver = await company.signIn('driver');
  const job = await bookJob(company.admin, { scheduledDate: TODAY, assignedDriverId: driver.id });
  const phone = await loadedPhone(company, driver);
  const { services } = company.server;
  // What was told of a stop with no window is what earlier versions stored, so an upgrade is no news.
  expect(services.db.$client.prepare('select told from told_stops').pluck().get()).not.toContain('timeWindow');

  async function newsOf(timeWindow, language: 'en' | 'es' = 'en') {
    await change(company, job, { timeWindow });
    const texts = unseenChanges(services, driver.id).map(({ text }) => text(translator(language)).split('St. ')[1]);
    await phone.sync();
    await phone.see();
    await phone.sync();
    return texts;
  }
  // These two sort at 09:00, as the job did before.
  expect(await newsOf('9-11')).toEqual(['Time: Mon, Mar 15, 9–11 AM']);
  expect(await newsOf('9 to 1')).toEqual(['Time: Mon, Mar 15, 9 AM–1 PM']);
  expect(await newsOf('9am-1pm')).toEqual([]);
  expect(await newsOf('first', 'es')).toEqual(['Hora: lun, 15 mar, Primera parada']);
  expect(await newsOf(null)).toEqual(['Time: Mon, Mar 15']);
});

test.each(['en', 'es'])('an export in %s gets a last column for windows, and imports again', async (language) => {
  await using company = await startToday();
  await using other = await startToday();
  const exportJobs = () => exported(company.admin, 'jobs.csv', { 'accept-language': language });
  await bookJob(company.admin, { scheduledDate: `${TODAY}T14:00` });
  const headings = Object.keys(rowsOf(await exportJobs())[0]);
  for (const timeWindow of ['8-10', '5-7am', 'before 10', 'after 2', 'AM', 'first']) {
    await bookJob(company.admin, { scheduledDate: TODAY, timeWindow });
  }
  const file = await exportJobs();
  expect(Object.keys(rowsOf(file)[0])).toEqual([...headings, translator(language)('imports.fields.timeWindow')]);

  await importFile(other.admin, 'jobs', file);
  await importFile(other.admin, 'jobs', file);
  const schedules = async (each) => (await allJobs(each)).map((job) => `${job.scheduledDate} ${promised(job)}`).sort();
  expect(await schedules(other)).toEqual(await schedules(company));
});

test('an import mends the windows that a spreadsheet took for dates, and keeps what it cannot read', async () => {
  await using company = await startToday();
  const cells = [
    ['', '8-10'],
    ['', '10-Aug'],
    ['', '11/1/2027'],
    ['', { t: 'n', v: 46_390, z: 'd-mmm' }],
    ['8-oct', ''],
    ['9:00', 'PM'],
    ['ASAP', 'call first'],
    ['', '9:30 AM'],
  ];
  const rows = cells.map((row, index) => ['3/20/2027', 'Quay', 'Delivery', 20, `${index + 1} Elm Ct`, ...row]);
  const file = workbook({ Jobs: [['Date', 'Customer', 'Service', 'Size', 'Address', 'Time', 'Window'], ...rows] });
  const { problems, warnings } = await importFile(company.admin, 'jobs', file);

  expect(problems).toEqual([]);
  expect((await allJobs(company)).map((job) => job.notes ?? promised(job))).toEqual([
    '08:00 to 10:00',
    '08:00 to 10:00',
    '11:00 to 13:00',
    '13:00 to 15:00',
    '08:00 to 10:00',
    'PM',
    'Time: ASAP\nWindow: call first',
    '09:30',
  ]);
  expect(warnings.filter(({ message }) => /window/.test(message)).map(({ row }) => row)).toEqual([3, 4, 5, 6, 7, 8]);
});

test("a rental's window is its drop-off's, unless the pickup would then come first", async () => {
  await using company = await startToday();
  const list = `Date,Window,Pickup Date,Customer,Size,Address
3/2/2027,7-8,3/2/2027 8:30 AM,Quay,20,3 Elm Ct
3/20/2027,PM,3/27/2027,Quay,20,1 Elm Ct
3/20/2027,PM,3/20/2027,Quay,20,2 Elm Ct`;
  await importFile(company.admin, 'jobs', list);
  const jobs = await allJobs(company);
  expect(jobs.slice(2).map(promised)).toEqual(['PM', 'any time', 'PM', 'PM']);
  expect(jobs[1].type).toBe('pickup');
  expect(Date.parse(jobs[1].completionTime)).toBeGreaterThanOrEqual(Date.parse(jobs[0].completionTime));
});

test('an import tells two deliveries to one site apart by their windows', async () => {
  await using company = await startToday();
  const work = { type: 'drop-off', dumpsterSize: '20-yard', serviceAddress: '1 Elm Ct', scheduledDate: '2027-03-20' };
  const { customerName } = await bookJob(company.admin, { ...work, timeWindow: 'PM' });
  const rows = ['AM', 'PM'].map((window) => `3/20/2027,${window},${customerName},Delivery,20,1 Elm Ct`);
  await importFile(company.admin, 'jobs', ['Date,Window,Customer,Service,Size,Address', ...rows].join('\n'));
  expect((await allJobs(company)).map(promised)).toEqual(['PM', 'AM']);
});

test('a printed receipt has the window', async () => {
  await using company = await startToday();
  await using printer = await startPrinter();
  await connectPrinter(company, printer, 32);
  const job = await bookJob(company.admin, { scheduledDate: TODAY, timeWindow: '11:30-1' });
  await company.admin.ok.post(`/api/jobs/${job.id}/print`);
  expect(printer.receipts()[0].text).toContain('Scheduled: 03/15/2027, 11:30 AM-1 PM');
});
