// Random price changes, raises and bookings, against a ledger that only knows what each piece of work was sold at.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { topUpEverySeries } from '#server/features/dispatch/series/every-series.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { PriceModel } from '#tests/support/price-model.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const FIRST_DAY = '2027-03-01';
const priceSteps = ['setPrice', 'setPrice', 'apply', 'apply', 'raise', 'raise', 'raiseAndCarry', 'raiseAndCarry'];
const workSteps = ['book', 'book', 'bookSeries', 'move', 'deliver', 'deliver', 'haul', 'wait'];
const anyStep = fc.record({
  kind: fc.constantFrom(...priceSteps, ...workSteps),
  pick: fc.nat(59),
  days: fc.nat(9),
  dollars: fc.integer({ min: 1, max: 40 }),
  whose: fc.constantFrom('standard', 'customers', 'all', 'all'),
  raised: fc.constantFrom(['price'], ['perExtraTon'], ['price', 'perExtraTon']),
  owner: fc.constantFrom('standard', 'standard', 'customer', 'site'),
  material: fc.constantFrom(null, null, 'Concrete'),
  typed: fc.constantFrom(null, null, null, 'price', 'perExtraTon'),
});

async function startStory() {
  const company = await startTestCompany({ now: `${FIRST_DAY}T18:00:00Z` });
  const { admin } = company;
  await admin.ok.post('/api/materials', { name: 'Concrete' });
  await admin.ok.put('/api/prices/20-yard', { price: 450, includedTons: 2, perExtraTon: 80 });
  const [other, builder] = [await addCustomer(admin), await addCustomer(admin)];
  const site = await admin.ok.post(`/api/customers/${builder.id}/sites`, { address: '1 Quarry Rd' });
  let addresses = 0;

  return Object.assign(company, {
    model: new PriceModel(FIRST_DAY, { price: 450, perExtraTon: 80 }),
    scopeOf: ({ owner, material }) => ({
      material,
      customerId: owner === 'standard' ? null : builder.id,
      siteId: owner === 'site' ? site.id : null,
    }),
    placeOf: ({ owner }) => ({
      customerId: owner === 'standard' ? other.id : builder.id,
      serviceAddress: owner === 'site' ? site.address : `${++addresses} Elm St`,
    }),
  });
}

const picked = (list, { pick }) => list[pick % list.length];

/** Far enough, now and then, to lie beyond the visits that a series has booked. */
const dayOf = ({ model }, { days, pick }) => addDays(model.today, days + (pick % 5 === 0 ? 55 : 0));

async function book(story, step, fields = {}) {
  const { typed, material } = step;
  // Odd cents, so that it is never the book's price by chance.
  const own = typed ? { [typed]: 300.01 } : {};
  const day = addDays(story.model.today, step.days);
  const place = story.placeOf(step);
  const job = await bookJob(story.admin, {
    type: 'drop-off',
    scheduledDate: day,
    material,
    jobPrice: own.price,
    terms: own.perExtraTon && own,
    ...place,
    ...fields,
  });
  return { job, work: { owner: step.owner, material, typed: own, day, place } };
}

/** Two desks preview the same raise and both send it. */
async function raise({ admin, model }, step, from) {
  const body = { amount: step.dollars, terms: step.raised, whose: step.whose, from };
  const preview = await admin.ok.post('/api/price-changes/raise/preview', body);
  expect(preview.count).toBe(model.raise(step, from));
  if (preview.count === 0) return;

  const send = () => admin.post('/api/price-changes/raise', { ...body, token: preview.token });
  const [done, refused] = (await Promise.all([send(), send()])).toSorted((one, other) => one.status - other.status);
  expect([done.body, refused.status]).toEqual([preview, 409]);
}

const steps = {
  async setPrice(story, step) {
    const { customerId, siteId, material } = story.scopeOf(step);
    const query = new URLSearchParams({ material: material ?? '', ...(siteId && { siteId }) });
    const terms = { price: 400 + step.pick, perExtraTon: 60 + step.dollars };
    const path = `/api${customerId ? `/customers/${customerId}` : ''}/prices/20-yard?${query}`;
    await story.admin.ok.put(path, { ...terms, includedTons: 2 });
    story.model.setPrice(step, terms);
  },
  async apply(story, step) {
    const entry = picked(story.model.book, step);
    const body = { size: '20-yard', ...story.scopeOf(entry), from: dayOf(story, step) };
    const preview = await story.admin.ok.post('/api/price-changes/apply/preview', body);
    expect(await story.admin.ok.post('/api/price-changes/apply', body)).toEqual(preview);
    expect(await story.admin.ok.post('/api/price-changes/apply', body)).toMatchObject({ jobs: 0, boxes: 0, series: 0 });
    story.model.apply([entry], body.from);
  },
  raise: (story, step) => raise(story, step),
  raiseAndCarry: (story, step) => raise(story, step, dayOf(story, step)),
  async book(story, step) {
    const { job, work } = await book(story, step);
    story.model.addJob(job.id, work);
  },
  async bookSeries(story, step) {
    const { job, work } = await book(story, step, { isRecurring: true, recurringFrequency: 'biweekly' });
    story.model.addSeries(job.seriesId, work);
  },
  async move({ admin, model }, step) {
    const job = picked(model.waiting, step);
    if (!job) return;
    job.day = addDays(model.today, step.days);
    await admin.ok.put(`/api/jobs/${job.id}`, { scheduledDate: job.day });
  },
  async deliver({ admin, model }, step) {
    const job = picked(model.waiting, step);
    if (!job) return;
    await admin.ok.put(`/api/jobs/${job.id}`, { status: 'completed' });
    model.deliver(job);
  },
  async haul({ admin, model }, step) {
    const box = picked(model.boxes, step);
    if (!box) return;
    const pickup = { type: 'pickup', scheduledDate: model.today, status: 'completed', weight: 3 };
    const { id } = await bookJob(admin, { ...pickup, ...box.place, boxId: box.id });
    expect(Number((await admin.ok.get(`/api/jobs/${id}/charges`)).total)).toBe(model.haul(box));
  },
  async wait(story, { days }) {
    story.model.today = addDays(story.model.today, days);
    story.setClock(`${story.model.today}T18:00:00Z`);
    topUpEverySeries(story.server.services);
  },
};

async function expectAsSold({ admin, model }) {
  const deliveries = await admin.ok.get('/api/jobs?type=drop-off&limit=500');
  expect(deliveries.length).toBeGreaterThanOrEqual(model.jobs.length);
  for (const job of deliveries) {
    const sold = model.termsOf(job);
    const quote = job.status === 'scheduled' && (await admin.ok.post('/api/quotes', { jobId: job.id }));
    expect(Number(job.jobPrice), `the price of job ${job.id}`).toBe(sold.price);
    if (quote) expect(Number(quote.included.perExtraTon), `the rate of job ${job.id}`).toBe(sold.perExtraTon);
  }
}

test.each(modelSeeds(6))('work is charged as it was sold, unless a price was applied to it (seed %i)', async (seed) => {
  await using story = await startStory();
  for (const step of await fc.sample(anyStep, { seed, numRuns: 40, unbiased: true })) {
    await steps[step.kind](story, step);
    await expectAsSold(story);
  }

  // The dates of an applied price that were still ahead.
  await steps.wait(story, { days: 12 });
  await expectAsSold(story);
  while (story.model.boxes.length > 0) await steps.haul(story, { pick: 0 });
});
