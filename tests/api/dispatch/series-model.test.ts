// Random moves, edits, stops, extensions and clock changes, against a calendar that knows nothing of the server's.
import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { seriesChecks } from '#server/features/dispatch/series/checks.ts';
import { topUpEverySeries } from '#server/features/dispatch/series/every-series.ts';
import { systemContext } from '#server/services.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { bookJob } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';
import { SeriesModel } from '#tests/support/series-model.ts';
import { seriesOf } from '#tests/support/series.ts';

const FIRST_DAY = '2026-12-28';
const frequencies = ['weekly', 'weekly', 'biweekly', 'twice-weekly', 'monthly', 'monthly-date', 'monthly-weekday'];
const visitSteps = ['moveOne', 'priceOne', 'skip', 'complete'];
const seriesSteps = ['moveLater', 'moveLater', 'priceLater', 'rhythm', 'stop', 'cancelLater', 'end', 'end', 'noEnd'];
const clockSteps = ['wait', 'wait', 'closeForMonths', 'clockAhead'];
const anyStep = fc.record({
  kind: fc.constantFrom(...visitSteps, ...seriesSteps, ...clockSteps),
  pick: fc.nat(11),
  days: fc.integer({ min: -9, max: 12 }),
  frequency: fc.constantFrom(...frequencies),
});
const anyStory = fc.record({
  frequency: fc.constantFrom(...frequencies),
  startsIn: fc.integer({ min: -10, max: 35 }),
  steps: fc.array(anyStep, { minLength: 8, maxLength: 12 }),
});

let company;
beforeAll(async () => {
  company = await startTestCompany({ now: `${FIRST_DAY}T15:00:00Z` });
  return () => company.close();
});

/** What a start of the server does for a series, on a day. */
function setDay(day) {
  company.setClock(`${day}T15:00:00Z`);
  topUpEverySeries(company.server.services);
}

async function stayOn(day) {
  setDay(day);
  if ((await company.admin.get('/api/user')).status === 200) return;
  await company.admin.ok.post('/api/login', { username: company.admin.username, password: PASSWORD });
}

/** Takes one step at the desk and in the model. */
async function take({ kind, pick, days, frequency }, model, jobs) {
  const { admin } = company;
  if (kind === 'wait' || kind === 'closeForMonths') {
    model.wakeOn(addDays(model.today, Math.abs(days) + (kind === 'wait' ? 0 : 70)));
    return stayOn(model.today);
  }
  if (kind === 'clockAhead') {
    setDay(addDays(model.today, 365));
    return stayOn(model.today);
  }

  const waiting = model.waiting();
  if (waiting.length === 0) return undefined;
  // Most changes are made from a visit that is soon due.
  const index = (Math.max(0, waiting.findIndex(({ day }) => day >= model.today) - 1) + pick) % waiting.length;
  const [visit, path] = [waiting[index], `/api/jobs/${jobs[index].id}`];
  const day = addDays(visit.day, days);
  const jobPrice = `${500 + 30 * pick + days}.00`;

  async function changeDates(changes, rule) {
    const shown = await admin.post(`${path}/series-preview`, changes);
    const saved = await admin.put(path, { ...changes, scope: 'later' });
    const isAllowed = model.changeDates(visit, rule);
    expect([shown.status, saved.status]).toEqual(isAllowed ? [200, 200] : [400, 400]);
    if (isAllowed)
      expect(shown.body).toEqual({ dates: model.waitingAfter(visit).map((each) => each.day), endDate: model.end });
  }
  const changeOne = (changes, fields) => admin.ok.put(path, changes).then(() => Object.assign(visit, fields));
  const end = addDays(visit.day, days * 6 + 6);

  return {
    moveOne: () => changeOne({ scheduledDate: day }, { day }),
    priceOne: () => changeOne({ jobPrice }, { price: jobPrice }),
    skip: () => changeOne({ status: 'cancelled' }, { status: 'cancelled' }),
    complete: () => changeOne({ status: 'completed' }, { status: 'completed' }),
    priceLater: () => admin.ok.put(path, { jobPrice, scope: 'later' }).then(() => model.reprice(visit, jobPrice)),
    moveLater: () => changeDates({ scheduledDate: day }, { day }),
    rhythm: () => changeDates({ recurringFrequency: frequency }, { frequency }),
    end: () => changeDates({ recurringEndDate: end }, { end }),
    noEnd: () => changeDates({ recurringEndDate: null }, { end: null }),
    stop: async () => expect(await admin.ok.post(`${path}/stop-series`)).toEqual({ cancelled: model.stop(visit) }),
    cancelLater: () => admin.ok.put(path, { status: 'cancelled', scope: 'later' }).then(() => model.stop(visit)),
  }[kind]();
}

test.each(modelSeeds(20))('the visits of a series are those that the user was shown (seed %i)', async (seed) => {
  const [{ frequency, startsIn, steps }] = await fc.sample(anyStory, { seed, numRuns: 1, unbiased: true });
  await stayOn(FIRST_DAY);
  const scheduledDate = addDays(FIRST_DAY, startsIn);
  const rule = { isRecurring: true, recurringFrequency: frequency, scheduledDate };
  const first = await bookJob(company.admin, { ...rule, type: 'live-load', jobPrice: '400.00' });
  const series = seriesOf(company.admin, first);
  const model = new SeriesModel({ today: FIRST_DAY, start: scheduledDate, frequency, price: '400.00' });
  const { services } = company.server;

  try {
    for (let taken = 0; taken <= steps.length; taken += 1) {
      const story = `${frequency} from ${scheduledDate}, then ${JSON.stringify(steps.slice(0, taken))}`;
      const jobs = await series.visits('all');
      const seen = jobs.map((job) => `${job.scheduledDate.slice(0, 10)} ${job.status} ${job.jobPrice}`);
      expect(seen, story).toEqual(model.shown().map(({ day, status, price }) => `${day} ${status} ${price}`));
      const missed = await company.admin.ok.get('/api/series/missed');
      expect(
        missed.flatMap(({ dates }) => dates),
        story,
      ).toEqual(model.missed);
      expect(seriesChecks[0].damage.find(systemContext(services)), story).toEqual([]);

      const waiting = jobs.filter((job) => job.status === 'scheduled');
      if (steps[taken]) await take(steps[taken], model, waiting);
    }
  } finally {
    // The next seed turns the clock back, and must not wake this series.
    services.db.$client.exec(`delete from series_gaps; update series set stopped_at = 'over', missed_dates = null`);
  }
});
