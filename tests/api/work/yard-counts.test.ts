import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startYard } from '#tests/support/boxes.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const at = (time) => `2027-03-20T${time}:00.000Z`;

/** Boxes 20-01 to 20-06, listed the day before. It is 18:00, and the yard is walked from 13:00 to 13:30. */
async function startCounting() {
  const company = await startYard();
  const { admin } = company;
  company.setClock(Date.parse('2027-03-19T18:00Z'));
  const { added } = await admin.ok.post('/api/containers/range', { from: '20-01', to: '20-06', size: '20-yard' });
  company.setClock(Date.parse(at('18:00')));
  const pathOf = (number) => `/api/containers/${added.find((box) => box.number === number).id}`;

  async function count(numbers, person = admin, times = { startedAt: at('13:00'), occurredAt: at('13:30') }) {
    const { uuid } = await person.ok.post('/api/yard-counts', { numbers: numbers.join('\n'), ...times });
    const path = `/api/yard-counts/${uuid}`;
    const read = async (isSettled) =>
      (await admin.ok.get(path)).findings
        .filter((each) => each.isSettled === isSettled)
        .map(({ number, kind }) => `${number} ${kind}`);
    const cure = (number, cure, size?) => admin.post(`${path}/cures`, { number, cure, size });
    return { path, cure, open: () => read(false), settled: () => read(true) };
  }

  async function haul(type, number, time, fields = {}) {
    const job = await company.book(type, '2027-03-20', { serviceAddress: `${number} Oak St` });
    const box = type === 'drop-off' ? { containerLeft: number } : { containerTaken: number, weightLbs: 4000 };
    await admin.ok.post(`/api/jobs/${job.id}/complete`, { completionTime: at(time), ...box, ...fields });
    return job;
  }

  return Object.assign(company, {
    count,
    haul,
    box: (number) => admin.ok.get(pathOf(number)),
    move: (number, status, time) => admin.ok.post(`${pathOf(number)}/moves`, { status, at: at(time) }),
  });
}

test('a count lists what is missing and what is unexpected, and one request cures each', async () => {
  await using yard = await startCounting();
  await yard.haul('drop-off', '20-01', '10:00');
  await yard.move('20-02', 'retired', '10:00');
  await yard.move('20-03', 'repair', '10:00');
  const count = await yard.count(['2001', '20-1', '20-02', '20-06', '20-41', 'X9', '']);
  expect(await count.open()).toEqual([
    '20-04 missing',
    '20-05 missing',
    '20-01 on-site',
    '20-02 retired',
    '20-41 unknown',
    'X9 unknown',
  ]);
  const { seenCount, findings } = await yard.admin.ok.get(count.path);
  expect([seenCount, findings.slice(-2).map(({ size }) => size)]).toEqual([5, ['20-yard', null]]);

  expect((await count.cure('20-41', 'add')).body.fields).toHaveProperty('size');
  expect((await count.cure('20-01', 'retire')).body.fields).toHaveProperty('cure');
  const cures = [
    ['20-04', 'in-yard'],
    ['20-05', 'retire'],
    ['20-01', 'in-yard'],
    ['20-02', 'in-yard'],
    ['20-41', 'add', '20-yard'],
    ['X9', 'strike'],
  ];
  for (const cure of cures)
    expect([(await count.cure(...cure)).status, (await count.cure(...cure)).status]).toEqual([200, 409]);

  expect([await count.open(), await count.settled()]).toEqual([
    [],
    ['20-05 missing', '20-01 on-site', '20-02 retired'],
  ]);
  const statuses = (await yard.admin.ok.get('/api/containers')).map(({ status }) => status);
  expect(statuses).toEqual(['yard', 'yard', 'repair', 'yard', 'retired', 'yard', 'yard']);
});

test('a late completion takes back a false alarm, a reopened job brings it back, and a cure never outlasts a later job', async () => {
  await using yard = await startCounting();
  await yard.haul('drop-off', '20-01', '09:00');
  await yard.haul('drop-off', '20-02', '09:00');
  const count = await yard.count(['20-01', '20-02', '20-05', '20-06']);
  await yard.admin.ok.post('/api/containers', { number: '20-07', size: '20-yard' });
  expect(await count.open()).toEqual(['20-03 missing', '20-04 missing', '20-01 on-site', '20-02 on-site']);

  await count.cure('20-02', 'in-yard');
  await yard.haul('pickup', '20-01', '12:00');
  await yard.haul('drop-off', '20-02', '15:00');
  await yard.haul('drop-off', '20-03', '12:00');
  const onTheTruck = await yard.haul('drop-off', '20-04', '14:00');
  expect([await count.open(), (await yard.box('20-02')).status]).toEqual([[], 'on-site']);
  expect((await count.cure('20-04', 'retire')).status).toBe(409);

  await yard.admin.ok.patch(`/api/jobs/${onTheTruck.id}/status`, { status: 'scheduled' });
  expect(await count.open()).toEqual(['20-04 missing']);
});

test('a loaded box that was overlooked stays loaded, and a later count settles what an earlier one missed', async () => {
  await using yard = await startCounting();
  await yard.haul('pickup', '20-01', '09:00', { loadedInYard: true, weightLbs: undefined });
  const count = await yard.count(['20-03', '20-04', '20-05', '20-06']);
  await count.cure('20-01', 'in-yard');
  expect([await count.open(), (await yard.box('20-01')).status]).toEqual([['20-02 missing'], 'loaded']);
  await yard.count(['20-02'], yard.admin, {});
  expect([await count.open(), await count.settled()]).toEqual([[], ['20-02 missing']]);
  expect((await yard.admin.ok.get('/api/yard-counts')).map(({ seenCount }) => seenCount)).toEqual([1, 5]);
});

test('a driver reads only their own count, without customers, and a fast clock dates none in the future', async () => {
  await using yard = await startCounting();
  await yard.haul('drop-off', '20-01', '09:00');
  const [driver, other] = [await yard.signIn('driver'), await yard.signIn('driver', 'Nora Next')];
  const { path } = await yard.count(['20-01'], driver, { startedAt: at('22:00'), occurredAt: at('21:00') });
  const result = await driver.ok.get(path);
  expect(result.findings.at(-1)).toEqual({ kind: 'on-site', number: '20-01', size: '20-yard', isSettled: false });
  expect([result.startedAt === result.finishedAt, result.finishedAt < at('19:00')]).toEqual([true, true]);
  expect((await other.get(path)).status).toBe(404);
});

test.each(['', '--\n#', '20-01 20-02 20-03 20-04'])('%j is refused by its field', async (numbers) => {
  await using yard = await startYard();
  const { status, body } = await yard.admin.post('/api/yard-counts', { numbers });
  expect([status, Object.keys(body.fields)]).toEqual([400, ['numbers']]);
});

test.each(modelSeeds(3))(
  'a true count raises no alarm but for the lost box, in any order of arrival (seed %i)',
  async (seed) => {
    await using yard = await startCounting();
    const numbers = ['20-01', '20-02', '20-03', '20-04', '20-05'];
    const times = fc.subarray(['09:00', '11:00', '12:50', '13:10', '13:20', '13:40', '16:00']);
    const trips = await fc.sample(fc.record({ times, isOnTruck: fc.boolean() }), {
      seed,
      unbiased: true,
      numRuns: numbers.length,
    });

    // Each box goes out and comes back by turns. Before its next completion, it may be at either end of that trip.
    const seen = numbers.filter((_, index) => {
      const { times: own, isOnTruck } = trips[index];
      const doneCount = own.filter((time) => time < '13:15').length;
      return (doneCount + Number(isOnTruck && doneCount < own.length)) % 2 === 0;
    });
    let count;
    const arrivals = [
      async () => (count = await yard.count([...seen, '77'])),
      ...trips.flatMap(({ times: own }, index) =>
        own.map((time, turn) => () => yard.haul(turn % 2 ? 'pickup' : 'drop-off', numbers[index], time)),
      ),
    ];
    const [shuffled] = await fc.sample(fc.shuffledSubarray(arrivals, { minLength: arrivals.length }), {
      seed,
      unbiased: true,
      numRuns: 1,
    });
    for (const arrive of shuffled) await arrive();
    expect(await count.open()).toEqual(['20-06 missing', '77 unknown']);
  },
);
