import { z } from 'zod';
import { isOnEarth } from '#shared/values/coordinates.ts';
import { fetchJson } from '../fetch-json.ts';

const PUBLIC_SERVER = 'https://geocoding.geo.census.gov';
/** It is often slow. */
const TIMEOUT_MS = 20_000;
/** It refuses a longer one. */
export const MAX_ADDRESS_LENGTH = 100;

// A match that cannot be read is not skipped: that could make one of two look like the only one.
const match = z
  .object({ matchedAddress: z.string(), coordinates: z.object({ x: z.number(), y: z.number() }) })
  .transform(({ matchedAddress, coordinates: { x, y } }) => ({
    address: matchedAddress,
    point: { latitude: y, longitude: x },
  }))
  .refine(({ point }) => isOnEarth(point));

const reply = z.object({ result: z.object({ addressMatches: z.array(match) }) });

/** The US Census Bureau's geocoder. It needs no key, and works a house's place out along its street. */
export async function searchCensus(baseUrl: string | null, address: string, stopping: AbortSignal) {
  const request = {
    baseUrl: baseUrl ?? PUBLIC_SERVER,
    path: '/geocoder/locations/onelineaddress',
    query: { address, benchmark: 'Public_AR_Current', format: 'json' },
    timeoutMs: TIMEOUT_MS,
    stopping,
  };
  return (await fetchJson(request, reply)).result.addressMatches;
}
