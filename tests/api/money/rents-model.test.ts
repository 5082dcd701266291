// Whatever is done in whatever order, each day of a box is in the end paid for once: as rent, or as an extra day.
import { expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { toAmount } from '#shared/values/money.ts';
import { createDice } from '#server/seed/dice.ts';
import { startRents } from '#tests/support/rents.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const STEPS = 60;
const dayNumber = (days) => addDays('2025-01-01', days);
const range = (from, until) => Array.from({ length: Math.max(0, until - from + 1) }, (_, each) => from + each);

function rentCents({ cents, period, from, until }) {
  const periodOf = (day) => (period === 'month' ? dayNumber(day).slice(0, 7) : Math.floor((day - from) / 28));
  const around = range(from - 31, until + 31);
  let sum = 0;
  for (const [key, days] of Map.groupBy(range(from, until), periodOf))
    sum += Math.round((cents * days.length) / around.filter((day) => periodOf(day) === key).length);
  return sum;
}

/** On the day of a relocation, a box stands at both sites. */
function extraDaysCents({ since, until, places }, rents) {
  const isRented = (day) =>
    places.some(
      ({ siteId, from }, position) =>
        from <= day &&
        day <= (places[position + 1]?.from ?? until) &&
        rents.some((rent) => rent.siteId === siteId && rent.from <= day && day <= rent.until),
    );
  return 1500 * range(since + 8, until).filter((day) => !isRented(day)).length;
}

test.each(modelSeeds(6))('no day is billed twice, and none is lost (seed %i)', async (seed) => {
  await using books = await startRents();
  const { between, pick } = createDice(seed);
  const below = (count) => between(0, count - 1);
  const sites = [books.site, await books.addSite('9 Elm St, Sampleton, TX 78001')];
  const [rentals, rents, waiting, approved] = [[], [], [], []];
  let today = 0;
  let lastMove = 0;

  const take = (list) => list.splice(below(list.length), 1)[0];
  const standing = () => rentals.filter(({ until }) => until === undefined);
  const siteOf = (rental) => sites.find(({ id }) => id === rental.places.at(-1).siteId);
  // Work may be reported after a run has billed past it.
  const moveDay = () => (lastMove = Math.max(lastMove + 1, today - below(12)));
  const begin = (boxId, since, site) => rentals.push({ boxId, since, places: [{ siteId: site.id, from: since }] });
  const move = (type, rental, day, fields = {}) =>
    books.move(type, dayNumber(day), { serviceAddress: siteOf(rental).address, boxId: rental.boxId, ...fields });

  async function haul(rental, type) {
    const day = moveDay();
    const job = await move(type, rental, day);
    rental.until = day;
    waiting.push(job);
    if (type !== 'pickup') begin(type === 'exchange' ? job.id : rental.boxId, day, siteOf(rental));
  }
  async function endRent(rent, until) {
    rent.until = until;
    await books.changeRent(rent, { until: until === null ? null : dayNumber(until) });
  }
  async function run(through, extraDays) {
    await books.run(dayNumber(through), { extraDays });
    expect(await books.run(dayNumber(through), { extraDays })).toMatchObject({ invoices: 0, credits: 0 });
  }

  const steps = {
    async deliver() {
      const [site, day] = [pick(sites), moveDay()];
      begin((await books.move('drop-off', dayNumber(day), { serviceAddress: site.address })).id, day, site);
    },
    haul: () => standing().length > 0 && haul(pick(standing()), pick(['pickup', 'exchange', 'dump-and-return'])),
    async relocate() {
      if (standing().length === 0) return;
      const [rental, day] = [pick(standing()), moveDay()];
      const site = sites.find((each) => each !== siteOf(rental));
      await move('relocate', rental, day, { dropOffAddress: site.address });
      rental.places.push({ siteId: site.id, from: day });
    },
    async approve() {
      while (waiting.length > 0 && below(3) > 0) approved.push(await books.approve(take(waiting)));
    },
    async reopen() {
      if (approved.length === 0) return;
      waiting.push(take(approved));
      await books.reopen(waiting.at(-1));
    },
    async addRent() {
      const rent = { siteId: pick(sites).id, period: pick(['month', '28-days']), cents: 10_000 + below(30_000) };
      const from = Math.max(0, today - below(50));
      const until = pick([null, from + below(20), from + below(40)]);
      const fields = { ...rent, amount: toAmount(rent.cents), timing: pick(['arrears', 'advance']) };
      const { id } = await books.rent(dayNumber(from), { ...fields, until: until === null ? null : dayNumber(until) });
      rents.push({ ...rent, id, from, until });
    },
    async moveEnd() {
      const rent = rents.length > 0 && pick(rents);
      if (rent) await endRent(rent, rent.from + below(45));
    },
    run: () => run(today - below(4), below(5) > 0),
    runAgain: () => run(today, true),
    async voidInvoice() {
      const invoices = (await books.invoices()).filter(({ status }) => status !== 'void');
      if (invoices.length > 0) await books.voidInvoice(pick(invoices));
    },
  };

  await steps.deliver();
  for (let step = 0; step < STEPS; step++) {
    today += below(9);
    await pick(Object.values(steps))();
  }

  for (const rental of standing()) await haul(rental, 'pickup');
  for (const job of waiting) await books.approve(job);
  for (const rent of rents) if (rent.until === null) await endRent(rent, today);
  await run(today + 100, true);

  const cents = [...rents.map(rentCents), ...rentals.map((rental) => extraDaysCents(rental, rents))];
  expect(await books.balance()).toBe(toAmount(cents.reduce((sum, each) => sum + each)));
});
