// Work, late work, edits, rate changes and closes in a seeded order, against a model that knows no periods.
import { expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { fromAmount } from '#shared/values/money.ts';
import { createDice } from '#server/seed/dice.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { PAY, payOffice } from '#tests/support/driver-pay.ts';
import { addPhoto } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const STEPS = 90;
const FIRST_DAY = '2027-03-03';
const types = ['pickup', 'exchange', 'drop-off'];

/** What a driver has earned through a day, from the facts as they now stand. */
function earned({ jobs, cards, adjustments }, driverId, through) {
  const rateOn = (owner, { day, kind }) =>
    cards
      .filter((card) => card.driverId === owner && card.from <= day)
      .toSorted((first, second) => first.from.localeCompare(second.from))
      .at(-1)?.rates[kind];
  const isTheirs = (each) => each.driverId === driverId && each.day && each.day <= through;
  const pay = jobs.filter(isTheirs).map((job) => {
    const rate = rateOn(driverId, job) ?? rateOn(null, job) ?? '0';
    return rate.endsWith('%') ? Math.round((job.haul * parseInt(rate)) / 100) : Number(rate) * 100;
  });
  return [...pay, ...adjustments.filter(isTheirs).map(({ cents }) => cents)].reduce((sum, cents) => sum + cents, 0);
}

function stepsOf({ admin, dan, eva, book }, model, dice) {
  const someDay = () => addDays(model.today, -dice.between(0, 14));
  const someDriver = () => dice.pick([dan, eva]);
  const someRates = () => ({
    ...Object.fromEntries(
      types.filter(() => dice.chance(0.7)).map((type) => [type, dice.between(0, 60) + dice.pick(['', '%'])]),
    ),
    'dry-run': String(dice.between(5, 20)),
  });
  const withOne = (list, change) => (list.length > 0 ? change(dice.pick(list)) : undefined);
  const unbilled = () => model.jobs.filter((job) => !job.isBilled);
  const completed = () => unbilled().filter((job) => job.day && job.kind !== 'dry-run');
  const edit = (job, fields, facts) =>
    admin.ok.put(`/api/jobs/${job.id}`, fields).then(() => Object.assign(job, facts));

  async function work() {
    const [driver, day, type, haul] = [someDriver(), someDay(), dice.pick(types), dice.between(0, 5) * 12_345];
    const { id } = await book(driver, day, { type, jobPrice: haul / 100 });
    const kind = dice.chance(0.2) ? 'dry-run' : type;
    if (kind === 'dry-run') await addPhoto(driver, { id });
    const report = { occurredAt: `${day}T10:00`, ...(kind === 'dry-run' ? { reason: 'blocked' } : { weight: 2 }) };
    await dice.pick([driver, admin]).ok.post(`/api/jobs/${id}/${kind === 'dry-run' ? kind : 'complete'}`, report);
    model.jobs.push({ id, driverId: driver.id, day, type, kind, haul });
  }

  return [
    work,
    work,
    work,
    () => withOne(unbilled(), (job, { id } = someDriver()) => edit(job, { assignedDriverId: id }, { driverId: id })),
    () => withOne(completed(), (job) => edit(job, { status: dice.pick(['scheduled', 'cancelled']) }, { day: null })),
    () =>
      withOne(completed(), (job, type = dice.pick(types)) =>
        edit(job, { type, jobPrice: job.haul / 100 }, { type, kind: type }),
      ),
    () =>
      withOne(unbilled(), (job, day = someDay()) =>
        edit(job, { status: 'completed', completionTime: `${day}T11:00` }, { day, kind: job.type }),
      ),
    () =>
      withOne(
        unbilled().filter((job) => !job.wasBilled),
        (job, haul = dice.between(100, 90_000)) => edit(job, { jobPrice: haul / 100 }, { haul }),
      ),
    () =>
      withOne(unbilled(), async (job) => {
        await admin.ok.post('/api/jobs/bulk-delete', { jobIds: [job.id] });
        model.jobs = model.jobs.filter((other) => other !== job);
      }),
    () =>
      withOne(completed(), async (job) => {
        Object.assign(job, { isBilled: true, wasBilled: true, haul: dice.between(100, 90_000) });
        const lines = [
          { kind: 'base', amount: job.haul / 100 },
          { kind: 'fee', description: 'Fuel', amount: 25 },
        ];
        await admin.ok.post(`/api/reconciliation/${job.id}`, { billingMethod: 'paid', lines });
      }),
    () =>
      withOne(
        model.jobs.filter((job) => job.isBilled),
        async (job) => {
          await admin.ok.post(`/api/reconciliation/${job.id}/reopen`, { reason: 'A mistake' });
          job.isBilled = false;
        },
      ),
    async () => {
      const card = { driverId: dice.pick([null, dan.id]), from: someDay(), rates: someRates() };
      if (model.cards.some(({ driverId, from }) => driverId === card.driverId && from === card.from)) return;
      model.cards.push({ ...card, id: (await admin.ok.post(`${PAY}/rates`, card)).id });
    },
    () =>
      withOne(model.cards, async (card) => {
        card.rates = someRates();
        await admin.ok.put(`${PAY}/rates/${card.id}`, card);
      }),
    () =>
      withOne(model.cards.slice(1), async (card) => {
        await admin.ok.delete(`${PAY}/rates/${card.id}`);
        model.cards = model.cards.filter((other) => other !== card);
      }),
    async () => {
      const [driverId, day, kind, amount] = [
        someDriver().id,
        someDay(),
        dice.pick(['add', 'deduct']),
        dice.between(1, 50),
      ];
      await admin.ok.post(`${PAY}/adjustments`, { driverId, date: day, kind, amount, reason: 'By hand' });
      model.adjustments.push({ driverId, day, cents: amount * (kind === 'add' ? 100 : -100) });
    },
  ];
}

test.each(modelSeeds(3))('seed %s: closed sheets stay, and each driver is paid what they earned', async (seed) => {
  await using company = await startTestCompany({ now: '2027-06-01T18:00:00Z' });
  const [office, dice] = [await payOffice(company), createDice(seed)];
  const rates = { pickup: '40', exchange: '25%' };
  const card = { ...(await office.setRates(FIRST_DAY, rates)), rates };
  const model = { today: addDays(FIRST_DAY, 7), jobs: [], cards: [card], adjustments: [] };
  const steps = stepsOf(office, model, dice);
  const sheetsOf = async (id) =>
    Promise.all((await office.period(id)).sheets.map(({ driverId }) => office.sheet({ id: driverId }, id)));
  const closed = new Map();

  for (let step = 1; step <= STEPS; step++) {
    await dice.pick(steps)();
    if (step % 10 > 0) continue;
    const { id, to } = await office.close(addDays(model.today, -dice.between(0, 2)));
    closed.set(id, await sheetsOf(id));
    for (const driver of [office.dan, office.eva]) {
      const sheets = [...closed.values()].flat().filter(({ driverId }) => driverId === driver.id);
      const paid = sheets.reduce((sum, { gross }) => sum + fromAmount(gross), 0);
      const carried = closed.get(id).find(({ driverId }) => driverId === driver.id)?.carriedOver ?? '0';
      expect(paid - fromAmount(carried), `${driver.name} through ${to}`).toBe(earned(model, driver.id, to));
      expect(sheets.filter(({ gross }) => fromAmount(gross) < 0)).toEqual([]);
    }
    model.today = addDays(model.today, dice.between(3, 7));
  }
  for (const [id, sheets] of closed) expect(await sheetsOf(id)).toEqual(sheets);
});
