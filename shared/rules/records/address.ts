import { plainWords } from '../../values/plain-words.ts';
import { isKnownTown } from '../../values/towns.ts';
import { readAddress, type Address } from './read-address.ts';

/** Whether two addresses can be one place. Only a town, state or ZIP code may be missing from one of them. */
export const isSamePlace = (first: string, second: string) =>
  addressKey(first) === addressKey(second) || canBeOne(readPlace(first), readPlace(second));

/** The one candidate at this address. An address that fits several is not guessed. */
export function findSamePlace<Place extends { address: string }>(address: string, candidates: Place[]) {
  const near = candidates.filter((each) => canShareNumber(address, each.address));
  const key = addressKey(address);
  const asWritten = near.find((each) => addressKey(each.address) === key);
  if (asWritten) return asWritten;

  const wanted = readPlace(address);
  const fitting = near.filter((each) => canBeOne(wanted, readPlace(each.address)));
  const surest = fitting.length > 1 ? fitting.filter((each) => isInSameTown(wanted, readPlace(each.address))) : fitting;
  return surest.length === 1 ? surest[0] : undefined;
}

/** An address that the office has merged into another site. */
export type MergedAddress<Place> = { address: string; addressKey: string; kept: Place };

/** As `findSamePlace`, and an address that was merged away leads to the site that was kept, so no duplicate returns. */
export function findSameOrKept<Place extends { address: string }>(
  address: string,
  candidates: Place[],
  merged: MergedAddress<Place>[],
) {
  const key = addressKey(address);
  const found = merged.find((each) => each.addressKey === key)?.kept ?? findSamePlace(address, candidates);
  if (found) return found;

  const fits = (each: { address: string }) =>
    canShareNumber(address, each.address) && isSamePlace(address, each.address);
  // A merged address cannot take a town as a site does, so one without a town would match in every town.
  const kept = new Set(
    merged.filter((each) => fits(each) && !addsTown(address, each.address)).map((each) => each.kept),
  );
  return kept.size === 1 && !candidates.some(fits) ? [...kept][0] : undefined;
}

/** Equal for any two addresses that can be one place, so that many can be grouped before they are compared. */
export function streetKey(address: string) {
  const { street, unit } = readAddress(address);
  return street.split(' ', 2).join(' ') || unit;
}

/** A place that was known without its town takes the first one given, or it would match that street in every town. */
export const addsTown = (address: string, known: string) =>
  namesTown(readPlace(address)) && !namesTown(readPlace(known));

/** With no state or ZIP code after them, the last words may as well be `Clubhouse`, or the end of `Oak Trail Run`. */
function readPlace(written: string): Address {
  const address = readAddress(written);
  const { town, state, zip } = address;
  if (!town || state || zip || isKnownTown(town)) return address;
  return { ...address, street: streetAndTown(address), town: undefined };
}

const namesTown = ({ town, zip }: Address) => Boolean(town ?? zip);

const isInSameTown = (first: Address, second: Address) =>
  (['town', 'zip'] as const).some((part) => first[part] !== undefined && first[part] === second[part]);

const agreeOn = (first: Address, second: Address, parts: (keyof Address)[]) =>
  parts.every((part) => !first[part] || !second[part] || first[part] === second[part]);

function canBeOne(first: Address, second: Address) {
  if (first.unit !== second.unit || !agreeOn(first, second, ['highwaySystem', 'state', 'zip'])) return false;
  // Without commas, the line between street and town may have been drawn in another place.
  if (first.street !== second.street) return streetAndTown(first) === streetAndTown(second);
  // One with only a town and one with only a ZIP code may be far apart.
  return agreeOn(first, second, ['town']) && (!namesTown(first) || !namesTown(second) || isInSameTown(first, second));
}

const streetAndTown = ({ street, town }: Address) => (town ? `${street} ${town}` : street);

/** Spares reading each of a large customer's sites. */
function canShareNumber(first: string, second: string) {
  const [one, other] = [first, second].map((address) => /^\d+(?= )/.exec(address)?.[0]);
  return !one || !other || one === other;
}

const abbreviations = new Map(
  Object.entries({
    street: 'st',
    avenue: 'ave',
    av: 'ave',
    road: 'rd',
    drive: 'dr',
    boulevard: 'blvd',
    lane: 'ln',
    court: 'ct',
    circle: 'cir',
    place: 'pl',
    parkway: 'pkwy',
    highway: 'hwy',
    freeway: 'fwy',
    terrace: 'ter',
    trail: 'trl',
    square: 'sq',
    suite: 'ste',
    apartment: 'apt',
    building: 'bldg',
    north: 'n',
    south: 's',
    east: 'e',
    west: 'w',
    northeast: 'ne',
    northwest: 'nw',
    southeast: 'se',
    southwest: 'sw',
  }),
);

/** Equal for `12 Oak St.` and `12 OAK STREET`. It is stored with each site, so it never changes. */
export function addressKey(address: string) {
  return plainWords(address)
    .map((word) => abbreviations.get(word) ?? word)
    .join(' ')
    .replace(/\b([ns]) ([ew])\b/g, '$1$2');
}
