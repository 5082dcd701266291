// Desks change stops while phones sync badly. The board may lag behind the driver, and must never run ahead.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { planMoves } from '#shared/rules/dispatch/route-order.ts';
import { isTakenOff } from '#shared/rules/dispatch/stop-news.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { loadedPhone, networkOf } from '#tests/support/outbox.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const DAY = '2027-03-15';
const STEPS = 90;

/** What a driver would act on. Few values, so that changes often undo each other. */
const gist = (job) => (job && isOpen(job) ? `${job.scheduledDate} ${job.driverNotes}` : 'not mine');

test.for(modelSeeds(4))(
  'the board claims no more than is true, and ends up saying all of it: seed %i',
  async (seed) => {
    await using company = await startTestCompany({ now: `${DAY}T15:00:00Z` });
    const { admin } = company;
    const dice = await fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: STEPS * 12 });
    const pick = (choices) => choices[dice.pop() % choices.length];

    const people = [await company.signIn('driver'), await company.signIn('driver', 'Beto Backup')];
    const customerId = (await addCustomer(admin)).id;
    const jobs = [];
    for (const person of [...people, ...people])
      jobs.push(await bookJob(admin, { customerId, assignedDriverId: person.id }));
    const phones = [];
    for (const person of [people[0], ...people]) phones.push({ person, ...(await loadedPhone(company, person)) });

    const listOn = async (phone) => (await phone.stops()).filter(({ news }) => news !== 'withdrawn');
    const gistOn = async (phone, id) => gist((await listOn(phone)).find((stop) => stop.id === id));
    const gistFor = (driverId, job) => gist(job.assignedDriverId === driverId && job);
    /** By driver and job: what they have read of it, less what a later version on their phone has replaced. */
    const read = new Map(
      people.flatMap(({ id }) => jobs.map((job) => [`${id} ${job.id}`, new Set([gistFor(id, job)])])),
    );
    const stragglers = [];

    async function look(phone, news) {
      for (const each of news)
        read.get(`${phone.person.id} ${each.stop.id}`).add(isTakenOff(each) ? gist(null) : gist(each.job));
      await phone.see(news);
    }

    const badNetwork = (person) => (path, request) => {
      const send = () => networkOf(company, person)(path, { ...request, signal: undefined });
      const fault = pick(['none', 'none', 'none', 'lostReply', 'straggler']);
      if (fault === 'straggler') stragglers.push(send);
      if (fault === 'none') return send();
      return (fault === 'lostReply' ? send() : Promise.resolve()).then(() => Response.error());
    };

    const change = (changes) => admin.ok.put(`/api/jobs/${pick(jobs).id}`, changes);
    const sync = (phone = pick(phones)) => phone.sync(badNetwork(phone.person));
    const lookAtAll = async (phone = pick(phones)) => look(phone, await phone.news());
    const steps = [
      () => change({ driverNotes: pick(['Gate 1', 'Gate 2']) }),
      () => change({ scheduledDate: pick([`${DAY}T08:00`, `${DAY}T14:00`]) }),
      () => change({ assignedDriverId: pick([...people, { id: null }]).id }),
      () =>
        admin.ok.patch(`/api/jobs/${pick(jobs).id}/status`, { status: pick(['cancelled', 'scheduled', 'scheduled']) }),
      async () => {
        const stops = (await admin.ok.get('/api/board')).stops;
        const moves = planMoves(stops, { jobIds: [pick(jobs).id], driverId: pick(people).id, index: 0 }, DAY);
        if (moves.length > 0) await admin.ok.post('/api/board/moves', { moves });
      },
      sync,
      sync,
      sync,
      sync,
      lookAtAll,
      lookAtAll,
      async () => {
        const phone = pick(phones);
        const onScreen = await phone.news();
        await sync(phone);
        await look(phone, onScreen);
      },
      () => stragglers.shift()?.(),
    ];

    const claimed = new Set();
    async function checkBoard() {
      const { news } = await admin.ok.get('/api/stop-news');
      const now = await admin.ok.get('/api/jobs');
      for (const { id: driverId } of people) {
        for (const job of now) {
          const state = news.find((each) => each.driverId === driverId && each.stop.id === job.id)?.state;
          const truth = gistFor(driverId, job);
          const held = await Promise.all(
            phones.filter(({ person }) => person.id === driverId).map((phone) => gistOn(phone, job.id)),
          );
          claimed.add(state);
          // With no mark at all, the board also says that there is nothing to tell.
          if (state !== 'not-on-phone') expect(held, `#${job.id} is ${state}`).toContain(truth);
          if (state === 'seen' || !state)
            expect([...read.get(`${driverId} ${job.id}`)], `#${job.id} is ${state}`).toContain(truth);
          if (state === 'on-phone')
            read.get(`${driverId} ${job.id}`).forEach((each, _same, all) => each !== truth && all.delete(each));
        }
      }
      return news;
    }

    for (let step = 0; step < STEPS; step++) {
      await pick(steps)();
      await checkBoard();
    }

    for (const phone of phones) await phone.sync();
    expect((await checkBoard()).filter(({ state }) => state === 'not-on-phone')).toEqual([]);
    for (const phone of phones) await lookAtAll(phone).then(() => phone.sync());
    for (const send of stragglers) await send();
    expect((await checkBoard()).filter(({ state }) => state !== 'seen')).toEqual([]);
    for (const phone of phones) {
      const ids = (await phone.person.ok.get('/api/jobs/driver')).map(({ id }) => id);
      expect([(await listOn(phone)).map(({ id }) => id), await phone.news()]).toEqual([ids, []]);
    }
    expect([...claimed]).toEqual(expect.arrayContaining(['not-on-phone', 'on-phone', 'seen']));
  },
);
