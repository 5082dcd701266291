import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { openPhoneDatabase } from '#driver/outbox/database.ts';
import { loadRescueFile, makeRescueFile } from '#driver/outbox/rescue-file.ts';
import { backUpInPlace } from '#tests/support/backups.ts';
import { fieldEvents, loadedPhone, networkOf, rescue, startDay, wifiSignInPage } from '#tests/support/outbox.ts';

const subjectOf = (id = randomUUID()) => ({ type: 'yard-count', id, label: '1 box' });

// No uuid, so that only the outbox's key keeps it from counting twice.
const count = (phone, numbers, subject = subjectOf()) => phone.reportAbout(subject, 'yard-count', { numbers });

const arrived = (company) =>
  company.server.services.db.$client.prepare('select numbers ->> 0 from yard_counts order by id').pluck().all();

/** The person's network, on which a request that holds this text gets no answer. */
const failingOn = (company, person, text) => (path, request) =>
  `${path} ${request.body}`.includes(text)
    ? Promise.resolve(wifiSignInPage())
    : networkOf(company, person)(path, request);

test('a subject that is stuck or refused keeps its own order, and holds up neither a job nor another subject', async () => {
  await using day = await startDay();
  const { company, driver, phone, jobs } = day;
  const subject = subjectOf();
  await count(phone, 'STUCK', subject);
  await count(phone, 'BEHIND', subject);
  await count(phone, '--');
  await count(phone, 'FREE');
  await phone.doJob(jobs[0]);

  const posts = [];
  await phone.sync((path, request) => {
    if (request.method !== 'GET') posts.push(path);
    return failingOn(company, driver, 'STUCK')(path, request);
  });
  expect(posts.slice(0, 2)).toEqual(['status', 'complete'].map((end) => `/api/jobs/${jobs[0].uuid}/${end}`));
  expect([arrived(company), fieldEvents(company, jobs[0])]).toEqual([
    ['FREE'],
    ['started', 'photo-added', 'completed'],
  ]);

  await phone.sync();
  expect(arrived(company)).toEqual(['FREE', 'STUCK', 'BEHIND']);
  const [parked, ...others] = await phone.unsent();
  expect([parked, others]).toMatchObject([{ state: 'parked', problem: 'Enter the number of at least one box.' }, []]);
  expect(parked).not.toHaveProperty('jobUuid');
});

test("work on a load waits for the job that hauled it, on the phone and in the office's loader", async () => {
  await using day = await startDay();
  const { company, driver, phone, jobs } = day;
  await phone.complete(jobs[0]);
  await count(phone, 'AFTER', { type: 'load', id: jobs[0].uuid, label: 'A load' });

  await phone.sync(failingOn(company, driver, '/complete'));
  await rescue(company, phone, failingOn(company, company.admin, '/complete'));
  expect(arrived(company)).toEqual([]);
  await phone.sync();
  expect(arrived(company)).toEqual(['AFTER']);
});

test('it counts once through a lost reply, a rescue file in the office and in another app, and a restore', async () => {
  await using day = await startDay(0);
  const { company, driver, phone } = day;
  const restore = await backUpInPlace(company);
  await count(phone, '20-07');
  await phone.sync(async (path, request) => {
    const reply = await networkOf(company, driver)(path, request);
    return path === '/api/yard-counts' ? wifiSignInPage() : reply;
  });
  expect(await rescue(company, phone)).toMatchObject({ total: 1, loadedCount: 1, conflictCount: 0, refusals: [] });

  const database = openPhoneDatabase(randomUUID());
  expect(await loadRescueFile(database, await makeRescueFile(phone.database))).toEqual({});
  const other = await loadedPhone(company, driver, database);
  await phone.sync();
  expect([arrived(company), await phone.unsent(), await other.unsent()]).toEqual([['20-07'], [], []]);

  await restore();
  expect(arrived(company)).toEqual([]);
  await Promise.all([phone.sync(), other.sync()]);
  expect(await company.admin.ok.get('/api/yard-counts')).toMatchObject([{ countedBy: driver.name }]);
});

test("it is not sent as the next driver's when the session changes under it", async () => {
  await using day = await startDay(0);
  const { company, driver, phone } = day;
  const next = await company.signIn('driver', 'Nora Next');
  await count(phone, '20-07');
  const result = await phone.sync((path, request) =>
    networkOf(company, request.method === 'GET' ? driver : next)(path, request),
  );
  expect([result.kind, arrived(company), await phone.unsent()]).toMatchObject([
    'signed-out',
    [],
    [{ state: 'waiting' }],
  ]);
});

test('a rescue file whose work names no subject is turned away whole', async () => {
  await using day = await startDay(0);
  await count(day.phone, '20-07');
  const content = JSON.parse(await (await makeRescueFile(day.phone.database)).text());
  delete content.actions[0].subject;
  expect(await loadRescueFile(openPhoneDatabase(randomUUID()), new Blob([JSON.stringify(content)]))).toBeUndefined();
});
