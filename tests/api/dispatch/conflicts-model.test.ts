// Two phones, often offline, and a desk work on one job. The real outbox and server must agree with a plain model.
import * as fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makeRescueFile } from '#driver/outbox/rescue-file.ts';
import { sendRescueFile } from '#office/features/dispatch/phones/send-rescue-file.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { loadedPhone, networkOf } from '#tests/support/outbox.ts';
import { addCustomer, addPhoto, bookJob } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const blank = { completionNotes: null, weightLbs: null, scaleTicketNumber: null, collectedAmount: null };

/** What the job should say. A report is `{ author, outcome, toldSize, figures }`, and no two share a figure. */
class Model {
  status = 'scheduled';
  size = '20-yard';
  figures = { ...blank };
  hasFollowUp = false;
  /** Who finished the job, and the last report that went on it. */
  finisher;
  last;
  waiting = new Map();
  arrived = [];
  /** From each amount that was reported to its driver and what it has been corrected to. */
  cash = new Map();
  driver;

  constructor(driver) {
    this.driver = driver;
  }

  arrive(report) {
    const { author, figures } = report;
    this.arrived.push(report);
    if (figures.collectedAmount) this.cash.set(figures.collectedAmount, { author, amounts: [figures.collectedAmount] });

    const isTheirs = this.driver === author && !this.waiting.get(author)?.isForChange;
    const isOpen = isTheirs && this.status === 'scheduled';
    if (isOpen && report.toldSize === this.size) return this.put(report);

    const isRepeat = isTheirs && this.status === report.outcome && this.finisher === author;
    const contradicts = ['weightLbs', 'collectedAmount'].some((name) => figures[name] && this.figures[name]);
    if (isRepeat && !contradicts) {
      for (const name in figures) this.figures[name] ??= figures[name];
      return;
    }
    if (!this.waiting.has(author)) this.waiting.set(author, { isForChange: isOpen, reports: [] });
    this.waiting.get(author).reports.push(report);
  }

  put(report) {
    const { author, outcome, figures } = report;
    const addsToOwn = outcome === 'completed' && this.last?.outcome === outcome && this.last.author === author;
    this.figures = { ...(addsToOwn ? this.figures : blank), ...figures };
    if (figures.collectedAmount) this.figures.collectedAmount = this.cash.get(figures.collectedAmount).amounts.at(-1);
    this.hasFollowUp = outcome === 'dry-run' && (this.status === 'scheduled' || this.hasFollowUp);
    Object.assign(this, { status: outcome, finisher: author, driver: author, last: report });
  }

  accept(author) {
    const { reports } = this.waiting.get(author);
    const completions = reports.filter(({ outcome }) => outcome === 'completed');
    const chosen = completions.length > 0 || this.status === 'completed' ? completions : reports;
    for (const report of chosen) this.put(report);
    this.size = chosen.at(-1)?.toldSize ?? this.size;
  }

  setStatus(status) {
    if (status === this.status || (status === 'cancelled' && this.status === 'dry-run')) return;
    if (this.status === 'dry-run') this.figures.completionNotes = null;
    Object.assign(this, { status, finisher: undefined, hasFollowUp: false });
  }
}

let company, customerId;
beforeAll(async () => {
  company = await startTestCompany();
  customerId = (await addCustomer(company.admin)).id;
});
afterAll(() => company.close());

async function startTrip(seed) {
  const desk = company.admin;
  // A driver's briefing lists their late work, so each pair serves only so many seeds.
  const crew = Math.floor(seed / 40);
  const people = [await company.signIn('driver', `Dan ${crew}`), await company.signIn('driver', `Beto ${crew}`)];
  const job = await bookJob(desk, { customerId, serviceAddress: `${crew + 1} Oak St` });
  await addPhoto(desk, job);
  const path = `/api/jobs/${job.id}`;
  const drivers = [];
  for (const person of people) {
    await desk.ok.put(path, { assignedDriverId: person.id });
    drivers.push({ person, phone: await loadedPhone(company, person), unsent: [] });
  }
  return { desk, job, path, drivers, model: new Model(people[1].id) };
}

async function report({ job }, { person, phone, unsent }, outcome, fields, figures) {
  const stop = (await phone.stops()).find(({ id }) => id === job.id);
  if (stop?.status !== 'scheduled') return;
  await phone.report(stop, outcome === 'completed' ? 'complete' : outcome, fields);
  unsent.push({ author: person.id, outcome, toldSize: stop.dumpsterSize, figures });
}

function deliver({ model }, reports) {
  for (const each of reports) if (!model.arrived.includes(each)) model.arrive(each);
}

async function decide({ desk, job, model }, author, verdict) {
  if (!model.waiting.has(author)) return;
  const { id } = (await desk.ok.get('/api/conflicts')).find(
    (each) => each.jobId === job.id && each.driver.id === author,
  );
  const preview = verdict === 'accept' ? await desk.ok.get(`/api/conflicts/${id}/preview`) : undefined;
  await desk.ok.post(`/api/conflicts/${id}/${verdict}`, { previewed: preview?.digest });
  if (verdict === 'accept') model.accept(author);
  model.waiting.delete(author);
}

async function setStatus({ desk, path, model }, status) {
  await desk.ok.put(path, { status });
  model.setStatus(status);
}

/** Each gets the trip, one of the drivers, and a number that no other step has. */
const steps = {
  complete(trip, driver, number, { hasTicket, hasCash }) {
    const typed = {
      ...(hasTicket && { weightLbs: 2000 + number, scaleTicketNumber: `T-${number}` }),
      ...(hasCash && { collectedAmount: `${100 + number}.00` }),
    };
    const fields = Object.fromEntries(Object.entries(typed).map(([name, value]) => [name, String(value)]));
    const notes = `Note ${number}`;
    return report(trip, driver, 'completed', { ...fields, notes }, { ...typed, completionNotes: notes });
  },
  dryRun(trip, driver, number) {
    const notes = `Note ${number}`;
    return report(trip, driver, 'dry-run', { reason: 'blocked', notes }, { completionNotes: notes });
  },
  async sync(trip, { phone, unsent }) {
    await phone.sync();
    deliver(trip, unsent.splice(0));
  },
  async syncWithLostReply(trip, { person, phone, unsent }) {
    await phone.sync(async (path, request) => {
      const response = await networkOf(company, person)(path, request);
      if (/complete$|dry-run$/.test(path)) throw new TypeError('Failed to fetch');
      return response;
    });
    deliver(trip, unsent.slice(0, 1));
  },
  async rescue(trip, { phone, unsent }) {
    await sendRescueFile(networkOf(company, trip.desk), await makeRescueFile(phone.database));
    deliver(trip, unsent);
  },
  async reassign({ desk, path, model }, { person }) {
    await desk.ok.put(path, { assignedDriverId: person.id });
    model.driver = person.id;
  },
  async resize({ desk, path, model }) {
    model.size = model.size === '20-yard' ? '40-yard' : '20-yard';
    await desk.ok.put(path, { dumpsterSize: model.size });
  },
  cancel: (trip) => setStatus(trip, 'cancelled'),
  reopen: (trip) => setStatus(trip, 'scheduled'),
  completeAtDesk: (trip) => setStatus(trip, 'completed'),
  accept: (trip, { person }) => decide(trip, person.id, 'accept'),
  dismiss: (trip, { person }) => decide(trip, person.id, 'dismiss'),
  async correct({ desk, path, model }, { person }, number) {
    const amounts = [...model.cash.values()].findLast(({ author }) => author === person.id)?.amounts;
    if (!amounts) return;
    const [wrong, amount] = [amounts.at(-1), `${500 + number}.00`];
    const { id } = (await desk.ok.get(`${path}/reports`)).collections.find((row) => row.amount === wrong);
    await desk.ok.post(`${path}/collections`, { replacesId: id, amount });
    amounts.push(amount);
    if (model.figures.collectedAmount === wrong) model.figures.collectedAmount = amount;
  },
};

async function expectJobAsModelled({ desk, path, model }) {
  const { status, outcome, assignedDriverId, dumpsterSize, ...job } = await desk.ok.get(path);
  expect([outcome ?? status, assignedDriverId, dumpsterSize]).toEqual([model.status, model.driver, model.size]);
  expect(job).toMatchObject(model.figures);
}

async function expectNothingLost({ desk, path, model }) {
  const { reports, collections } = await desk.ok.get(`${path}/reports`);
  for (const { author, outcome, figures } of model.arrived) {
    const { completionNotes: notes, collectedAmount, ...ticket } = figures;
    const cash = collectedAmount && { collectedAmount: expect.toBeOneOf(model.cash.get(collectedAmount).amounts) };
    expect(reports).toContainEqual(expect.objectContaining({ authorId: author, outcome, notes, ...ticket, ...cash }));
  }

  const held = collections.filter(({ reversedAt }) => !reversedAt).map((row) => `${row.driverId} ${row.amount}`);
  const reported = [...model.cash.values()].map(({ author, amounts }) => `${author} ${amounts.at(-1)}`);
  expect(held.toSorted()).toEqual(reported.toSorted());
  expect(collections.find(({ isOnJob }) => isOnJob)?.amount ?? null).toBe(model.figures.collectedAmount);
  expect((await desk.ok.get(`${path}/follow-up`)).jobId !== null).toBe(model.hasFollowUp);
}

const often = ['complete', 'complete', 'dryRun', 'sync', 'sync', 'accept', 'accept', 'reassign', 'reopen'];
const step = fc.record({
  name: fc.constantFrom(...Object.keys(steps), ...often),
  driver: fc.constantFrom(0, 1),
  hasTicket: fc.boolean(),
  hasCash: fc.boolean(),
});

test.each(modelSeeds(12))('every report is kept whole and no dollar disappears: seed %i', async (seed) => {
  const trip = await startTrip(seed);
  const done = [];
  try {
    for (const { name, driver, ...typing } of await fc.sample(step, { seed, numRuns: 24, unbiased: true })) {
      done.push(`${name}(${driver})`);
      await steps[name](trip, trip.drivers[driver], done.length, typing);
      await expectJobAsModelled(trip);
    }
    for (const driver of trip.drivers) await steps.sync(trip, driver);
    await expectJobAsModelled(trip);
    await expectNothingLost(trip);
  } catch (error) {
    error.message = `Seed ${seed}, after ${done.join(' ')}\n${error.message}`;
    throw error;
  } finally {
    for (const author of trip.model.waiting.keys()) await decide(trip, author, 'dismiss');
    await trip.desk.ok.post('/api/jobs/bulk-delete', { jobIds: [trip.job.id] });
  }
});
