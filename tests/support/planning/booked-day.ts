// A made-up morning, entered through the API. `call(method, path, body)` gives a reply's body, and throws on a refusal.
import { keyOf } from '#shared/rules/dispatch/route-order.ts';
import { PASSWORD } from '../company.ts';
import { tasksOf } from './days.ts';

const clock = (minute) => [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, '0')).join(':');

function windowText({ isFirst, window: { from, to } }) {
  if (isFirst) return 'first stop';
  if (to === Infinity) return from === 0 ? null : `after ${clock(from)}`;
  return from === 0 ? `before ${clock(to)}` : `${clock(from)} to ${clock(to)}`;
}

function openingHours({ from, to }) {
  if (to === Infinity) return null;
  const hours = to < from ? null : { opens: clock(from), closes: clock(to) };
  return { weekdays: hours, saturday: hours, sunday: hours };
}

/** Gives the function that says what sends a job to a task's dumps: the one by name, or a material that only they take. */
async function addDumps(call, tasks) {
  const nameOf = (dumps) => `Debris ${dumps.map(({ id }) => id).join(' ')}`;
  const materials = new Map();
  for (const { dumps } of tasks) {
    if (dumps.length === 0 || materials.has(nameOf(dumps))) continue;
    const { id } = await call('POST', '/api/materials', { name: nameOf(dumps) });
    materials.set(nameOf(dumps), { id, dumps });
  }

  const ids = new Map();
  for (const dump of new Set(tasks.flatMap((task) => task.dumps))) {
    const { id } = await call('POST', '/api/dump-sites', {
      name: `Landfill ${dump.id}`,
      address: `${dump.id} Landfill Rd`,
      ...dump.point,
      openingHours: openingHours(dump.hours),
      materialIds: [...materials.values()].filter(({ dumps }) => dumps.includes(dump)).map((material) => material.id),
    });
    ids.set(dump, id);
  }
  return ({ dumps }) => {
    if (dumps.length === 0) return {};
    return dumps.length === 1 ? { dropOffSiteId: ids.get(dumps[0]) } : { material: nameOf(dumps) };
  };
}

/** One customer has every site. Jobs at one point get a site each, so that none is for another's box. */
async function addSites(call, tasks) {
  const addressOf = (task, street) => `${tasks.indexOf(task) + 1} ${street}`;
  const { id: customerId } = await call('POST', '/api/customers', {
    name: 'Sample Builders',
    phone: '(512) 555-0177',
    billingAddress: '410 Quarry Rd',
    sites: tasks.flatMap((task) => [
      { address: addressOf(task, 'Planned Way'), ...task.site },
      ...(task.destination ? [{ address: addressOf(task, 'Onward Way'), ...task.destination }] : []),
    ]),
  });
  return (task) => ({
    customerId,
    serviceAddress: addressOf(task, 'Planned Way'),
    ...(task.destination && { dropOffAddress: addressOf(task, 'Onward Way') }),
  });
}

async function addDrivers(call, routes) {
  const ids = [];
  for (const { truck } of routes) {
    const driver = { name: `Planned ${truck.driverId}`, username: `555556${1000 + truck.driverId}`, role: 'driver' };
    ids.push((await call('POST', '/api/users', { ...driver, password: PASSWORD })).id);
  }
  return ids;
}

async function assign(call, routes, day) {
  const { stops, yardDumps = [] } = await call('GET', `/api/board?date=${day}`);
  const onBoard = new Map([...stops, ...yardDumps].map((stop) => [keyOf(stop.id, stop), stop]));
  for (const { truck, tasks } of routes) {
    for (const [position, task] of tasks.entries()) {
      const { id: jobId, isYardDump, scheduledDate } = onBoard.get(task.key);
      const from = { driverId: null, position: null, day: scheduledDate.slice(0, 10) };
      const to = { driverId: truck.driverId, position, day };
      await call('POST', '/api/board/moves', { moves: [{ jobId, isYardDump, from, to }] });
      if (task.isPinned)
        await call('POST', '/api/board/pins', {
          stops: [{ jobId, isYardDump, driverId: to.driverId }],
          isPinned: true,
        });
    }
  }
}

/** Books `day` on `date`, in a company with no dumps. Gives the same day with the server's keys and drivers. */
export async function bookDay(call, day, date) {
  const { yard, ...pace } = day.ground;
  const [{ truck }] = day.routes;
  const shift = { shiftStart: clock(truck.start.minute), shiftMinutes: truck.shiftEnd - truck.start.minute };
  await call('PATCH', '/api/settings', { yard, planning: { ...pace, ...shift } });
  const tasks = tasksOf(day);
  const [dumpFields, siteFields] = [await addDumps(call, tasks), await addSites(call, tasks)];
  const driverIds = await addDrivers(call, day.routes);

  const booked = new Map();
  for (const task of tasks) {
    const isYardDump = task.kind === 'yard-dump';
    // A booking always names its box.
    const size = task.sizeLeft ?? task.sizeTaken ?? '20-yard';
    const { id } = await call('POST', '/api/jobs', {
      type: isYardDump ? 'pickup' : task.kind,
      scheduledDate: date,
      timeWindow: windowText(task),
      ...(!['live-load', 'inspection'].includes(task.kind) && { dumpsterSize: size }),
      ...(task.kind === 'exchange' && { pickupSize: task.sizeTaken }),
      ...siteFields(task),
      ...dumpFields(task),
    });
    if (isYardDump) await call('POST', `/api/jobs/${id}/complete`, { loadedInYard: true });
    const sizeTaken = 'sizeTaken' in task ? (task.sizeTaken ?? size) : undefined;
    booked.set(task, { ...task, key: keyOf(id, { isYardDump }), sizeTaken });
  }

  const routes = day.routes.map((route, index) => ({
    truck: { ...route.truck, driverId: driverIds[index] },
    tasks: route.tasks.map((task) => booked.get(task)),
  }));
  await assign(call, routes, date);
  return { ...day, routes, unassigned: day.unassigned.map((task) => booked.get(task)) };
}

/** The `Plan` in the server's answer for a booked day. */
export function planIn(day, { routes, unplanned }) {
  const tasks = new Map(tasksOf(day).map((task) => [task.key, task]));
  const taskOf = (stop) => tasks.get(keyOf(stop.jobId, stop)) ?? { key: keyOf(stop.jobId, stop) };
  return {
    routes: day.routes.map(({ truck }) => ({
      truck,
      tasks: routes.filter((route) => route.driverId === truck.driverId).flatMap((route) => route.visits.map(taskOf)),
    })),
    unplanned: unplanned.map((stop) => ({ task: taskOf(stop), reason: stop.reason })),
  };
}
