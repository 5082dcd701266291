import { startStandIn, unknownName } from './stand-in.ts';

const refuse = (error) => ({ status: 400, body: { errors: [error], status: '400' } });

/** Where the stand-in puts a house on Quarry Rd. */
export const housePoint = (number) => ({ latitude: 30 + number / 10_000, longitude: -97.5 });

function match(number, street, { latitude, longitude } = housePoint(number)) {
  return {
    tigerLine: { side: 'L', tigerLineId: '1' },
    coordinates: { x: longitude, y: latitude },
    matchedAddress: `${number} ${street}, SAMPLETON, TX, 78700`,
  };
}

/** Quarry Rd has every house, Twin St lies in two places, Alias Ave has two names and Near Ln gives the neighbour. */
function matchesFor(address) {
  const [, digits, street] = /^(\d+) (\w+)/.exec(address) ?? [];
  const number = Number(digits);
  const matches = {
    Quarry: [match(number, 'QUARRY RD')],
    Twin: [match(number, 'N TWIN ST'), match(number, 'S TWIN ST', { latitude: 29, longitude: -98 })],
    Alias: [match(number, 'ALIAS AVE'), match(number, 'CO RD 9')],
    Near: [match(number + 2, 'NEAR LN')],
  };
  return matches[street] ?? [];
}

/** The US Census Bureau's geocoder. */
export async function startCensus() {
  const standIn = await startStandIn(({ method, path, query }) => {
    if (method !== 'GET' || path !== '/geocoder/locations/onelineaddress') return { status: 404, body: 'Not Found' };
    if (unknownName(query, ['address', 'benchmark', 'format'])) return refuse('Unknown parameter');
    if (query.benchmark !== 'Public_AR_Current') return refuse('Invalid benchmark in request');
    if (!query.address || query.address.length > 100) return refuse('Address cannot be empty or exceed 100 characters');
    if (query.format !== 'json') return { body: '<html lang="en"></html>' };
    if (query.address.includes('Crash')) return { status: 500, body: 'Internal Server Error' };
    return { body: { result: { input: { address: query }, addressMatches: matchesFor(query.address) } } };
  });
  return { ...standIn, asked: () => standIn.requests.map(({ query }) => query.address) };
}

export const connectCensus = (company, census, enabled = true) =>
  company.admin.ok.patch('/api/settings', { geocoder: { enabled, baseUrl: census.url } });
