import { houseNumberOf } from '#shared/rules/records/house-number.ts';
import type { Prediction } from '#shared/schemas/records/addresses.ts';
import type { Point } from '#shared/values/coordinates.ts';
import { readSettings } from '#server/db/settings.ts';
import type { PlacesAccount } from '#server/integrations/addresses/account.ts';
import { searchPhoton, type PhotonPlace } from '#server/integrations/addresses/photon.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';
import { middleOfSites } from './company-area.ts';
import { placeIdFor } from './place-id.ts';
import { pointAt } from './site-points.ts';

const MAX_KEPT_ANSWERS = 500;

/** The public server is lent for moderate use, so a question is asked once. The least recently used goes first. */
const answersOf = oncePer((_services: Services) => new Map<string, PhotonPlace[]>());

async function searchOnce(services: Services, account: PlacesAccount, typed: string, near: Point | null) {
  const answers = answersOf(services);
  const question = JSON.stringify([account.baseUrl, typed.toLowerCase(), near]);
  const places = answers.get(question) ?? (await searchPhoton(account, typed, near));
  answers.delete(question);
  answers.set(question, places);
  const [oldest] = answers.keys();
  if (oldest && answers.size > MAX_KEPT_ANSWERS) answers.delete(oldest);
  return places;
}

export async function photonSuggestions(services: Services, account: PlacesAccount, typed: string) {
  const near = middleOfSites(services.db) ?? (await locateOffice(services, account));
  const places = await searchOnce(services, account, typed, near);
  const number = houseNumberOf(typed);
  // The house itself goes before its neighbours, which stand in for it under the same address but with no position.
  return places
    .toSorted((first, second) => Number(isHouse(second, number)) - Number(isHouse(first, number)))
    .flatMap((place) => toPrediction(place, number) ?? []);
}

async function locateOffice(services: Services, account: PlacesAccount) {
  const { address } = readSettings(services.db).company;
  if (!address) return null;
  const chosen = pointAt(services.db, address);
  return chosen ?? (await searchOnce(services, account, address, null))[0]?.point ?? null;
}

const isHouse = ({ houseNumber }: PhotonPlace, number: string | undefined) =>
  number !== undefined && houseNumber?.toLowerCase() === number.toLowerCase();

/** OpenStreetMap lacks many house numbers, so the typed one is put on whatever street was found. */
function toPrediction(place: PhotonPlace, typedNumber: string | undefined): Prediction | undefined {
  const { street, name, town, houseNumber } = place;
  const number = typedNumber ?? houseNumber;
  const firstLine = street ? [number, street].filter(Boolean).join(' ') : !typedNumber && name;
  if (!firstLine) return undefined;

  const address = [firstLine, town].filter(Boolean).join(', ');
  // A street's point can be miles from the house. The driver's location at the drop-off will do better.
  const point = isHouse(place, number ?? undefined) ? place.point : null;
  return {
    place_id: placeIdFor('ph', { address, point }),
    description: address,
    structured_formatting: { main_text: firstLine, secondary_text: town },
    source: 'photon',
  };
}
