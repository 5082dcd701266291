import { MINUTE_MS } from '#shared/values/durations.ts';
import { startStandIn, unknownName } from './stand-in.ts';

export const SAMSARA_TOKEN = 'samsara_api_made-up-token';
const PAGE_SIZE = 2;

const lists = {
  '/fleet/vehicles': { rows: 'vehicles', parameters: ['limit', 'tagIds', 'parentTagIds'] },
  '/fleet/vehicles/stats': {
    rows: 'stats',
    parameters: ['types', 'vehicleIds', 'tagIds', 'time'],
    required: { types: /^((gps|obdOdometerMeters|gpsOdometerMeters)(,(?!$)|$)){1,3}$/ },
  },
  '/fleet/drivers': { rows: 'drivers', parameters: ['limit', 'driverActivationStatus'] },
  '/fleet/driver-vehicle-assignments': {
    rows: 'assignments',
    parameters: ['filterBy', 'startTime', 'endTime', 'assignmentType', 'vehicleIds', 'driverIds'],
    required: { filterBy: /^(vehicles|drivers)$/ },
  },
};

/** A made-up fleet: one truck of each liveness, and one that Samsara knows next to nothing about. */
function sampleFleet(now: Date) {
  const ago = (minutes) => new Date(now.getTime() - minutes * MINUTE_MS).toISOString();
  const [north, south, shop] = ['LVR North', 'LVR South', 'Shop'].map((name, index) => ({ id: `90${index}`, name }));
  const drivers = ['Dan Driver', 'Rita Route', 'Sal Spare'].map((name, index) => ({ id: `550${index + 1}`, name }));
  const [dan, rita, sal] = drivers;
  const gps = (minutes, latitude, longitude) => ({ time: ago(minutes), latitude, longitude });
  const drove = (driver, id, minutes, more = {}) => ({
    driver,
    vehicle: { id },
    isPassenger: false,
    startTime: ago(minutes),
    ...more,
  });

  return {
    vehicles: [
      {
        id: '12',
        name: 'Truck 12',
        make: 'MACK',
        model: 'GRANITE',
        year: '2021',
        vin: '1M2SAMPLE00000012',
        tags: [north],
      },
      {
        id: '7',
        name: 'Truck 7',
        make: 'PETERBILT',
        model: '567',
        year: '2019',
        tags: [south, shop],
        staticAssignedDriver: rita,
      },
      { id: '3', name: 'Truck 3', tags: [shop] },
      { id: '99' },
    ],
    stats: [
      {
        id: '12',
        name: 'Truck 12',
        gps: {
          ...gps(1, 30.31, -97.74),
          speedMilesPerHour: 31.4,
          reverseGeo: { formattedLocation: 'Quarry Road, Sampleton, TX' },
        },
      },
      { id: '7', name: 'Truck 7', gps: gps(9, 30.22, -97.81) },
      { id: '3', name: 'Truck 3', gps: { ...gps(200, 30.27, -97.66), speedMilesPerHour: 0 } },
      { id: '99', name: '' },
    ],
    drivers,
    assignments: [
      drove(dan, '12', 120),
      drove(sal, '12', 600, { endTime: ago(500) }),
      drove(sal, '12', 60, { isPassenger: true }),
    ],
  };
}

const onlyTypes = (row, types) =>
  Object.fromEntries(Object.entries(row).filter(([name]) => ['id', 'name', ...types.split(',')].includes(name)));

const refuse = (status, message) => ({ status, body: { message, requestId: 'a1b2c3d4' } });

/** Samsara's API, two rows to a page. Change `fleet` to change what it answers. */
export async function startSamsara(now = new Date()) {
  const fleet = sampleFleet(now);
  const quirks = { repeatsCursor: false };

  const standIn = await startStandIn(({ method, path, query, headers }) => {
    const list = lists[path];
    if (headers.authorization !== `Bearer ${SAMSARA_TOKEN}`)
      return refuse(401, `Invalid token: ${headers.authorization}`);
    if (!list || method !== 'GET') return refuse(404, 'Not found.');
    if (headers['x-samsara-version'] !== '2025-06-11') return refuse(400, 'Invalid version.');

    const offset = query.after === undefined ? 0 : Number(/^cursor\+(\d+)==$/.exec(query.after)?.[1]);
    const wrong =
      unknownName(query, [...list.parameters, 'after']) ??
      Object.keys(list.required ?? {}).find((name) => !list.required[name].test(query[name] ?? '')) ??
      ['startTime', 'endTime'].find((name) => query[name] && !/^\d{4}-\d\d-\d\dT.+Z$/.test(query[name])) ??
      (Number.isNaN(offset) ? 'after' : undefined) ??
      (query.limit && !(query.limit >= 1 && query.limit <= 512) ? 'limit' : undefined);
    if (wrong) return refuse(400, `Invalid parameter: ${wrong}.`);

    const rows = query.types ? fleet.stats.map((row) => onlyTypes(row, query.types)) : fleet[list.rows];
    const end = offset + Math.min(PAGE_SIZE, query.limit ?? PAGE_SIZE);
    const hasNextPage = end < rows.length || quirks.repeatsCursor;
    const endCursor = hasNextPage ? `cursor+${end < rows.length ? end : offset}==` : '';
    return { body: { data: rows.slice(offset, end), pagination: { endCursor, hasNextPage } } };
  });
  return { ...standIn, fleet, quirks };
}

export const connectSamsara = (company, samsara, token = SAMSARA_TOKEN) =>
  company.admin.ok.patch('/api/settings', { samsara: { baseUrl: samsara.url, token } });
