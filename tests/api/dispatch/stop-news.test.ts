import { expect, test, vi } from 'vitest';
import { translator } from '#shared/i18n.ts';
import { planMoves, reverseMoves } from '#shared/rules/dispatch/route-order.ts';
import { addDays } from '#shared/values/dates.ts';
import { inTransaction } from '#server/db/connection.ts';
import { followedDrivers, toldStops } from '#server/db/schema/stop-news.ts';
import { unseenChanges } from '#server/features/dispatch/stop-news/index.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { systemContext } from '#server/services.ts';
import { restore } from '#tests/support/backups.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { importFile } from '#tests/support/imports.ts';
import { loadedPhone, networkOf } from '#tests/support/outbox.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const TODAY = '2027-03-15';

async function startDay(jobCount = 1) {
  const company = await startTestCompany({ now: `${TODAY}T15:00:00Z` });
  const { admin } = company;
  const driver = await company.signIn('driver');
  const book = (fields = {}) => bookJob(admin, { assignedDriverId: driver.id, jobPrice: 450, ...fields });
  const jobs = [];
  while (jobs.length < jobCount) jobs.push(await book());
  const news = async (date = TODAY) => (await admin.ok.get(`/api/stop-news?date=${date}`)).news;
  return {
    company,
    admin,
    driver,
    jobs,
    book,
    news,
    phone: await loadedPhone(company, driver),
    change: (job, changes) => admin.ok.put(`/api/jobs/${job.id}`, changes),
    cancel: (job) => admin.ok.patch(`/api/jobs/${job.id}/status`, { status: 'cancelled' }),
    board: async (date?) => (await news(date)).map(({ stop, kind, state }) => `#${stop.id} ${kind}: ${state}`),
    texts: (language: 'en' | 'es' = 'en') =>
      unseenChanges(company.server.services, driver.id).map(({ text }) =>
        text(translator(language)).replace(/\s/g, ' '),
      ),
    [Symbol.asyncDispose]: () => company.close(),
  };
}

test('a change is not on the phone yet, then on the phone, then seen, and a second one starts again', async () => {
  await using day = await startDay();
  const { phone, jobs, board, change, texts } = day;
  expect([await board(), await phone.news()]).toEqual([[], []]);

  await change(jobs[0], { scheduledDate: `${TODAY}T14:00` });
  expect(await board()).toEqual(['#1 changed: not-on-phone']);
  expect(texts()).toEqual(['Changed by dispatch: #1 Sample Roofing, 12 Oak St. Time: Mon, Mar 15, 2:00 PM']);
  expect(texts('es')).toEqual(['La oficina lo cambió: #1 Sample Roofing, 12 Oak St. Hora: lun, 15 mar, 2:00 p. m.']);
  await phone.sync();
  expect(await board()).toEqual(['#1 changed: on-phone']);
  await phone.see();
  expect(await board()).toEqual(['#1 changed: on-phone']);
  await phone.sync();
  expect([await board(), texts()]).toEqual([['#1 changed: seen'], []]);

  await change(jobs[0], { driverNotes: 'Gate {{code}}\n$t(x)' });
  expect(await board()).toEqual(['#1 changed: not-on-phone']);
  expect(texts()).toEqual(['Changed by dispatch: #1 Sample Roofing, 12 Oak St. Notes: Gate {{code}} $t(x)']);
});

test('a list that is lost on the way is not on the phone', async () => {
  await using day = await startDay();
  const { company, driver, phone, jobs, board, change } = day;
  await change(jobs[0], { driverNotes: 'Gate 1' });
  await phone.sync((path, request) => networkOf(company, driver)(path, request).then(() => Response.error()));
  expect(await board()).toEqual(['#1 changed: not-on-phone']);
});

test('a look at an older version vouches for no later one, whenever it arrives', async () => {
  await using day = await startDay();
  const { phone, jobs, board, change } = day;
  await change(jobs[0], { driverNotes: 'Gate 1' });
  await phone.sync();
  const onScreen = await phone.news();

  await change(jobs[0], { driverNotes: 'Gate 2' });
  await phone.sync();
  await phone.see(onScreen);
  await phone.sync();
  expect([await board(), await phone.news()]).toMatchObject([['#1 changed: on-phone'], [{ details: ['notes'] }]]);
});

test('an undone change is no news, unless it may have reached the driver', async () => {
  await using day = await startDay();
  const { company, admin, driver, phone, jobs, board, change, book, cancel } = day;
  const beto = await company.signIn('driver', 'Beto Backup');
  const betosPhone = await loadedPhone(company, beto);
  await change(jobs[0], { assignedDriverId: beto.id });
  expect(await board()).toEqual(expect.arrayContaining(['#1 taken: not-on-phone', '#1 new: not-on-phone']));
  await change(jobs[0], { assignedDriverId: driver.id });
  await cancel(await book());
  await Promise.all([phone.sync(), betosPhone.sync()]);
  expect([await board(), await phone.news(), await betosPhone.news()]).toEqual([[], [], []]);

  await change(jobs[0], { assignedDriverId: null });
  await phone.sync();
  await phone.see();
  await change(jobs[0], { assignedDriverId: driver.id });
  await phone.sync();
  expect([await board(), await phone.news()]).toMatchObject([['#1 new: on-phone'], [{ kind: 'new' }]]);

  const texted = await book();
  await admin.ok.post('/api/stop-news/texted', { driverId: driver.id });
  await cancel(texted);
  await phone.sync();
  expect(await board()).toContain(`#${texted.id} cancelled: on-phone`);
  expect(await phone.news()).toContainEqual(expect.objectContaining({ kind: 'cancelled' }));
});

test('a reordered day marks the stop that moved, not those that were numbered again', async () => {
  await using day = await startDay(4);
  const { admin, driver, phone, jobs, board, texts } = day;
  const { stops } = await admin.ok.get('/api/board');
  const moves = planMoves(stops, { jobIds: [jobs[0].id], driverId: driver.id, index: 2 }, TODAY);
  await admin.ok.post('/api/board/moves', { moves });
  expect(texts()).toEqual(['Changed by dispatch: #1 Sample Roofing, 12 Oak St. Order: now after #3 Sample Roofing']);
  await admin.ok.post('/api/board/moves', { moves: reverseMoves(moves) });
  expect(await board()).toEqual([]);

  await admin.ok.post('/api/board/moves', { moves });
  await phone.sync();
  expect((await phone.stops()).map(({ id, changes }) => [id, changes])).toEqual([
    [2, []],
    [3, []],
    [1, ['order']],
    [4, []],
  ]);
});

test("a stop that is cancelled, deleted or put off stays on the day's board with its state", async () => {
  await using day = await startDay(3);
  const { admin, phone, jobs, board, change, cancel } = day;
  const later = addDays(TODAY, 3);
  await cancel(jobs[0]);
  await admin.ok.post('/api/jobs/bulk-delete', { jobIds: [jobs[1].id] });
  await change(jobs[2], { scheduledDate: later });
  await phone.sync();
  await phone.see((await phone.news()).slice(0, 1));
  await phone.sync();

  expect((await board()).toSorted()).toEqual(['#1 cancelled: seen', '#2 cancelled: on-phone', '#3 changed: on-phone']);
  expect([await board(addDays(TODAY, 1)), await board(later)]).toEqual([[], ['#3 changed: on-phone']]);
});

test("the driver's own work, office notes and billing are no news, and a finished stop has none", async () => {
  await using day = await startDay(2);
  const { company, admin, driver, phone, jobs, board, change, book } = day;
  const onAccount = await book({ paymentMethod: 'bill-account' });
  const fee = await admin.ok.post('/api/fees', { name: 'Mattress', amount: 35 });
  await phone.sync();
  await phone.doJob(onAccount);
  await phone.sync();
  const changed = vi.spyOn(company.server.services.hooks.stop, 'changed');

  await phone.start(jobs[0]);
  await driver.ok.post(`/api/jobs/${jobs[0].id}/extras`, { feeId: fee.id, quantity: 2 });
  await change(jobs[1], { officeNotes: 'Slow to pay' });
  await change(onAccount, { jobPrice: 500 });
  await admin.ok.post(`/api/reconciliation/${onAccount.id}`, { billingMethod: 'paid' });
  await phone.sync();
  expect([await board(), await phone.news(), changed.mock.calls]).toEqual([[], [], []]);

  await change(jobs[1], { jobPrice: 500 });
  expect(changed.mock.calls).toEqual([[expect.anything(), driver.id, TODAY]]);
  changed.mockRestore();
});

test('an edit to a site, a customer or a dump is news for the stops that it changes', async () => {
  await using day = await startDay(2);
  const { admin, phone, jobs, change, book, texts } = day;
  const dump = await admin.ok.post('/api/dump-sites', { name: 'County', address: '1 Landfill Rd' });
  await change(await book(), { dropOffSiteId: dump.id });
  await phone.sync().then(() => phone.see());
  await phone.sync();

  await admin.ok.put(`/api/customers/${jobs[0].customerId}/sites/${jobs[0].siteId}`, {
    address: '12 Oak St',
    notes: 'Dog',
  });
  await admin.ok.put(`/api/customers/${jobs[1].customerId}`, { phone: '5125550199' });
  await admin.ok.put(`/api/dump-sites/${dump.id}`, { name: 'County', address: '2 Landfill Rd' });
  expect(texts().map((text) => text.split('. ').at(-1))).toEqual([
    'Site notes: Dog',
    'Contact: (512) 555-0199',
    'Drop-off: 2 Landfill Rd',
  ]);
});

test("a series' later visits arrive quietly, and a change to one of them does not", async () => {
  await using day = await startDay(0);
  const { phone, book, cancel, texts } = day;
  await book({ isRecurring: true, recurringFrequency: 'weekly' });
  await phone.sync();
  const stops = await phone.stops();
  expect(stops.length).toBeGreaterThan(3);
  expect([texts().length, stops.filter(({ news }) => news).length]).toEqual([1, 1]);

  await cancel(stops[2]);
  expect(texts().at(-1)).toBe(`Cancelled: #${stops[2].id} Sample Roofing, 12 Oak St. Mon, Mar 29`);
});

test('an import is news only for the stops that are due, and its undoing cancels them', async () => {
  await using day = await startDay(0);
  const { admin, phone, board, texts } = day;
  const rows = ['3/15/2027', '4/1/2027', '4/2/2027'].map((date) => `${date},Quay,Delivery,20,1 Elm,dan,Scheduled`);
  await importFile(admin, 'jobs', ['Date,Customer,Service,Size,Address,Driver,Status', ...rows].join('\n'));
  expect(texts()).toEqual(['New job: #1 Quay, 1 Elm. Drop-off, 20-yard; Mon, Mar 15']);
  await phone.sync();
  expect((await phone.stops()).map(({ news }) => news)).toEqual(['new', null, null]);

  const [{ id }] = await admin.ok.get('/api/imports');
  await admin.ok.post(`/api/imports/${id}/undo`);
  expect(await board()).toEqual(['#1 cancelled: not-on-phone']);
});

test('a payment ahead is news for the driver who was to collect', async () => {
  await using day = await startDay();
  const { admin, jobs, texts } = day;
  await admin.ok.patch('/api/settings', { invoicing: { enabled: true } });
  await admin.ok.post('/api/payments', {
    customerId: jobs[0].customerId,
    jobId: jobs[0].id,
    amount: 450,
    method: 'cash',
  });
  expect(texts()).toEqual(['Changed by dispatch: #1 Sample Roofing, 12 Oak St. Payment: nothing to collect']);
});

test('a second phone shows what is unseen, and neither vouches for it nor takes back a look', async () => {
  await using day = await startDay(2);
  const { company, driver, phone, jobs, board, change, cancel } = day;
  await change(jobs[0], { driverNotes: 'Gate 1' });
  await cancel(jobs[1]);
  const spare = await loadedPhone(company, driver);
  expect(await spare.news()).toMatchObject([{ details: ['notes'] }, { kind: 'cancelled' }]);
  expect(await board()).toEqual(['#1 changed: on-phone', '#2 cancelled: on-phone']);

  await phone.sync().then(() => phone.see());
  await phone.sync();
  await spare.sync();
  expect([await board(), await spare.news()]).toEqual([['#1 changed: seen', '#2 cancelled: seen'], []]);
});

test("on a shared phone, a look waits for its own driver and counts for nobody else's news", async () => {
  await using day = await startDay();
  const { company, phone, jobs, board, change } = day;
  await change(jobs[0], { driverNotes: 'Gate 1' });
  await phone.sync().then(() => phone.see());

  const next = await company.signIn('driver', 'Nora Next');
  await loadedPhone(company, next, phone.database);
  expect(await phone.sync(networkOf(company, next))).toEqual({ kind: 'signed-out' });
  expect(await board()).toEqual(['#1 changed: on-phone']);
  await phone.sync();
  expect(await board()).toEqual(['#1 changed: seen']);
});

test('after a restore the board takes back "seen", and the phone shows what went back', async () => {
  await using day = await startDay();
  const { admin, phone, jobs, board, change } = day;
  async function changeAndSee(driverNotes) {
    await change(jobs[0], { driverNotes });
    await phone.sync().then(() => phone.see());
    await phone.sync();
  }
  await changeAndSee('Gate 1');
  const { path } = await admin.ok.post('/api/backups');
  await changeAndSee('Gate 2');

  await restore(admin, { path });
  expect(await board()).toEqual([]);
  await phone.sync();
  expect(await phone.news()).toMatchObject([{ details: ['notes'], stop: { driverNotes: 'Gate 1' } }]);
});

test('a 1.0.0 app gets as far as "on the phone", from the first start after the upgrade', async () => {
  await using day = await startDay();
  const { company, driver, jobs, board, change } = day;
  for (const table of [toldStops, followedDrivers]) company.server.services.db.delete(table).run();
  await company.restart();
  expect(await board()).toEqual([]);

  await change(jobs[0], { driverNotes: 'Gate 1' });
  await driver.ok.get('/api/jobs/driver');
  await driver.ok.post('/api/phones/synced');
  expect(await board()).toEqual(['#1 changed: on-phone']);

  await driver.ok.get('/api/jobs/driver');
  await change(jobs[0], { driverNotes: 'Gate 2' });
  await day.admin.ok.post('/api/stop-news/texted', { driverId: driver.id });
  await driver.ok.post('/api/phones/synced');
  expect(await board()).toEqual(['#1 changed: not-on-phone']);
});

test('a fault in the news stops no write, and the next write makes up for it', async () => {
  await using day = await startDay();
  const { company, admin, jobs, board, change } = day;
  const sqlite = company.server.services.db.$client;
  sqlite.exec("create temp trigger fault before insert on told_stops begin select raise(abort, 'a slip'); end");
  expect(await change(jobs[0], { driverNotes: 'Gate 1' })).toMatchObject({ driverNotes: 'Gate 1' });

  sqlite.exec('drop trigger fault');
  await addCustomer(admin);
  expect(await board()).toEqual(['#1 changed: not-on-phone']);
});

test('a write that fails at its commit, as on a full disk, does not hide the next change', async () => {
  await using day = await startDay();
  const context = systemContext(day.company.server.services);
  function failAtCommit() {
    recordEvent(context, { entity: 'settings', entityId: null, kind: 'updated' });
    context.db.$client.exec("pragma defer_foreign_keys = on; insert into followed_drivers values (999, '')");
  }
  expect(() => inTransaction(context.db, failAtCommit)).toThrow('FOREIGN KEY');
  await day.change(day.jobs[0], { driverNotes: 'Gate 1' });
  expect(await day.board()).toEqual(['#1 changed: not-on-phone']);
});

test("a phone that stays away leaves its lost stops on today's board for a week, not for good", async () => {
  await using day = await startDay();
  const { company, jobs, board, cancel } = day;
  await cancel(jobs[0]);
  const marksAfter = (days) => {
    company.setClock(`${addDays(TODAY, days)}T16:00:00Z`);
    return board(addDays(TODAY, days));
  };
  expect([await marksAfter(3), await marksAfter(8)]).toEqual([['#1 cancelled: not-on-phone'], []]);
});

test('a driver who has no phone has no news', async () => {
  await using day = await startDay(0);
  const { company, admin, board, change, cancel } = day;
  const { id } = await company.signIn('driver', 'Pat Paper');
  const job = await bookJob(admin, { assignedDriverId: id, customerId: (await addCustomer(admin)).id });
  await change(job, { driverNotes: 'Gate 1' });
  await cancel(job);
  expect(await board()).toEqual([]);
});
