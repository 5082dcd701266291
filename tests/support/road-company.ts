// A company whose places all lie on one straight road, so that miles can be worked out by hand. A mile takes 2 minutes.
import { planMoves, reverseMoves, routeOf } from '#shared/rules/dispatch/route-order.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { startTestCompany } from './company.ts';
import { addCustomer, addPhoto, bookJob } from './records.ts';

/** A Monday. */
export const DAY = '2027-03-15';

const MILES_PER_DEGREE = (3958.8 * 1.3 * Math.PI) / 180;

/** The yard is at mile 0. */
export const mile = (miles) => ({ latitude: 30 + miles / MILES_PER_DEGREE, longitude: -97 });

export const minute = (time) => Number(time.slice(0, -3)) * 60 + Number(time.slice(-2));
const instant = (time, day = DAY) => `${day}T${time.padStart(5, '0')}:00-05:00`;

/** It is five in the morning. Dan and Eve drive, and the landfill is at mile 20. */
export async function startRoadCompany() {
  const company = await startTestCompany({ now: instant('5:00') });
  const { admin } = company;
  const [dan, eve] = [await company.signIn('driver'), await company.signIn('driver', 'Eve Early')];
  const customerId = (await addCustomer(admin)).id;
  await admin.ok.patch('/api/settings', { yard: mile(0) });

  let siteCount = 0;
  /** With null, it is not on the map. */
  const addSite = (miles) =>
    admin.ok.post(`/api/customers/${customerId}/sites`, {
      address: `${++siteCount} Long Rd`,
      ...(miles !== null && mile(miles)),
    });
  const addDump = (name, miles, fields = {}) =>
    admin.ok.post('/api/dump-sites', { name, address: `1 ${name} Rd`, ...(miles !== null && mile(miles)), ...fields });

  async function openStops(date = DAY) {
    const { stops, yardDumps = [] } = await admin.ok.get(`/api/board?date=${date}`);
    return [...stops.filter(isOpen), ...yardDumps.filter(({ status }) => status === 'waiting')];
  }
  const routes = (date = DAY) => admin.ok.get(`/api/board/routes?date=${date}`);
  const planBody = (drivers, fields) => ({
    date: DAY,
    driverIds: drivers.map(({ id }) => id),
    effort: 0.05,
    ...fields,
  });
  const applyBody = ({ date, basis, moves }) => ({ date, basis, moves });

  return Object.assign(company, {
    dan,
    eve,
    customerId,
    landfill: await addDump('Landfill', 20),
    addSite,
    addDump,
    openStops,
    routes,
    setTime: (time, day?) => company.setClock(instant(time, day)),

    /** With a 20-yard box, where the type has one. */
    async book(type, miles, driver?, fields = {}) {
      const site = await addSite(miles);
      const size = ['live-load', 'inspection'].includes(type) && { dumpsterSize: undefined };
      const place = { customerId, siteId: site.id, serviceAddress: site.address };
      return bookJob(admin, { type, ...place, ...size, assignedDriverId: driver?.id, ...fields });
    },
    job: ({ id }) => admin.ok.get(`/api/jobs/${id}`),
    edit: ({ id }, fields) => admin.ok.put(`/api/jobs/${id}`, fields),
    start: (driver, { id }) => driver.ok.patch(`/api/jobs/${id}/status`, { status: 'in-progress' }),
    complete: (driver, { id }, fields = {}) => driver.ok.post(`/api/jobs/${id}/complete`, fields),
    async dryRun(driver, job, reason = 'blocked') {
      await addPhoto(driver, job, { step: 'dry-run' });
      return driver.ok.post(`/api/jobs/${job.id}/dry-run`, { reason });
    },
    setOff: ({ id }, isOff = true, date = DAY) => admin.ok.post('/api/board/days-off', { date, driverId: id, isOff }),
    pin: ({ id, isYardDump }, driver, isPinned = true) =>
      admin.ok.post('/api/board/pins', { stops: [{ jobId: id, isYardDump, driverId: driver.id }], isPinned }),
    async drag({ id }, driver, index?) {
      const moves = planMoves(await openStops(), { jobIds: [id], driverId: driver?.id ?? null, index }, DAY);
      if (moves.length > 0) await admin.ok.post('/api/board/moves', { moves });
    },

    /** The ids in a driver's column. */
    column: async (driver, date?) => routeOf(await openStops(date), driver?.id ?? null).map(({ id }) => id),
    routeOf: async ({ id }, date?) => (await routes(date)).routes.find(({ driverId }) => driverId === id),
    planBody,
    plan: (drivers, fields?) => admin.ok.post('/api/board/plan', planBody(drivers, fields)),
    tryApply: (plan) => admin.post('/api/board/plan/apply', applyBody(plan)),
    apply: (plan) => admin.ok.post('/api/board/plan/apply', applyBody(plan)),
    tryUndo: ({ moves }) => admin.post('/api/board/moves', { moves: reverseMoves(moves) }),
    undo: ({ moves }) => admin.ok.post('/api/board/moves', { moves: reverseMoves(moves) }),
  });
}

/** Books a pickup for the driver, who leaves its load in the yard. */
export async function leaveInYard(road, driver, fields = {}) {
  const job = await road.book('pickup', 3, driver, fields);
  await road.complete(driver, job, { loadedInYard: true });
  return job;
}

export const weekdays = (opens, closes) => ({
  weekdays: opens ? { opens, closes } : null,
  saturday: null,
  sunday: null,
});
export const idsOf = (...jobs) => jobs.map(({ id }) => id);
