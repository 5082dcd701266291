import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { extraChange, newExtra } from '#driver/outbox/extras.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { fieldEvents, loadedPhone, networkOf, wifiSignInPage } from '#tests/support/outbox.ts';
import { addCustomer, bookJob, photoFile } from '#tests/support/records.ts';

const SCHEDULES = 150;

const noAnswer = () => Promise.reject(new TypeError('Failed to fetch'));

/** Each fault is given the real request to make, or not to make. */
const faults = {
  none: ({ send }) => send(),
  droppedRequest: noAnswer,
  droppedReply: ({ send }) => send().then(noAnswer),
  cutReply: ({ send }) => send().then(async (reply) => new Response((await reply.text()).slice(0, -1), reply)),
  duplicate: ({ send }) => Promise.all([send(), send()]).then(([first]) => first),
  // The phone gives up on it, and it arrives after later requests.
  straggler({ send, stragglers }) {
    stragglers.push(send);
    return noAnswer();
  },
  // A photo hangs while the driver works on, and then arrives. Anything else is only slow.
  hanging: ({ send, isPhoto, hang }) => (isPhoto ? hang().then(send) : send()),
  expiredSession: ({ sendSignedOut }) => sendSignedOut(),
  serverError: () =>
    Response.json({ code: 'internal_error', message: 'Failed' }, { status: 500, headers: { 'X-Data-Epoch': 'any' } }),
  errorAfterSaving: ({ send }) => send().then(() => new Response('Internal Server Error', { status: 500 })),
  wifiSignInPage,
  wifiSignInJson: () => Response.json({ captive: true }),
};

const fault = fc.constantFrom(...Object.keys(faults));
const schedule = fc.record({
  // Most writes meet a fault and most reads do not, or few rounds would get as far as sending.
  writes: fc.array(fault, { minLength: 4, maxLength: 18 }),
  reads: fc.array(fc.oneof({ weight: 4, arbitrary: fc.constant('none') }, fault), { maxLength: 10 }),
  syncsAfterAction: fc.array(fc.boolean(), { minLength: 9, maxLength: 9 }),
});

test(`nothing is lost or doubled in ${SCHEDULES} schedules of network faults`, { timeout: 900_000 }, async () => {
  await using company = await startTestCompany();
  const driver = await company.signIn('driver');
  const booking = { customerId: (await addCustomer(company.admin)).id, assignedDriverId: driver.id };
  const fee = await company.admin.ok.post('/api/fees', { name: 'Mattress', amount: 35 });
  const metByWrites = new Set();

  async function run({ writes, reads, syncsAfterAction }) {
    const [pickup, blocked] = [await bookJob(company.admin, booking), await bookJob(company.admin, booking)];
    const phone = await loadedPhone(company, driver);
    const planned = { writes: [...writes], reads: [...reads] };
    const stragglers = [];
    const signalReturns = Promise.withResolvers<void>();
    const photoHangs = Promise.withResolvers<void>();
    function hang() {
      photoHangs.resolve();
      return signalReturns.promise;
    }

    async function network(path, request) {
      const isWork = path.startsWith('/api/jobs/') && request.method !== 'GET';
      const name = planned[isWork ? 'writes' : 'reads'].shift() ?? 'none';
      if (isWork) metByWrites.add(name);
      const send = () => networkOf(company, driver)(path, request);
      const sendSignedOut = () => networkOf(company, company.anonymous())(path, request);
      return faults[name]({ send, sendSignedOut, stragglers, hang, isPhoto: path.endsWith('/upload-photo') });
    }

    const extra = newExtra(pickup, fee, 2).fields;
    const times = [];
    const actions = [
      () => phone.start(pickup),
      () => phone.photo(blocked, 'dry-run'),
      () => phone.photo(pickup, 'dump-site', photoFile(1).bytes),
      () => phone.report(blocked, 'dry-run', { reason: 'blocked' }),
      () => phone.photo(pickup, 'arrival', photoFile(2).bytes),
      () => phone.report(pickup, 'remove-photo', { step: 'arrival', takenAt: times[4] }),
      () => phone.complete(pickup),
      () => phone.report(pickup, 'extra', extra),
      () => phone.report(pickup, 'change-extra', extraChange(extra.uuid, 5).fields),
      () => phone.report(pickup, 'change-extra', extraChange(extra.uuid, 3).fields),
    ];
    for (const [index, act] of actions.entries()) {
      times.push(await act());
      if (!syncsAfterAction[index]) continue;
      await phone.round(network);
      await Promise.race([phone.photosIdle(), photoHangs.promise]);
    }
    if (planned.writes.length === 0 && planned.reads.length === 0) {
      await phone.round(network);
      expect((await company.admin.ok.get(`/api/jobs/${pickup.id}`)).status).toBe('completed');
    }
    signalReturns.resolve();
    await phone.photosIdle();
    for (let round = 0; round <= writes.length + reads.length + 2 && (await phone.unsent()).length > 0; round += 1) {
      await phone.sync(network);
    }
    for (const send of stragglers) await send();
    await phone.sync();

    expect(await phone.unsent()).toEqual([]);
    expect((await phone.stops()).map(({ status, photos }) => [status, photos.length])).toEqual([
      ['completed', 1],
      ['cancelled', 1],
    ]);
    // The photo that was removed may have arrived first.
    expect(fieldEvents(company, pickup).join()).toMatch(/^started(,photo-added){1,2},completed$/);
    expect(fieldEvents(company, blocked)).toEqual(['photo-added', 'dry-run']);
    const jobs = await company.admin.ok.get('/api/jobs');
    expect(jobs.toSorted((first, second) => first.id - second.id)).toMatchObject([
      { startTime: times[0], completionTime: times[6], weightLbs: 4260, photoCount: 1, extras: [{ quantity: 3 }] },
      { cancelledTime: times[3], outcome: 'dry-run', photoCount: 1 },
      { followUpOfJobId: blocked.id },
    ]);
    await company.admin.ok.post('/api/jobs/bulk-delete', { jobIds: jobs.map((job) => job.id) });
  }

  await fc.assert(fc.asyncProperty(schedule, run), { seed: 4870, numRuns: SCHEDULES, endOnFailure: true });
  expect(metByWrites).toEqual(new Set(Object.keys(faults)));
  expect(await company.admin.ok.get('/api/conflicts')).toEqual([]);
});
