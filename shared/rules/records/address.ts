import { plainWords } from '../../values/plain-words.ts';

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

/** Equal for `12 Oak St.` and `12 OAK STREET`. */
export function addressKey(address: string) {
  return plainWords(address)
    .map((word) => abbreviations.get(word) ?? word)
    .join(' ')
    .replace(/\b([ns]) ([ew])\b/g, '$1$2');
}
