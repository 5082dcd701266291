import { deburr } from 'es-toolkit/string';

const withoutAccents = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

/**
 * The words of a text without case, accents or punctuation. `O'Brien` is one word.
 * The stored keys of sizes and sites are made of these, so this never changes.
 */
export function plainWords(text: string) {
  return withoutAccents(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** As an American keyboard would type it: `Søren` is `soren`, and what cannot be seen is gone. */
export const withPlainLetters = (text: string) =>
  /^[ -~]*$/.test(text) ? withoutAccents(text) : deburr(withoutAccents(text.replace(/[\p{Cf}‘ʼ´]/gu, '')));

/** The words as they are said: `J.B. Sample & Sons` is `jb sample and sons`. */
export function nameWords(text: string) {
  const said = plainWords(withPlainLetters(text).replace(/&| \+ /g, ' and ')).join(' ');
  return said.replace(/(?<=(?:^| )[a-z]) (?=[a-z](?: |$))/g, '').match(/\S+/g) ?? [];
}

/** Equal for two spellings of one name, and the order names sort in. Customers store it: see `respell.ts`. */
export const nameKey = (name: string) => nameWords(name).join(' ');
