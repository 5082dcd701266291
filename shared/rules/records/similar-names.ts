import { nameWords } from '../../values/plain-words.ts';

const fillerWords = new Set(['the', 'and', 'y', 'inc', 'llc', 'ltd', 'co', 'corp', 'company', 'incorporated']);

/** The words that tell one business from another: `The Ortega Co., LLC` is `ortega`. */
export function tellingWords(name: string) {
  return nameWords(name).filter((word) => !fillerWords.has(word));
}

/** True when `known` has every telling word of `typed`. One word alone is too common, unless it is the whole name. */
export function isSimilarName(typed: string, known: string) {
  const typedWords = tellingWords(typed);
  const knownWords = tellingWords(known);
  const saysEnough = typedWords.length > 1 || (typedWords.length === 1 && knownWords.length === 1);
  return saysEnough && typedWords.every((word) => knownWords.includes(word));
}
