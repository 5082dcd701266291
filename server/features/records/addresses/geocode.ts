import type { TFunction } from 'i18next';
import { houseNumberOf } from '#shared/rules/records/house-number.ts';
import { readAddress, splitOffUnit } from '#shared/rules/records/read-address.ts';
import type { ConnectionTest } from '#shared/schemas/platform/settings.ts';
import type { LookUpReply } from '#shared/schemas/records/addresses.ts';
import { translate } from '#shared/texts.ts';
import { pointText, type Point } from '#shared/values/coordinates.ts';
import { readSettings } from '#server/db/settings.ts';
import { MAX_ADDRESS_LENGTH, searchCensus } from '#server/integrations/addresses/census.ts';
import { callOutside, problemText } from '#server/integrations/call-outside.ts';
import { OutsideError } from '#server/integrations/fetch-json.ts';
import type { Services } from '#server/services.ts';

/** The Census Bureau's own, so that a test sends nothing of the company's. */
const TEST_ADDRESS = '4600 Silver Hill Rd, Washington, DC 20233';

const ASIDES = / *(?:\(?\b\d{3}\)?[ .-]?\d{3}[ .-]\d{4}\b|\([^)]*\))/g;

type Miss = 'incomplete' | 'none' | 'several';

/** From the house number on, without a name before it, a suite, an aside or a phone. Undefined where any answer would be a guess. */
export function streetAddressIn(written: string) {
  const parts = splitOffUnit(written.replace(ASIDES, '')).rest.split(',');
  const street = parts.findIndex((part) => houseNumberOf(part) !== undefined);
  if (street === -1) return undefined;
  const address = parts.slice(street).join(',').trim();
  const { town, zip } = readAddress(address);
  return (town ?? zip) && address.length <= MAX_ADDRESS_LENGTH ? address : undefined;
}

/** Call it only while the geocoder is on. */
export async function geocode(services: Services, written: string): Promise<Point | Miss | OutsideError> {
  const address = streetAddressIn(written);
  if (!address) return 'incomplete';
  const { baseUrl } = readSettings(services.db).geocoder;
  const matches = await callOutside(services, 'geocoder', () => searchCensus(baseUrl, address, services.stopping));
  if (matches instanceof OutsideError) return matches;

  // A street with two names gives one place twice.
  if (new Set(matches.map(({ point }) => pointText(point))).size > 1) return 'several';
  const [match] = matches;
  return match && houseOf(match.address) === houseOf(address) ? match.point : 'none';
}

/** It drops the letter of `12B`. */
const houseOf = (address: string) => Number.parseInt(address, 10);

export const failureWords = (t: TFunction, error: OutsideError) => translate(t, problemText('Census Geocoder', error));

/** For a person who is placing a pin. It saves nothing. */
export async function lookUp(services: Services, t: TFunction, address: string): Promise<LookUpReply> {
  if (!readSettings(services.db).geocoder.enabled) return { point: null, problem: t('addresses.geocoder.isOff') };
  const found = await geocode(services, address);
  if (found instanceof OutsideError) return { point: null, problem: failureWords(t, found) };
  return typeof found === 'string'
    ? { point: null, problem: t(`addresses.geocoder.misses.${found}`) }
    : { point: found };
}

export async function testGeocoder(services: Services, t: TFunction): Promise<ConnectionTest> {
  if (!readSettings(services.db).geocoder.enabled) return { success: false, error: t('addresses.geocoder.isOff') };
  const found = await geocode(services, TEST_ADDRESS);
  return found instanceof OutsideError ? { success: false, error: failureWords(t, found) } : { success: true };
}
