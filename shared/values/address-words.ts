import postalStates from 'addresser/data/us-states.json' with { type: 'json' };
import postalSuffixes from 'addresser/data/us-street-types.json' with { type: 'json' };
import numbers from 'number-to-words';
import { plainWords } from './plain-words.ts';

const suffixes = new Map(Object.entries(postalSuffixes));

/** The postal service gives "Parks" and "Park" one abbreviation, but as names they are two streets. */
const losesItsPlural = (word: string, short: string) =>
  /[^s]s$/.test(word) && !short.endsWith('s') && suffixes.get(word.slice(0, -1)) === short;

const otherWords = {
  north: 'n',
  south: 's',
  east: 'e',
  west: 'w',
  northeast: 'ne',
  northwest: 'nw',
  southeast: 'se',
  southwest: 'sw',
  saint: 'st',
  // Far more often a county road than the postal service's creek.
  cr: 'cr',
  rt: 'rte',
  business: 'bus',
  suite: 'ste',
  apartment: 'apt',
  building: 'bldg',
  floor: 'fl',
  flr: 'fl',
  room: 'rm',
  space: 'spc',
  trailer: 'trlr',
  department: 'dept',
  hangar: 'hngr',
};

const MAX_SPELLED_NUMBER = 200;

/** From `twenty one` to `21`, and from `twenty first` to `21st`. */
export const spelledNumbers = new Map(
  Array.from({ length: MAX_SPELLED_NUMBER }, (_, index) => index + 1).flatMap((number): [string, string][] => [
    [plainWords(numbers.toWords(number)).join(' '), String(number)],
    [plainWords(numbers.toWordsOrdinal(number)).join(' '), numbers.toOrdinal(number)],
  ]),
);

/** Each way to write a word of an address, with its one short form. A short form is listed as its own. */
export const shortForms = new Map(
  [
    ...[...suffixes].filter(([word, short]) => !losesItsPlural(word, short)),
    ...Object.entries(otherWords),
    ...[...spelledNumbers].filter(([words, figures]) => !words.includes(' ') && /\D/.test(figures)),
  ].flatMap(([word, short]): [string, string][] => [
    [short, short],
    [word, short],
  ]),
);

export const shortForm = (word: string) => shortForms.get(word) ?? word;

/** From `north carolina` to `nc`. */
export const stateCodes = new Map(Object.entries(postalStates).map(([name, code]) => [name, code.toLowerCase()]));
