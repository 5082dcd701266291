// Ten hours of a driver's day, minute by minute with no waiting: the phone's own sync, through TLS, as a browser sends it.
import { once } from 'node:events';
import { connect } from 'node:http2';
import { Agent, request as httpsRequest } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { brotliDecompressSync } from 'node:zlib';
import { HEARTBEAT_MS, IDLE_SYNC_MS, phoneSignals } from '#shared/rules/dispatch/phone-pace.ts';
import { DAY_MS, MINUTE_MS } from '#shared/values/durations.ts';
import { dayChanges } from '#server/features/dispatch/stop-news/index.ts';
import { startTestCompany } from './company.ts';
import { loadedPhone } from './outbox.ts';
import { addCustomer, addPhoto, bookJob, photoFile } from './records.ts';
import { pairedDevice, startTlsProxy } from './tls-proxy.ts';

const MINUTES = 600;
const STOPS = 10;
const STEPS = ['arrival', 'before-pickup', 'dump-site', 'scale-ticket'];
const GPS = '30.2671534,-97.7430608';

/** HTTP/1.1 compresses no header, so these are most of an idle request. */
const chromesHeaders = (origin) => ({
  'sec-ch-ua': '"Chromium";v="140", "Not=A?Brand";v="24", "Google Chrome";v="140"',
  'sec-ch-ua-mobile': '?1',
  'sec-ch-ua-platform': '"Android"',
  'user-agent':
    'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36',
  accept: '*/*',
  'accept-encoding': 'gzip, deflate, br, zstd',
  'cache-control': 'no-cache',
  pragma: 'no-cache',
  'sec-fetch-site': 'same-origin',
  'sec-fetch-mode': 'cors',
  'sec-fetch-dest': 'empty',
  referer: `${origin}/mobile`,
});

/** Each pause costs a new connection, and the stream has one of its own. */
function overHttp1({ url, port, ca }) {
  const agent = new Agent({ keepAlive: true });
  async function send({ method, path, headers, bytes, isStream }) {
    const options = { host: '127.0.0.1', port, ca, method, path, agent: !isStream && agent };
    const sent = httpsRequest({ ...options, headers: { host: new URL(url).host, ...headers } });
    const [response] = await once(sent.end(bytes), 'response');
    sent.on('error', () => undefined);
    return response;
  }
  return { send, pause: () => agent.destroy(), hangUp: () => agent.destroy() };
}

/** All calls share the stream's connection, which so outlasts a pause. */
function overHttp2({ url, port, ca }) {
  let session;
  async function send({ method, path, headers, bytes }) {
    session ??= connect(`https://127.0.0.1:${port}`, { ca });
    const sent = session.request({ ':method': method, ':path': path, ':authority': new URL(url).host, ...headers });
    if (bytes.length > 0 || !sent.writableEnded) sent.end(bytes);
    const [{ ':status': statusCode, ...replyHeaders }] = await once(sent, 'response');
    return Object.assign(sent, { statusCode, headers: Object.fromEntries(Object.entries(replyHeaders)) });
  }
  function hangUp() {
    session?.destroy();
    session = undefined;
  }
  return { send, pause: () => undefined, hangUp };
}

/** A browser on the public address. */
export function browserAt(proxy, cookie, http2 = false) {
  const { url } = proxy;
  const { send, pause, hangUp } = http2 ? overHttp2(proxy) : overHttp1(proxy);

  async function open(path, { method = 'GET', headers, body }: RequestInit = {}, isStream = false) {
    const encoded = new Request(url, { method: 'POST', headers, body });
    const bytes = Buffer.from(await encoded.arrayBuffer());
    const all = { cookie, ...chromesHeaders(url), ...Object.fromEntries(encoded.headers) };
    return send({ method, path, headers: all, bytes, isStream });
  }

  async function network(path, request?) {
    const response = await open(path, request);
    const bytes = await buffer(response);
    const body = response.headers['content-encoding'] === 'br' ? brotliDecompressSync(bytes) : bytes;
    return new Response(body.length > 0 ? body : null, { status: response.statusCode, headers: response.headers });
  }

  async function listen() {
    const stream = await open('/api/phones/events', {}, true);
    await once(stream, 'data');
    return stream.on('error', () => undefined);
  }

  return { network, listen, pause, hangUp };
}

async function bookStop(company, driver, number, fields = {}) {
  const customer = await addCustomer(company.admin, { name: `Sample Builders ${number}` });
  return bookJob(company.admin, {
    customerId: customer.id,
    assignedDriverId: driver.id,
    scheduledDate: company.today(),
    serviceAddress: `${100 + number * 37} Quarry Rd, Austin, TX 78701`,
    driverNotes: `Gate code ${1000 + number * 13}. Leave the box on the left of the drive.`,
    jobPrice: 450,
    ...fields,
  });
}

async function addHistory(company, driver, count) {
  for (let number = 0; number < count; number++) {
    const job = await bookStop(company, driver, 100 + number);
    for (const step of STEPS) await addPhoto(driver, job, { step });
    const completionTime = new Date(company.clock().getTime() - (1 + (number % 6)) * DAY_MS).toISOString();
    await driver.ok.post(`/api/jobs/${job.id}/complete`, {
      weightLbs: 4000 + number,
      completionTime,
      gpsLocation: GPS,
    });
  }
}

/** What one round of a 1.0.0 app cost. Its server compressed nothing. */
async function releasedRound({ network }, proxy) {
  const headers = { 'accept-encoding': 'identity' };
  const before = proxy.bytes();
  for (const path of ['phones/briefing', 'jobs/driver', 'phones/briefing']) await network(`/api/${path}`, { headers });
  await network('/api/phones/synced', { method: 'POST', headers });
  return proxy.bytes() - before;
}

/**
 * Ten stops with four tiny photos each, twelve changes from the desk, and a stream that is lost every half hour.
 * The bytes are those of TLS, without the headers of TCP and IP.
 */
export async function driveADay({ historyJobs, officeWrites, http2 = false }) {
  await using company = await startTestCompany();
  await using proxy = await startTlsProxy(company, { http2 });
  const { admin } = company;
  const [driver, colleague] = [await company.signIn('driver'), await company.signIn('driver', 'Beto Backup')];
  await addHistory(company, driver, historyJobs);
  const phone = await loadedPhone(company, driver);
  await loadedPhone(company, colleague);
  const colleaguesJob = await bookStop(company, colleague, 99);
  const jobs = [];
  while (jobs.length < STOPS) jobs.push(await bookStop(company, driver, jobs.length));
  const browser = browserAt(proxy, (await pairedDevice(company, proxy, driver)).cookie(), http2);

  let isWoken = false;
  const changes = dayChanges(company.server.services.db);
  let photoBytes = 0;
  async function network(path, request) {
    const before = proxy.bytes();
    const reply = await browser.network(path, request);
    if (path.endsWith('/upload-photo')) photoBytes += proxy.bytes() - before;
    return reply;
  }
  const start = { bytes: proxy.bytes(), requests: proxy.requests.length };
  let [stream, lastRoundAt, actions, writes] = [undefined, 0, 0, 0];

  async function sync(minute) {
    lastRoundAt = minute;
    const { kind } = await phone.sync(network);
    if (kind !== 'synced') throw new Error(`The sync of minute ${minute} ended with ${kind}.`);
  }

  function workAt(minute) {
    const job = jobs[Math.floor(minute / 60)];
    const work = {
      5: () => phone.start(job),
      ...Object.fromEntries(
        STEPS.map((step, index) => [15 + index * 7, () => phone.photo(job, step, photoFile().bytes)]),
      ),
      45: () => phone.complete(job, { weightLbs: '4260', gpsLocation: GPS }),
    };
    return work[minute % 60];
  }

  for (let minute = 0; minute < MINUTES; minute++) {
    // An idle connection is closed after 75 seconds.
    if (minute - lastRoundAt > 1) browser.pause();
    if (minute % 30 === 0) {
      stream?.destroy();
      if (http2) browser.hangUp();
      while (changes.listenerCount(String(driver.id)) > 0) await setImmediate();
      await sync(minute);
      stream = (await browser.listen()).on(
        'data',
        (chunk) => (isWoken ||= String(chunk).includes(phoneSignals.changed)),
      );
      isWoken = true;
    }
    if (minute % 60 === 0)
      await browser.network('/mobile/service-worker.js', {
        headers: { 'if-none-match': '*', 'cache-control': 'max-age=0' },
      });
    for (; writes < ((minute + 1) * officeWrites) / MINUTES; writes++) {
      await admin.ok.put(`/api/jobs/${colleaguesJob.id}`, { driverNotes: `Call ${writes}` });
    }
    if (minute % 48 === 2 && minute < 576) {
      await Promise.all([
        once(stream, 'data'),
        admin.ok.put(`/api/jobs/${jobs.at(-1).id}`, { driverNotes: `Gate ${minute}` }),
      ]);
    }

    const work = workAt(minute);
    if (work) {
      actions += 1;
      // The app asks whenever it comes back into view: from the camera, or from a pocket.
      await sync(minute);
      await phone.see();
      await work();
      await sync(minute);
    }
    const isDue = isWoken || (minute - lastRoundAt) * MINUTE_MS >= IDLE_SYNC_MS.live;
    isWoken = false;
    if (isDue) await sync(minute);
  }

  // A signal of a change is as long as a heartbeat, to a byte, and need not be waited for.
  for (let beat = 0; beat < (MINUTES * MINUTE_MS) / HEARTBEAT_MS; beat++) {
    const heard = once(stream, 'data');
    changes.emit(String(driver.id));
    await heard;
  }
  const bytes = proxy.bytes() - start.bytes - photoBytes;
  const requests = proxy.requests.slice(start.requests);

  await sync(MINUTES);
  const beforeIdle = proxy.bytes();
  await sync(MINUTES);
  const idleBytes = proxy.bytes() - beforeIdle;
  // It synced after each action and each write at any desk, and in each minute that had neither.
  const releasedBytes = (await releasedRound(browser, proxy)) * (Math.max(MINUTES, officeWrites) + actions);
  browser.hangUp();
  const left = (await phone.stops()).filter(({ status, hasUnsentWork }) => status !== 'completed' || hasUnsentWork);
  return { bytes, photoBytes, requests: requests.length, idleBytes, releasedBytes, stopsLeft: left.length };
}
