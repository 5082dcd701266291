import type { TFunction } from 'i18next';
import { AppError, invalidField } from '#shared/errors.ts';
import { translator } from '#shared/i18n.ts';
import { withTypedHouseNumber, withTypedUnit } from '#shared/rules/records/house-number.ts';
import { splitOffUnit } from '#shared/rules/records/read-address.ts';
import type { ConnectionTest } from '#shared/schemas/platform/settings.ts';
import {
  MIN_ADDRESS_SEARCH_LENGTH,
  type AutocompleteInput,
  type AutocompleteReply,
  type PlaceDetailsInput,
  type Prediction,
} from '#shared/schemas/records/addresses.ts';
import { translate } from '#shared/texts.ts';
import { inTransaction } from '#server/db/connection.ts';
import { readSettings } from '#server/db/settings.ts';
import type { PlacesAccount } from '#server/integrations/addresses/account.ts';
import { readGoogleAddress, searchGoogle } from '#server/integrations/addresses/google.ts';
import { searchPhoton } from '#server/integrations/addresses/photon.ts';
import { callOutside, failingCalls, problemText } from '#server/integrations/call-outside.ts';
import { OutsideError } from '#server/integrations/fetch-json.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';
import { middleOfSites } from './company-area.ts';
import { onceEachAddress, suggestOwnPlaces } from './own-places.ts';
import { photonSuggestions } from './photon-suggestions.ts';
import { placeIn } from './place-id.ts';
import { rememberPoint } from './site-points.ts';

const TEST_SEARCH = 'Main Street';

/** Undefined while suggestions from outside are off, or Google has no key. */
function findProvider({ db, stopping }: Services) {
  const { provider, baseUrl, apiKey } = readSettings(db).places;
  if (provider === 'off' || (provider === 'google' && !apiKey)) return undefined;
  return { name: provider === 'google' ? 'Google' : 'Photon', baseUrl, apiKey, stopping } as const;
}

export async function suggestAddresses(
  services: Services,
  t: TFunction,
  { input, sessionToken, ownOnly }: AutocompleteInput,
): Promise<AutocompleteReply> {
  if (input.length < MIN_ADDRESS_SEARCH_LENGTH) return { predictions: [] };
  const own = suggestOwnPlaces(services.db, input);
  const provider = findProvider(services);
  if (!provider || ownOnly) return { predictions: own };

  const building = splitOffUnit(input).rest || input;
  const found = await callOutside(services, 'places', () =>
    provider.name === 'Photon'
      ? photonSuggestions(services, provider, building)
      : googleSuggestions(services, provider, building, sessionToken),
  );
  return found instanceof OutsideError
    ? { predictions: own, problem: translate(t, problemText(provider.name, found)) }
    : { predictions: onceEachAddress([...own, ...found.map((prediction) => atTypedUnit(input, prediction))]) };
}

function atTypedUnit(typed: string, { description, structured_formatting: lines, ...prediction }: Prediction) {
  return {
    ...prediction,
    description: withTypedUnit(typed, description),
    structured_formatting: { ...lines, main_text: withTypedUnit(typed, lines.main_text) },
  };
}

async function googleSuggestions({ db }: Services, account: PlacesAccount, typed: string, sessionToken?: string) {
  const places = await searchGoogle(account, typed, middleOfSites(db), sessionToken);
  return places.flatMap(({ placeId, text, mainText, secondaryText }): Prediction[] => {
    const description = withTypedHouseNumber(typed, text);
    if (description === null) return [];
    const addedNumber = description.slice(0, -text.length);
    const lines = { main_text: addedNumber + mainText, secondary_text: secondaryText };
    return [{ place_id: placeId, description, structured_formatting: lines, source: 'google' }];
  });
}

/** The full address of a chosen suggestion. */
export async function chooseAddress(services: Services, { place_id: placeId, input, sessionToken }: PlaceDetailsInput) {
  const { db } = services;
  const known = placeIn(placeId);
  if (known) {
    const { point } = known;
    const address = withTypedUnit(input, known.address);
    if (point) inTransaction(db, () => rememberPoint(db, address, point));
    return address;
  }

  const provider = findProvider(services);
  if (provider?.name !== 'Google' || !/^[\w-]+$/.test(placeId))
    throw invalidField('place_id', 'addresses.unknownPlace');
  const found = await lookUpGooglePlace(services, provider, placeId, sessionToken);
  if (found instanceof OutsideError) throw new AppError('service_failed', { reason: problemText('Google', found) });

  const address = withTypedHouseNumber(input, found);
  if (address === null) throw invalidField('place_id', 'addresses.otherHouse');
  return withTypedUnit(input, address);
}

const lastLookUp = oncePer((_services: Services): { placeId?: string } => ({}));

function lookUpGooglePlace(services: Services, account: PlacesAccount, placeId: string, sessionToken?: string) {
  lastLookUp(services).placeId = placeId;
  return callOutside(services, 'places', () => readGoogleAddress(account, placeId, sessionToken), 'details');
}

/** A search, and the last look-up of a chosen place if that failed. */
export async function retryProvider(services: Services) {
  await testProvider(services, translator('en'));
  const provider = findProvider(services);
  const { placeId } = lastLookUp(services);
  if (provider && placeId && failingCalls(services, 'places').includes('details'))
    await lookUpGooglePlace(services, provider, placeId);
}

export async function testProvider(services: Services, t: TFunction): Promise<ConnectionTest> {
  const provider = findProvider(services);
  if (!provider) return { success: false, error: t('addresses.notSetUp') };
  const search = provider.name === 'Photon' ? searchPhoton : searchGoogle;
  const found = await callOutside<unknown>(services, 'places', () => search(provider, TEST_SEARCH, null));
  return found instanceof OutsideError
    ? { success: false, error: translate(t, problemText(provider.name, found)) }
    : { success: true };
}
