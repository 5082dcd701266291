// The driver app's own outbox, run in Node against a test company.
import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { AS_DRIVER_HEADER } from '#shared/rules/dispatch/field-actions.ts';
import { HOUR_MS, MINUTE_MS } from '#shared/values/durations.ts';
import { openPhoneDatabase } from '#driver/outbox/database.ts';
import { markNewsSeen, readDay } from '#driver/outbox/day.ts';
import { addEntry, listEntries } from '#driver/outbox/entries.ts';
import { newEntry, newEntryAbout } from '#driver/outbox/new-entry.ts';
import { newsWithoutCard } from '#driver/outbox/news.ts';
import { createPhotoLanes } from '#driver/outbox/photo-lanes.ts';
import { isUnsent } from '#driver/outbox/records.ts';
import { makeRescueFile } from '#driver/outbox/rescue-file.ts';
import { listStops } from '#driver/outbox/stops.ts';
import { sync } from '#driver/outbox/sync.ts';
import { sendRescueFile } from '#office/features/dispatch/phones/send-rescue-file.ts';
import { startTestCompany } from './company.ts';
import { bookJob, photoFile } from './records.ts';

/** What a browser would send: the request, with that person's cookie. */
export function networkOf(company, person) {
  return (path, request) => {
    const headers = new Headers(request.headers);
    headers.set('Cookie', person.cookie());
    return fetch(company.url + path, { ...request, headers });
  };
}

const asPhone = (network) => (path, request) => {
  request.headers.set(AS_DRIVER_HEADER, '1');
  return network(path, request);
};

/** A phone that has loaded the driver's day. Its clock starts ten hours ago and moves a minute with each action. */
export async function loadedPhone(company, person, database = openPhoneDatabase(randomUUID())) {
  const driver = { id: person.id, name: person.name, username: person.username };
  let clockMs = Date.now() - 10 * HOUR_MS;

  async function record(job, kind, fieldsAt, photo?) {
    const occurredAt = new Date((clockMs += MINUTE_MS)).toISOString();
    const { epoch } = await readDay(database, driver);
    await addEntry(database, newEntry({ driver, epoch, job }, kind, { occurredAt, ...fieldsAt(occurredAt) }), photo);
    return occurredAt;
  }

  const laneEnds = [];
  const photos = createPhotoLanes((end) => laneEnds.push(end));

  const phone = {
    database,
    photosIdle: photos.whenIdle,
    /** Leaves its photos on their way. */
    round: (network = networkOf(company, person)) => sync({ database, network: asPhone(network), driver }, photos),
    /** As the app goes on: photos that have arrived are followed by another round. */
    async sync(network?) {
      const result = await phone.round(network).finally(photos.whenIdle);
      const ends = laneEnds.splice(0);
      const failure = [result, ...ends.map((end) => end.result)].find(({ kind }) => kind !== 'synced');
      return failure ?? (ends.some(({ hasSent }) => hasSent) ? phone.sync(network) : result);
    },
    async news() {
      const onCards = (await phone.stops()).flatMap(({ unseen }) => unseen ?? []);
      return [...onCards, ...newsWithoutCard(await readDay(database, driver))];
    },
    see: async (news?) => markNewsSeen(database, driver.id, news ?? (await phone.news())),
    unsent: async () => (await listEntries(database, driver)).filter(isUnsent),
    stops: async () => listStops(await readDay(database, driver), await listEntries(database, driver)),

    start: (job) => record(job, 'start', (startTime) => ({ status: 'in-progress', startTime })),
    photo: (job, step, bytes = photoFile().bytes) =>
      record(job, 'photo', () => ({ step }), {
        bytes: new Uint8Array(bytes).buffer,
        type: 'image/jpeg',
        thumbnail: null,
      }),
    complete: (job, fields = { weightLbs: '4260' }) =>
      record(job, 'complete', (completionTime) => ({ completionTime, ...fields })),
    report: (job, kind, fields) => record(job, kind, () => fields),
    /** Work that is not about a job. */
    async reportAbout(subject, kind, fields, photo?) {
      const occurredAt = new Date((clockMs += MINUTE_MS)).toISOString();
      const { epoch } = await readDay(database, driver);
      await addEntry(database, newEntryAbout({ driver, epoch, subject }, kind, { occurredAt, ...fields }), photo);
      return occurredAt;
    },

    async doJob(job) {
      return {
        startTime: await phone.start(job),
        photoTime: await phone.photo(job, 'dump-site'),
        completionTime: await phone.complete(job),
      };
    },
  };
  await phone.sync();
  return phone;
}

/** A company whose one driver has these jobs on a phone. */
export async function startDay(jobCount = 1) {
  const company = await startTestCompany();
  const driver = await company.signIn('driver');
  const jobs = [];
  while (jobs.length < jobCount) jobs.push(await bookJob(company.admin, { assignedDriverId: driver.id }));
  const phone = await loadedPhone(company, driver);
  const show = (job) => company.admin.ok.get(`/api/jobs/${job.id}`);
  return { company, driver, phone, jobs, show, [Symbol.asyncDispose]: () => company.close() };
}

/** The kinds of what drivers did to a job, straight from the event log, in the order in which they did it. */
export function fieldEvents(company, job) {
  const query = `select kind from events where entity = 'job' and entity_id = ?
    and kind in ('started', 'photo-added', 'completed', 'dry-run') order by occurred_at, id`;
  return company.server.services.db.$client.prepare(query).pluck().all(job.id);
}

export const wifiSignInPage = () => new Response('<h1>Guest Wi-Fi</h1>', { headers: { 'Content-Type': 'text/html' } });

export const rescue = async (company, phone, network = networkOf(company, company.admin)) =>
  sendRescueFile(network, await makeRescueFile(phone.database));
