import { plainWords } from '../../values/plain-words.ts';
import { splitOffUnit } from './read-address.ts';

const LEADING_NUMBER = /^\s*(\d+[a-z]?(?:-(?:\d+|[a-z]))?(?: 1\/2)?)[\s,]/i;

/** `410` in `410 Quarry Rd`, and nothing in `5th Ave`. Digits with nothing after them are still being typed. */
export const houseNumberOf = (address: string) => LEADING_NUMBER.exec(address)?.[1];

const hasWords = (text: string, words: string) =>
  ` ${plainWords(text).join(' ')} `.includes(` ${plainWords(words).join(' ')} `);

/** The suggestion, with the typed house number in front where it lacks one. Null when it is another house. */
export function withTypedHouseNumber(typed: string, suggestion: string) {
  const number = houseNumberOf(typed);
  if (number === undefined) return suggestion;
  // A business has its name first, and its street address after a comma.
  const numbers = suggestion.split(',').map(houseNumberOf);
  if (numbers.some((offered) => offered?.toLowerCase() === number.toLowerCase())) return suggestion;

  const offered = numbers.find((each) => each !== undefined);
  const isStreetName = offered === undefined || hasWords(typed.trimStart().slice(number.length), offered); // 410 8 Mile Rd
  return isStreetName ? `${number} ${suggestion}` : null;
}

/** Maps know buildings and not their suites, so the typed one goes after the suggestion's street. */
export function withTypedUnit(typed: string, suggestion: string) {
  const { unit } = splitOffUnit(typed);
  if (!unit || splitOffUnit(suggestion).unit) return suggestion;
  const parts = suggestion.split(',');
  const street = Math.max(
    0,
    parts.findIndex((part) => houseNumberOf(part) !== undefined),
  );
  return parts.map((part, index) => (index === street ? `${part} ${unit}` : part)).join(',');
}
