// Phones report in any order, and desks correct, reopen and delete. Each box must end where its latest move put it.
import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { hauldesk } from '#tests/support/command.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const BOXES = 4;
const types = ['drop-off', 'drop-off', 'pickup', 'pickup', 'exchange', 'relocate', 'dump-and-return', 'live-load'];
const addresses = ['12 Oak St', '7 Elm St', '3 Ash St'];
const spellings = [(run, box) => `${run}-0${box}`, (run, box) => `${run}0${box}`, (run, box) => `#${run} ${box}`];

const phoneSteps = ['work', 'work', 'work', 'work', 'send', 'send', 'send', 'send', 'send', 'retry', 'dump', 'dump'];
const deskSteps = ['settle', 'correct', 'edit', 'reopen', 'remove', 'hand', 'takeBack', 'list', 'renumber'];
const anyBox = fc.option(fc.nat(BOXES - 1), { freq: 6 });
const anyStep = fc.record({
  kind: fc.constantFrom(...phoneSteps, ...deskSteps),
  type: fc.constantFrom(...types),
  site: fc.nat(addresses.length - 1),
  // Few instants, so that moves often tie.
  at: fc.integer({ min: 10, max: 14 }).map((day) => `2027-03-${day}T15:00:00.000Z`),
  left: anyBox,
  taken: anyBox,
  isLoaded: fc.boolean(),
  isOdd: fc.boolean(),
  pick: fc.nat(59),
});

/** The oracle. Where a job leaves a box, or undefined if it did not touch it. A site is its index. */
function placeByJob({ type, site, destination, left, taken, isLoaded }, box) {
  const yard = isLoaded ? 'loaded' : 'yard';
  const only = taken ?? left;
  if (type === 'relocate') return box === only ? (destination ?? site) : undefined;
  if (type === 'live-load') return box === only ? yard : undefined;
  if (box === left && type !== 'pickup') return site;
  if (box !== taken || type === 'drop-off') return undefined;
  if (type === 'dump-and-return') return left === null ? site : 'yard';
  return yard;
}

/** The latest move wins. At one instant: a job's taken box, its left box, then hand moves. */
function expectedPlace({ jobs, handMoves, siteIds }, box) {
  const rank = (place) => ['yard', 'loaded', 'site', 'repair', 'retired'].indexOf(place >= 0 ? 'site' : place);
  const byJobs = jobs
    .filter((job) => job.at && !job.isDeleted && placeByJob(job, box) !== undefined)
    .map((job) => {
      const place = placeByJob(job, box);
      const turn = job.taken === box && job.type !== 'drop-off' ? 0 : 1;
      const order = [Date.parse(job.at), turn, rank(place), job.id];
      return { order, place: place === 'loaded' && job.isDumped ? 'yard' : place };
    });
  const byHand = handMoves
    .filter((move) => move.box === box)
    .map(({ at, place }) => ({ order: [Date.parse(at), 2, rank(place), siteIds[place] ?? 0], place }));
  const compare = (first, second) => first.order.map((part, index) => part - second.order[index]).find(Boolean) ?? 0;
  return [...byJobs, ...byHand].sort(compare).at(-1)?.place ?? 'yard';
}

let company;
let drivers;
beforeAll(async () => {
  company = await startTestCompany({ now: '2027-03-20T18:00:00Z' });
  company.server.services.db.$client.pragma('synchronous = off');
  drivers = [];
  for (const name of ['Dan Driver', 'Beto Backup', 'Cy Third']) drivers.push(await company.signIn('driver', name));
});
afterAll(() => company.close());

let runs = 100;

async function startStory() {
  const run = runs++;
  const { admin } = company;
  const customer = await addCustomer(admin, { name: `Customer ${run}`, phone: `555${String(run).padStart(7, '0')}` });
  const siteIds = [];
  for (const address of addresses) {
    siteIds.push((await admin.ok.post(`/api/customers/${customer.id}/sites`, { address })).id);
  }
  const story = { jobs: [], handMoves: [], siteIds, boxIds: new Map(), unsent: [], sent: [], waiting: [] };
  const among = (list, { pick }) => list[pick % list.length];
  const takeFrom = (list, { pick }) => list.splice(pick % list.length, 1)[0];
  const put = (job, changes) => admin.ok.put(`/api/jobs/${job.id}`, changes);
  const liveJobs = () => story.jobs.filter((job) => !job.isDeleted);
  // What becomes of a dump when its job is done over is the yard dumps' own business.
  const undumpedJobs = () => liveJobs().filter((job) => !job.isDumped);
  function numbersOf({ left, taken, pick }) {
    const spell = (box, turn) => (box === null ? '' : spellings[turn % spellings.length](run, box));
    return { containerLeft: spell(left, pick), containerTaken: spell(taken, pick + 1) };
  }
  function record(driver, job, step) {
    const { at, left, taken, isLoaded } = step;
    const body = { ...numbersOf(step), loadedInYard: isLoaded, occurredAt: at };
    const headers = { 'Idempotency-Key': randomUUID() };
    const post = () => driver.post(`/api/jobs/${job.uuid}/complete`, body, headers);
    story.unsent.push({ job, post, says: { at, left, taken, isLoaded } });
  }
  async function listBox(box) {
    if (story.boxIds.has(box)) return;
    const { id } = await admin.ok.post('/api/containers', { number: spellings[0](run, box), size: '20-yard' });
    story.boxIds.set(box, id);
  }

  const steps = {
    async work(step) {
      const { type, site, pick } = step;
      const [driver, rival] = [drivers[pick % 3], drivers[(pick + 1) % 3]];
      const hasRival = pick % 4 === 0;
      const destination = type === 'relocate' ? (site + 1) % addresses.length : undefined;
      const { id, uuid } = await bookJob(admin, {
        type,
        customerId: customer.id,
        serviceAddress: addresses[site],
        dropOffAddress: addresses[destination],
        assignedDriverId: (hasRival ? rival : driver).id,
      });
      const job = { id, uuid, type, site, destination, at: null, left: null, taken: null };
      story.jobs.push(job);
      record(driver, job, step);
      if (!hasRival) return;
      await put(job, { assignedDriverId: driver.id });
      record(rival, job, { ...step, left: step.taken, taken: step.left });
    },
    async send(step) {
      const report = takeFrom(story.unsent, step);
      if (!report) return;
      const { status, body } = await report.post();
      expect([200, 202]).toContain(status);
      story.sent.push(report);
      if (status === 200) Object.assign(report.job, report.says);
      else story.waiting.push({ ...report, conflictId: body.conflictId });
    },
    retry: (step) => among(story.sent, step)?.post(),
    async settle(step) {
      const late = takeFrom(story.waiting, step);
      if (!late) return;
      const isAccepted = step.pick % 3 > 0 && !late.job.isDumped;
      await admin.ok.post(`/api/conflicts/${late.conflictId}/${isAccepted ? 'accept' : 'dismiss'}`, {});
      if (isAccepted) Object.assign(late.job, late.says, { isDeleted: false });
    },
    async correct(step) {
      const job = among(liveJobs(), step);
      if (job) await put(Object.assign(job, { left: step.left, taken: step.taken }), numbersOf(step));
    },
    async edit(step) {
      const { type, site, at, isOdd } = step;
      const job = among(undumpedJobs(), step);
      if (!job) return;
      if (isOdd && job.at) return put(Object.assign(job, { at }), { completionTime: at });
      if (job.type === 'relocate' || type === 'relocate') return;
      await put(Object.assign(job, { type, site }), { type, dumpsterSize: '20-yard', siteId: siteIds[site] });
    },
    async reopen(step) {
      const finished = undumpedJobs().filter((job) => job.at ?? job.wasReopened);
      const job = among(finished, step);
      if (!job) return;
      if (job.at) return put(Object.assign(job, { at: null, wasReopened: true }), { status: 'scheduled' });
      // A report that came after this would only fill the blanks, which the oracle does not model.
      if (story.unsent.some((report) => report.job === job)) return;
      await put(Object.assign(job, { at: step.at }), { status: 'completed', completionTime: step.at });
    },
    async remove(step) {
      const job = among(liveJobs(), step);
      if (!job) return;
      job.isDeleted = true;
      await admin.ok.post('/api/jobs/bulk-delete', { jobIds: [job.id] });
    },
    async hand({ left: box, site, at, pick }) {
      if (!story.boxIds.has(box)) return;
      const place = ['yard', 'repair', 'retired', site][pick % 4];
      const path = `/api/containers/${story.boxIds.get(box)}/moves`;
      const note = randomUUID();
      await admin.ok.post(path, { at, note, status: place >= 0 ? 'on-site' : place, siteId: siteIds[place] });
      const { id } = (await admin.ok.get(path)).find((move) => move.note === note);
      story.handMoves.push({ box, at, place, path: `${path}/${id}` });
    },
    async takeBack(step) {
      const move = takeFrom(story.handMoves, step);
      if (move) await admin.ok.delete(move.path);
    },
    list: ({ pick }) => listBox(pick % BOXES),
    async renumber({ left: box, pick }) {
      const id = story.boxIds.get(box);
      if (id) await admin.ok.patch(`/api/containers/${id}`, { number: `N${run}-${box}-${pick}` });
    },
    async dump(step) {
      const isWaiting = (job) => job.at && job.isLoaded && ['pickup', 'exchange', 'live-load'].includes(job.type);
      const job = among(undumpedJobs().filter(isWaiting), step);
      if (!job) return;
      job.isDumped = true;
      await admin.ok.post(`/api/yard-dumps/${job.uuid}/dump`, { weight: 2, occurredAt: step.at });
    },
  };

  async function compare() {
    for (const [box, id] of story.boxIds) {
      const { status, siteId } = await admin.ok.get(`/api/containers/${id}`);
      expect(siteId ? siteIds.indexOf(siteId) : status, `box ${box}`).toBe(expectedPlace(story, box));
    }
  }
  return { story, steps, listBox, compare };
}

test.for(modelSeeds(12))('boxes end where their latest moves put them, seed %i', async (seed) => {
  const { story, steps, listBox, compare } = await startStory();
  await listBox(0);
  await listBox(1);
  for (const [index, step] of (await fc.sample(anyStep, { seed, numRuns: 48, unbiased: true })).entries()) {
    await steps[step.kind](step);
    if (index % 6 === 0) await compare();
  }
  while (story.unsent.length > 0) await steps.send({ pick: seed });
  for (let box = 0; box < BOXES; box++) await listBox(box);
  await compare();

  // Each of the story's surprises has a cure that ends it, and leaves none without one.
  const ids = new Set(story.boxIds.values());
  const surprises = async () =>
    (await company.admin.ok.get('/api/container-surprises')).filter(({ containerId }) => ids.has(containerId));
  for (let cured = 0, [next] = await surprises(); next; [next] = await surprises()) {
    expect(cured++, JSON.stringify(next)).toBeLessThan(40);
    await company.admin.ok.post('/api/container-surprises/cure', { key: next.key });
  }
});

test('`hauldesk check` agrees with all of them', async () => {
  const { code, stdout } = await hauldesk(['check', '--data', company.dataDir]);
  expect({ code, stdout }).toMatchObject({ code: 0, stdout: expect.stringContaining('Places of numbered boxes') });
});
