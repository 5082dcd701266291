import { z } from 'zod';
import { isOnEarth, type Point } from '#shared/values/coordinates.ts';
import { fetchJson, orNull, readableRows, someText } from '../fetch-json.ts';
import { MAX_SUGGESTIONS, TIMEOUT_MS, type PlacesAccount } from './account.ts';

const PUBLIC_SERVER = 'https://photon.komoot.io';
/** Wider than Photon's usual 12: a hauler serves a county, not a neighbourhood. */
const BIAS_ZOOM = 10;
/** Photon searches the world, and before version 1.1 it refuses a country filter. So we ask for more, and sift. */
const MAX_ASKED = 20;
const US_CODES = new Set(['US', 'PR', 'VI', 'GU', 'AS', 'MP']);

const text = orNull(someText);
const coordinates = z
  .tuple([z.number(), z.number()])
  .transform(([longitude, latitude]) => ({ latitude, longitude }))
  .refine(isOnEarth);

const place = z
  .object({
    geometry: orNull(z.object({ coordinates })),
    properties: z.object({
      type: text,
      name: text,
      housenumber: text,
      street: text,
      city: text,
      district: text,
      county: text,
      state: text,
      postcode: text,
      countrycode: text,
    }),
  })
  .refine(({ properties }) => US_CODES.has(properties.countrycode?.toUpperCase() ?? 'US'))
  .transform(({ geometry, properties: found }) => {
    const region = [found.state, found.postcode].filter(Boolean).join(' ');
    return {
      name: found.name,
      houseNumber: found.housenumber,
      street: found.street ?? ((found.type ?? 'street') === 'street' ? found.name : null),
      town: [found.city ?? found.district ?? found.county, region].filter(Boolean).join(', '),
      point: geometry?.coordinates ?? null,
    };
  });
export type PhotonPlace = z.infer<typeof place>;

export async function searchPhoton({ baseUrl, stopping }: PlacesAccount, typed: string, near: Point | null) {
  // Always English: Photon refuses `es`.
  const query = {
    q: typed,
    limit: MAX_ASKED,
    lang: 'en',
    ...(near && { lat: near.latitude, lon: near.longitude, zoom: BIAS_ZOOM }),
  };
  const request = { baseUrl: baseUrl ?? PUBLIC_SERVER, path: '/api', query, timeoutMs: TIMEOUT_MS, stopping };
  return (await fetchJson(request, z.object({ features: readableRows(place) }))).features.slice(0, MAX_SUGGESTIONS);
}
