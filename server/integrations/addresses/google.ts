// Google's terms let us keep a chosen address, but not its suggestions, and its coordinates may not go on another
// map. So nothing here is cached, and coordinates are never asked for.
import { z } from 'zod';
import type { Point } from '#shared/values/coordinates.ts';
import { fetchJson, orNull, readableRows, someText } from '../fetch-json.ts';
import { TIMEOUT_MS, type PlacesAccount } from './account.ts';

const PUBLIC_SERVER = 'https://places.googleapis.com';
const MAX_BIAS_METRES = 50_000;

const words = z.object({ text: someText }).transform(({ text }) => text);

const suggestion = z
  .object({
    placePrediction: z.object({
      placeId: someText,
      text: words,
      structuredFormat: orNull(z.object({ mainText: words, secondaryText: orNull(words) })),
    }),
  })
  .transform(({ placePrediction: { placeId, text, structuredFormat } }) => ({
    placeId,
    text,
    mainText: structuredFormat?.mainText ?? text,
    secondaryText: structuredFormat?.secondaryText ?? '',
  }));

const requestFor = ({ baseUrl, apiKey, stopping }: PlacesAccount, headers = {}) => ({
  baseUrl: baseUrl ?? PUBLIC_SERVER,
  headers: { 'X-Goog-Api-Key': apiKey ?? '', ...headers },
  // Google answers a wrong key with 400.
  wrongKeyText: 'API_KEY_INVALID',
  timeoutMs: TIMEOUT_MS,
  stopping,
});

/** With nothing `near`, Google favours the area of the office's internet address. */
export async function searchGoogle(account: PlacesAccount, input: string, near: Point | null, sessionToken?: string) {
  const body = {
    input,
    sessionToken,
    includedRegionCodes: ['us'],
    languageCode: 'en',
    ...(near && { locationBias: { circle: { center: near, radius: MAX_BIAS_METRES } } }),
  };
  const reply = z.object({ suggestions: readableRows(suggestion).default([]) });
  return (await fetchJson({ ...requestFor(account), path: '/v1/places:autocomplete', body }, reply)).suggestions;
}

export async function readGoogleAddress(account: PlacesAccount, placeId: string, sessionToken?: string) {
  const request = {
    ...requestFor(account, { 'X-Goog-FieldMask': 'id,formattedAddress' }),
    path: `/v1/places/${placeId}`,
    query: { sessionToken },
  };
  return (await fetchJson(request, z.object({ formattedAddress: someText }))).formattedAddress;
}
