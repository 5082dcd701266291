// The figure said on the phone is the figure on the bill, whatever the price book says and however it changes.
import { expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { dueAt } from '#driver/outbox/due.ts';
import { createDice } from '#server/seed/dice.ts';
import { dollars, entryFor, feesFor, totalOf } from '#tests/support/calculator.ts';
import { form } from '#tests/support/client.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { loadedPhone } from '#tests/support/outbox.ts';
import { receiptTotal } from '#tests/support/receipts.ts';
import { addCustomer } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const STEPS = 45;
const TODAY = '2027-03-20';
const sizes = ['10-yard', '20-yard'];
const materials = [undefined, 'Concrete', 'Shingles'];
const zips = ['78000', '78001', '78002'];

async function startHauler(seed) {
  const company = await startTestCompany({ now: `${TODAY}T23:00:00Z`, timeZone: 'America/Chicago' });
  const { admin } = company;
  for (const name of materials.filter(Boolean)) await admin.ok.post('/api/materials', { name });
  const places = [];
  for (const name of ['Sample Roofing', 'Example Pools']) {
    const customer = { id: (await addCustomer(admin, { name })).id, isExempt: false };
    for (const zip of zips) {
      const address = `12 Oak St, Sampleton, TX ${zip}`.replace('12', zip.slice(-2) + '1');
      const { id } = await admin.ok.post(`/api/customers/${customer.id}/sites`, { address });
      places.push({ customer, site: { id, address, zip } });
    }
  }
  const driver = await company.signIn('driver');
  const phone = await loadedPhone(company, driver);
  return Object.assign(company, {
    dice: createDice(seed),
    driver,
    phone,
    places,
    prices: [],
    fees: [],
    rates: [],
    jobs: [],
  });
}

const someDay = (dice, from = '2027-02-20') =>
  addDays(from, dice.between(0, (Date.parse(TODAY) - Date.parse(from)) / 86_400_000));
const somePercent = (dice) => dice.between(1, 12_000) / 1000;
const someOf = (dice, choices) => (choices.length > 0 ? dice.pick(choices) : undefined);
const someFigure = (dice) => (dice.chance(0.5) ? { cents: dice.between(1, 9999) } : { percent: somePercent(dice) });
const feeFields = ({ cents, percent }) => (cents ? { amount: dollars(cents) } : { percent });

function someTerms(dice) {
  const isFlat = dice.chance(0.3);
  return {
    priceCents: dice.between(1, 90_000),
    includedLbs: isFlat ? null : dice.pick([0, 2000, 5000]),
    tonCents: isFlat ? null : dice.between(1, 12_000),
    includedDays: dice.between(1, 14),
    dayCents: dice.between(1, 2500),
  };
}

/** Quotes a job, books it, and holds the quote to the calculator. */
async function quoteAndBook({ admin, driver, fees, rates, jobs }, job, fields) {
  Object.assign(job, { fees: feesFor(fees, job.site.zip), extras: [], status: 'open' });
  const booking = {
    customerId: job.customer.id,
    serviceAddress: job.site.address,
    dumpsterSize: job.size,
    scheduledDate: job.day,
    paymentMethod: 'cash',
    assignedDriverId: driver.id,
    ...fields,
  };
  expect((await admin.ok.post('/api/quotes', booking)).total).toBe(dollars(totalOf(job, rates)));
  jobs.push(Object.assign(job, { id: (await admin.ok.post('/api/jobs', booking)).id }));
}

const steps = {
  async setPrice({ admin, dice, places, prices }, entry?) {
    const { customer, site } = dice.pick(places);
    const scope = entry ?? {
      size: dice.pick(sizes),
      material: materials[dice.between(0, 2)],
      ...dice.pick([{}, {}, { customer }, { customer, site }]),
    };
    const terms = someTerms(dice);
    const query = new URLSearchParams({
      ...(scope.material && { material: scope.material }),
      ...(scope.site && { siteId: scope.site.id }),
    });
    await admin.ok.put(`/api${scope.customer ? `/customers/${scope.customer.id}` : ''}/prices/${scope.size}?${query}`, {
      price: dollars(terms.priceCents),
      includedTons: terms.includedLbs === null ? null : terms.includedLbs / 2000,
      perExtraTon: dollars(terms.tonCents),
      includedDays: terms.includedDays,
      perExtraDay: dollars(terms.dayCents),
    });
    const same = prices.find((each) =>
      ['size', 'material', 'customer', 'site'].every((key) => each[key] === scope[key]),
    );
    if (same) same.terms = terms;
    else prices.push({ ...scope, terms });
  },

  async applyPrice({ admin, dice, prices, jobs }) {
    const entry = jobs.length > 0 ? entryFor(prices, dice.pick(jobs)) : prices[0];
    const { size, material, customer, site, terms } = entry;
    const from = someDay(dice);
    await admin.ok.post('/api/price-changes/apply', {
      size,
      material,
      customerId: customer?.id,
      siteId: site?.id,
      from,
    });

    for (const job of jobs.filter((each) => !each.box && entryFor(prices, each) === entry)) {
      const isOnSite = job.status !== 'open' && (job.pickup?.status ?? 'open') === 'open';
      if (isOnSite) job.applied = [...(job.applied ?? []), { from, terms }];
      if (job.status !== 'open' || job.day < from) continue;
      Object.assign(job, { terms, priceCents: job.isTyped ? job.priceCents : terms.priceCents });
    }
  },

  async addFee({ admin, dice, fees }) {
    const rule = dice.pick([{}, { always: true }, { zips: [dice.pick(zips)] }]);
    const fee = { name: `Fee ${fees.length + 1}`, ...rule };
    const figure = someFigure(dice);
    const { id } = await admin.ok.post('/api/fees', { ...fee, ...feeFields(figure) });
    fees.push({ ...fee, ...figure, id });
  },

  async changeFee({ admin, dice, fees }) {
    const fee = someOf(dice, fees);
    if (!fee) return;
    Object.assign(fee, { cents: undefined, percent: undefined }, someFigure(dice));
    await admin.ok.put(`/api/fees/${fee.id}`, feeFields(fee));
  },

  async addRate({ admin, dice, rates }) {
    const rate = {
      name: dice.pick(['State', 'County']),
      percent: somePercent(dice),
      from: someDay(dice, '2027-02-10'),
      ...dice.pick([{}, {}, { kinds: ['base'] }, { kinds: ['fee', 'extra-tons'] }]),
      ...dice.pick([{}, { zips: zips.slice(1) }]),
    };
    if (rates.some(({ name, from }) => name === rate.name && from === rate.from)) return;
    await admin.ok.post('/api/taxes', rate);
    rates.push(rate);
  },

  async changeExemption({ admin, dice, places }) {
    const { customer } = dice.pick(places);
    customer.isExempt = !customer.isExempt && dice.chance(0.5);
    await admin.ok.put(`/api/customers/${customer.id}`, { taxExempt: customer.isExempt });
  },

  async deliver(hauler) {
    const { dice, places, prices } = hauler;
    const job = {
      ...dice.pick(places),
      size: dice.pick(sizes),
      material: materials[dice.between(0, 2)],
      day: someDay(dice),
    };
    const { terms } = entryFor(prices, job);
    // Any figure but the book's, since that one would not count as typed.
    const typedCents = dice.chance(0.2) ? dice.pick([0, terms.priceCents + 1]) : undefined;
    Object.assign(job, { terms, priceCents: typedCents ?? terms.priceCents, isTyped: typedCents !== undefined });
    await quoteAndBook(hauler, job, {
      type: 'drop-off',
      material: job.material,
      ...(job.isTyped && { jobPrice: dollars(typedCents) }),
    });
  },

  async pickUp(hauler) {
    const { dice, jobs } = hauler;
    const box = someOf(
      dice,
      jobs.filter((job) => !job.box && job.status !== 'open' && !job.pickup && job.day < TODAY),
    );
    if (!box) return;
    const { customer, site, size, material } = box;
    box.pickup = { box, customer, site, size, material, day: someDay(dice, addDays(box.day, 1)), priceCents: 0 };
    await quoteAndBook(hauler, box.pickup, { type: 'pickup', boxId: box.id });
  },

  async move({ admin, dice, jobs }) {
    const job = someOf(
      dice,
      jobs.filter(({ status, box }) => status === 'open' && !box),
    );
    if (!job) return;
    job.day = someDay(dice);
    await admin.ok.put(`/api/jobs/${job.id}`, { scheduledDate: job.day });
  },

  async addExtra({ admin, driver, dice, fees, jobs }) {
    const fee = someOf(
      dice,
      fees.filter(({ always, zips: zone }) => !always && !zone),
    );
    const job = someOf(
      dice,
      jobs.filter(({ status }) => status !== 'billed'),
    );
    if (!fee || !job) return;
    const quantity = dice.between(1, 4);
    await dice.pick([admin, driver]).ok.post(`/api/jobs/${job.id}/extras`, { feeId: fee.id, quantity });
    job.extras.push({ ...fee, quantity });
  },

  async complete({ admin, dice, jobs }) {
    const job = someOf(
      dice,
      jobs.filter(({ status }) => status === 'open'),
    );
    if (!job) return;
    Object.assign(job, { status: 'done', weightLbs: job.box && 20 * dice.between(1, 900) });
    const weight = job.box && { weight: job.weightLbs / 2000 };
    await admin.ok.put(`/api/jobs/${job.id}`, { status: 'completed', completionTime: `${job.day}T12:00`, ...weight });
  },

  async bill({ admin, dice, jobs, rates }) {
    const job = someOf(
      dice,
      jobs.filter(({ status }) => status === 'done'),
    );
    if (!job) return;
    Object.assign(job, { status: 'billed', billedCents: totalOf(job, rates) });
    const billed = await admin.ok.post(`/api/reconciliation/${job.id}`, form({ billingMethod: 'paid' }));
    expect(billed.billedAmount).toBe(dollars(job.billedCents));
  },
};

const oftenTaken = [
  'deliver',
  'deliver',
  'complete',
  'complete',
  'pickUp',
  'pickUp',
  'addExtra',
  'setPrice',
  'applyPrice',
];

async function expectOneFigure({ admin, phone, jobs, rates }, story) {
  await phone.sync();
  const stops = await phone.stops();
  const queue = await admin.ok.get('/api/reconciliation');

  for (const job of jobs) {
    const figures = { receipt: await receiptTotal(admin, job) };
    if (job.status === 'open') {
      const stop = stops.find(({ id }) => id === job.id);
      figures.quote = (await admin.ok.post('/api/quotes', { jobId: job.id })).total;
      figures.phone = dollars(dueAt(stop, job.day)?.cents ?? 0);
    }
    if (job.status === 'done') figures.queue = queue.find(({ id }) => id === job.id).charges.total;

    const total = dollars(job.billedCents ?? totalOf(job, rates));
    expect(figures, `job ${job.id} after ${story}`).toEqual(
      Object.fromEntries(Object.keys(figures).map((place) => [place, total])),
    );
  }

  const waiting = jobs.filter(({ status }) => status === 'done');
  const { pendingValue } = await admin.ok.get('/api/reconciliation/summary');
  expect(pendingValue, story).toBe(dollars(waiting.reduce((cents, job) => cents + totalOf(job, rates), 0)));
}

test.each(modelSeeds(6))('quote, phone, queue and receipt agree to the cent (seed %i)', async (seed) => {
  await using hauler = await startHauler(seed);
  for (const size of sizes) await steps.setPrice(hauler, { size });
  for (const name of ['setPrice', 'setPrice', 'setPrice', 'addFee', 'addFee', 'addFee', 'addRate', 'addRate'])
    await steps[name](hauler);

  const taken = [];
  while (taken.length < STEPS) {
    taken.push(hauler.dice.pick([...Object.keys(steps), ...oftenTaken]));
    await steps[taken.at(-1)](hauler);
    await expectOneFigure(hauler, taken.join(', '));
  }
});
