import { plainWords, withPlainLetters } from './plain-words.ts';

/** Screens put the word "Truck" before a number themselves. */
export const bareUnitNumber = (typed: string) =>
  typed.replace(/^(?:(?:truck|unit|cami[oó]n|unidad|no)(?!\p{L})|[\s#.:-])+(?=[\p{L}\p{N}])/iu, '');

/** Equal for `4`, `04` and `Truck #4`, and for `R-12` and `r12`. Trucks store it. */
export const unitKey = (typed: string) =>
  plainWords(withPlainLetters(bareUnitNumber(typed)))
    .join('')
    .replace(/(?<!\d)0+(?=\d)/g, '');

export const byUnitNumber = (first: { number: string }, second: { number: string }) =>
  first.number.localeCompare(second.number, 'en', { numeric: true });
