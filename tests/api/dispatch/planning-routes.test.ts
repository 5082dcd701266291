import { describe, expect, test } from 'vitest';
import { planSteps } from '#tests/support/query-plans.ts';
import { bookJob } from '#tests/support/records.ts';
import { DAY, idsOf, leaveInYard, mile, minute, startRoadCompany, weekdays } from '#tests/support/road-company.ts';

const box = (size = '20-yard') => ({ size });
const near = (miles) => ({ latitude: expect.closeTo(mile(miles).latitude, 5), longitude: -97 });

test('each kind of stop drives, takes and needs what a roll-off truck would', async () => {
  await using road = await startRoadCompany();
  const { dan } = road;
  const dropOffAddress = (await road.addSite(8)).address;
  const kinds = [
    // The stop is at mile 5. Miles, arrival, return, the empty to load, and the miles driven through.
    ['drop-off', 10, '7:20', '7:45', box(), [5]],
    ['pickup', 40, '7:10', '8:55', undefined, [5, 20]],
    ['exchange', 40, '7:20', '9:05', box(), [5, 20]],
    ['dump-and-return', 40, '7:10', '9:10', undefined, [5, 20, 5]],
    ['live-load', 40, '7:20', '9:05', { size: null }, [5, 20]],
    ['relocate', 16, '7:10', '8:02', undefined, [5, 8]],
    ['inspection', 10, '7:10', '7:35', undefined, [5]],
  ] as const;
  for (const [type, miles, arrives, ends, takes, path] of kinds) {
    const job = await road.book(type, 5, dan, type === 'relocate' ? { dropOffAddress } : {});
    const route = await road.routeOf(dan);
    expect(route, type).toMatchObject({ jobIds: [job.id], miles, starts: minute('7:00'), ends: minute(ends) });
    expect(route.visits[0].arrives, type).toBe(minute(arrives));
    expect(route.visits[0].yard?.takes, type).toEqual(takes);
    expect(route.path, type).toEqual([0, ...path, 0].map(near));
    await road.edit(job, { status: 'cancelled' });
  }

  const load = await leaveInYard(road, road.eve);
  await road.drag(load, dan);
  expect(await road.routeOf(dan)).toMatchObject({
    miles: 40,
    ends: minute('8:50'),
    visits: [{ jobId: load.id, isYardDump: true, dump: { name: 'Landfill', arrives: minute('7:50') } }],
  });
});

test('an emptied box is the next delivery, and another size costs a trip through the yard', async () => {
  await using road = await startRoadCompany();
  const { dan } = road;
  await road.book('exchange', 5, dan, { dumpsterSize: '30-yard', pickupSize: '20-yard' });
  const drop = await road.book('drop-off', 12, dan);
  expect(await road.routeOf(dan)).toMatchObject({
    miles: 40,
    visits: [{ yard: { takes: box('30-yard') } }, { yard: null }],
  });

  await road.edit(drop, { dumpsterSize: '30-yard' });
  const { miles, visits } = await road.routeOf(dan);
  expect(miles).toBe(64);
  expect(visits[1].yard).toEqual({ arrives: minute('9:05'), leaves: box(), takes: box('30-yard'), isStart: false });
});

test('a pickup that names its box empties one of that size', async () => {
  await using road = await startRoadCompany();
  const delivery = await road.book('drop-off', 5, road.eve, { dumpsterSize: '30-yard' });
  await road.complete(road.eve, delivery);
  const { customerId, siteId, serviceAddress } = delivery;
  await bookJob(road.admin, { customerId, siteId, serviceAddress, boxId: delivery.id, assignedDriverId: road.dan.id });
  await road.book('drop-off', 12, road.dan, { dumpsterSize: '30-yard' });
  expect((await road.routeOf(road.dan)).miles).toBe(40);
});

test('a route waits for a window, and warns of one that it misses and of a closed dump', async () => {
  await using road = await startRoadCompany();
  const { dan, landfill } = road;
  await road.admin.ok.put(`/api/dump-sites/${landfill.id}`, { ...landfill, openingHours: weekdays('06:00', '09:00') });
  const first = await road.book('pickup', 5, dan, { timeWindow: '9 to 10' });
  await road.book('inspection', 5, dan, { timeWindow: '7 to 8' });
  await road.drag(first, dan, 0);
  expect((await road.routeOf(dan)).visits).toMatchObject([
    { arrives: minute('9:00'), waitMinutes: 110, warnings: ['dump-closed'] },
    { arrives: minute('10:35'), warnings: ['window'] },
  ]);
});

test('what is not on the map is named, and left out of the miles', async () => {
  await using road = await startRoadCompany();
  const { dan } = road;
  const pit = await road.addDump('Pit', null);
  const nowhere = await road.book('drop-off', null, dan);
  const move = await road.book('relocate', 5, dan, { dropOffAddress: '9 Unknown Ln' });
  const toPit = await road.book('pickup', 5, dan, { dropOffSiteId: pit.id });
  const toFarm = await road.book('pickup', 5, dan, { dropOffAddress: '4 Farm Rd' });

  const { stops, routes, dumps } = await road.routes();
  const missingOf = ({ id }) => stops.find(({ jobId }) => jobId === id).missing;
  expect([nowhere, move, toPit, toFarm].map(missingOf)).toEqual([
    { what: 'site', address: nowhere.serviceAddress, siteId: nowhere.siteId, dumpSiteId: null },
    { what: 'destination', address: '9 Unknown Ln', siteId: expect.any(Number), dumpSiteId: null },
    { what: 'dump', address: pit.address, siteId: null, dumpSiteId: pit.id },
    { what: 'dump', address: '4 Farm Rd', siteId: null, dumpSiteId: null },
  ]);
  expect(routes).toMatchObject([{ miles: 0, visits: [], uncounted: { length: 4 } }]);
  expect(dumps.map(({ name }) => name)).toEqual(['Landfill']);
});

test('with no yard, or on a day that is over, there are points and no routes', async () => {
  await using road = await startRoadCompany();
  const job = await road.book('pickup', 5, road.dan, { scheduledDate: '2027-03-12' });
  const points = { stops: [{ jobId: job.id, point: near(5), missing: null }], routes: [] };
  expect(await road.routes('2027-03-12')).toMatchObject(points);
  await road.admin.ok.patch('/api/settings', { yard: null });
  expect(await road.routes()).toMatchObject({ ...points, yard: null });
});

test('reading the routes walks no history', async () => {
  await using road = await startRoadCompany();
  await leaveInYard(road, road.dan);
  await road.book('pickup', 5, road.dan);
  const steps = await planSteps(road, road.routes);
  expect(steps.filter((step) => /^SCAN (jobs|job_facts|sites|box_stays)\b/.test(step))).toEqual([]);
  expect(steps).toContainEqual(expect.stringContaining('jobs_status (status=? AND scheduled_at<?)'));
  expect(steps).toContainEqual(expect.stringContaining('jobs_served (service_date=?'));
});

describe('during the day', () => {
  test('a truck goes on from where its last stop left it, with what it has on', async () => {
    await using road = await startRoadCompany();
    const { dan } = road;
    const quarry = await road.addDump('Quarry', -10);
    const dropOffAddress = (await road.addSite(8)).address;
    await road.book('inspection', 1, dan);
    const done = (fields?) => (job) => road.complete(dan, job, fields);
    const steps = [
      // Each is finished in turn. Then the truck's mile, and its load.
      ['pickup', 5, done({ dumpSiteId: quarry.id, weightLbs: 4000 }), -10, box()],
      ['inspection', 6, done(), 6, box()],
      ['live-load', 7, done(), 20, box()],
      ['drop-off', 4, done(), 4, null],
      ['drop-off', 9, (job) => road.dryRun(dan, job), 9, box()],
      ['pickup', 30, (job) => road.dryRun(dan, job, 'truck-trouble'), 9, box()],
      ['pickup', 3, (job) => road.dryRun(dan, job), 3, null],
      ['relocate', 2, done(), 8, null],
      ['dump-and-return', 11, done(), 11, null],
      ['drop-off', null, done(), 11, null],
      ['inspection', null, done({ gpsLocationComplete: `${mile(14).latitude},-97` }), 14, null],
      ['exchange', 5, done({ loadedInYard: true }), 0, null],
    ] as const;
    for (const [index, [type, miles, finish, at, carries]] of steps.entries()) {
      road.setTime(`9:${10 + index}`);
      await finish(await road.book(type, miles, dan, type === 'relocate' ? { dropOffAddress } : {}));
      const route = await road.routeOf(dan);
      expect([route.path[0], route.carries, route.starts], `${index} ${type}`).toEqual([
        near(at),
        carries,
        550 + index,
      ]);
    }

    road.setTime('13:00');
    const [load] = await road.admin.ok.get('/api/yard-dumps');
    await road.drag(load, dan);
    await dan.ok.post(`/api/yard-dumps/${load.id}/dump`, { dumpSiteId: quarry.id });
    expect(await road.routeOf(dan)).toMatchObject({ miles: 12, starts: minute('13:00'), carries: box() });
  });

  test('a late stop that was finished today counts, and tomorrow starts from the yard', async () => {
    await using road = await startRoadCompany();
    const { dan } = road;
    road.setTime('6:00');
    await road.complete(dan, await road.book('pickup', 5, dan, { scheduledDate: '2027-03-12' }));
    await road.book('drop-off', 12, dan);
    await road.book('drop-off', 12, dan, { scheduledDate: '2027-03-16' });
    expect(await road.routeOf(dan)).toMatchObject({ miles: 20, starts: minute('6:00') });
    expect(await road.routeOf(dan, '2027-03-16')).toMatchObject({ miles: 24, starts: minute('7:00'), carries: null });
  });

  test('a started stop comes first and waits for no window, and the truck goes on from its end or from now', async () => {
    await using road = await startRoadCompany();
    const { dan } = road;
    const drop = await road.book('drop-off', 12, dan);
    const pickup = await road.book('pickup', 5, dan, { timeWindow: 'PM' });
    road.setTime('9:00');
    await road.start(dan, pickup);

    road.setTime('9:30');
    expect(await road.routeOf(dan)).toMatchObject({
      jobIds: idsOf(pickup, drop),
      miles: 40,
      starts: minute('9:00'),
      visits: [
        { isStarted: true, arrives: minute('9:10'), ends: minute('10:15') },
        { isStarted: false, yard: null, arrives: minute('10:31') },
      ],
    });
    road.setTime('12:00');
    expect((await road.routeOf(dan)).visits).toMatchObject([{ ends: minute('12:00') }, { arrives: minute('12:16') }]);
  });
});

describe('the cheapest places', () => {
  const placesFor = (road, { id }) => road.admin.ok.get(`/api/board/places?date=${DAY}&jobId=${id}`);

  test('are counted as the board counts, and add the miles that they say', async () => {
    await using road = await startRoadCompany();
    const { dan, eve } = road;
    await road.book('inspection', null, dan);
    await road.book('pickup', 5, dan);
    await road.book('pickup', 6, dan);
    const drop = await road.book('drop-off', 12);

    const { places } = await placesFor(road, drop);
    expect(places).toMatchObject([
      { driverId: dan.id, index: 2, addedMiles: -12, arrives: minute('8:31') },
      { driverId: dan.id, index: 3, addedMiles: 0 },
      { addedMiles: expect.any(Number) },
    ]);
    const before = await road.routeOf(dan);
    await road.drag(drop, dan, places[0].index);
    expect(await road.routeOf(dan)).toMatchObject({ miles: before.miles - 12, ends: places[0].ends });
    expect((await placesFor(road, drop)).places).toEqual(places);

    await road.setOff(dan);
    expect((await placesFor(road, drop)).places).toMatchObject([{ driverId: eve.id, index: 0, addedMiles: 24 }]);
  });

  test('say why there is none', async () => {
    await using road = await startRoadCompany();
    const started = await road.book('drop-off', 1, road.dan);
    await road.start(road.dan, started);
    const reasons = [
      [await road.book('drop-off', null), 'no-location'],
      [await road.book('drop-off', 200), 'shift'],
      [await road.book('drop-off', 120, null, { timeWindow: '7 to 8' }), 'window'],
      [started, 'started'],
    ];
    for (const [job, reason] of reasons) expect(await placesFor(road, job)).toEqual({ places: [], reason });
    expect((await road.admin.get(`/api/board/places?date=${DAY}&jobId=999`)).status).toBe(404);
  });
});
