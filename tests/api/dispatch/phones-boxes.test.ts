import { expect, test } from 'vitest';
import { expectedAt } from '#driver/boxes/known-boxes.ts';
import { surpriseAt } from '#driver/boxes/surprise.ts';
import { isFresh, loadBoxList, lookUpBox } from '#driver/outbox/box-list.ts';
import { readDay } from '#driver/outbox/day.ts';
import { networkOf, startDay } from '#tests/support/outbox.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

async function startWithBoxes() {
  const day = await startDay(0);
  const { company, driver, phone } = day;
  const { admin } = company;
  const { added } = await admin.ok.post('/api/containers/range', { from: '20-01', to: '20-06', size: '20-yard' });
  await admin.ok.post('/api/containers', { number: '40-01', size: '40-yard' });
  const customerId = (await addCustomer(admin)).id;
  const network = networkOf(company, driver);
  const book = (type, fields = {}) => bookJob(admin, { type, customerId, assignedDriverId: driver.id, ...fields });

  return {
    ...day,
    network,
    book,
    move: (index, status) => admin.ok.post(`/api/containers/${added[index].id}/moves`, { status }),
    async deliver(containerLeft, fields = {}) {
      const job = await book('drop-off', { assignedDriverId: null, ...fields });
      await admin.ok.post(`/api/jobs/${job.id}/complete`, { containerLeft, completionTime: '2020-03-01T12:00' });
    },
    /** What the phone would show at a job, with the list that it holds. */
    async at(job, list) {
      const knowledge = { day: await readDay(phone.database, driver), stops: await phone.stops(), list };
      const stop = knowledge.stops.find(({ uuid }) => uuid === job.uuid);
      const surprise = (role, typed) => surpriseAt(stop, role, typed, knowledge)?.key.split('.').at(-1);
      return { ...expectedAt(stop, knowledge), surprise };
    },
  };
}

test("the day says only that there are numbers, and stays as it is when someone else's box moves", async () => {
  await using day = await startDay();
  const { company, driver } = day;
  expect(await driver.ok.get('/api/phones/day')).not.toHaveProperty('hasBoxNumbers');
  const box = await company.admin.ok.post('/api/containers', { number: '20-01', size: '20-yard' });
  const { version, hasBoxNumbers } = await driver.ok.get('/api/phones/day');
  await company.admin.ok.post(`/api/containers/${box.id}/moves`, { status: 'repair' });
  await company.admin.ok.post('/api/containers', { number: '20-02', size: '20-yard' });
  expect([hasBoxNumbers, (await driver.ok.get('/api/phones/day')).version]).toEqual([true, version]);
});

test('the list crosses the network only when it differs, and one number can be asked about alone', async () => {
  await using day = await startWithBoxes();
  const statuses = [];
  const network = async (path, request) => {
    const reply = await day.network(path, request);
    statuses.push(reply.status);
    return reply;
  };
  const list = await loadBoxList(network, await loadBoxList(network, null));
  expect([statuses, list.boxes.length, isFresh(list, list.epoch), isFresh(list, 'restored')]).toEqual([
    [200, 304],
    7,
    true,
    false,
  ]);

  await day.move(1, 'repair');
  const { boxes } = (await lookUpBox(network, '2002'))(list);
  expect(boxes.filter(({ number }) => number === '20-02')).toMatchObject([{ status: 'repair' }]);
  expect((await lookUpBox(network, '99'))(list).boxes).toEqual(list.boxes);
  expect(await loadBoxList(() => Promise.reject(new TypeError('offline')), list)).toBeUndefined();
});

test('a part of the day that is left out as unchanged stays on the phone, and goes when it is gone', async () => {
  await using day = await startDay();
  const { company, driver, phone, jobs } = day;
  const fee = await company.admin.ok.post('/api/fees', { name: 'Mattress', amount: '25', driverMayAdd: true });
  await phone.sync();
  const held = await readDay(phone.database, driver);
  await company.admin.ok.put(`/api/jobs/${jobs[0].id}`, { notes: 'Back gate' });
  const reply = await networkOf(company, driver)('/api/phones/day', {
    headers: { 'If-None-Match': `"${held.version}"` },
  });
  expect(await reply.json()).toSatisfy(({ fees, keptParts }) => fees === undefined && keptParts.includes('fees'));
  await phone.sync();
  expect((await readDay(phone.database, driver)).fees).toMatchObject([{ name: 'Mattress' }]);

  await company.admin.ok.delete(`/api/fees/${fee.id}`);
  await phone.sync();
  expect(await readDay(phone.database, driver)).not.toHaveProperty('fees');
});

test('each kind of surprise is named, and the usual numbers are none', async () => {
  await using day = await startWithBoxes();
  await day.deliver('20-01');
  await day.deliver('20-02', { serviceAddress: '9 Elm St' });
  await day.move(2, 'repair');
  await day.move(3, 'retired');
  const exchange = await day.book('exchange');
  await day.phone.sync();
  const { likeliest, surprise } = await day.at(exchange, await loadBoxList(day.network, null));

  expect([likeliest, surprise('taken', '2001'), surprise('taken', '20-05')]).toEqual([
    '20-01',
    undefined,
    'notExpected',
  ]);
  const typed = ['', '20-5', '20-01', '20-02', '20-03', '20-04', '40-01', '77'];
  expect(typed.map((number) => surprise('left', number))).toEqual([
    undefined,
    undefined,
    'alreadyHere',
    'on-site',
    'repair',
    'retired',
    'otherSize',
    'unknown',
  ]);
});

test('boxes that this phone moved with no signal are where it put them, before and after it syncs', async () => {
  await using day = await startWithBoxes();
  const { phone, book, at } = day;
  await day.deliver('20-01');
  await day.deliver('20-02');
  const elm = { serviceAddress: '9 Elm St' };
  const ash = { serviceAddress: '4 Ash St' };
  const [first, second] = [await book('pickup'), await book('pickup')];
  const [delivery, relocation] = [
    await book('drop-off', elm),
    await book('relocate', { ...elm, dropOffAddress: ash.serviceAddress }),
  ];
  const [atAsh, atElm] = [await book('pickup', ash), await book('pickup', elm)];
  await phone.sync();
  const list = await loadBoxList(day.network, null);
  expect((await at(second, list)).likeliest).toBe('20-02');
  expect((await at(delivery, list)).surprise('left', '20-02')).toBe('on-site');

  await phone.complete(first, { weightLbs: '4000', containerTaken: '2002' });
  expect(await at(second, list)).toMatchObject({ numbers: ['20-01'], likeliest: '20-01' });
  expect((await at(delivery, list)).surprise('left', '20-02')).toBeUndefined();
  await phone.complete(delivery, { containerLeft: '20-02' });
  expect((await at(relocation, list)).likeliest).toBe('20-02');
  await phone.complete(relocation, { containerTaken: '20-02' });

  const likeliest = () => Promise.all([second, atAsh, atElm].map(async (job) => (await at(job, list)).likeliest));
  expect(await likeliest()).toEqual(['20-01', '20-02', undefined]);
  await phone.sync();
  expect(await likeliest()).toEqual(['20-01', '20-02', undefined]);
});
