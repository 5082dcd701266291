import { looksLikePhone, phoneDigits } from './phone.ts';
import { plainWords } from './plain-words.ts';

// The search index matches runs of three characters. Two spaces before each word let a term
// of one or two characters match too, as the start of a word.
const WORD_START = '  ';
const MAX_TERMS = 12;

/** What goes in the search index for these fields. */
export function searchText(fields: (string | number | null | undefined)[]) {
  const words = new Set(fields.flatMap((field) => plainWords(String(field ?? ''))));
  return [...words].map((word) => WORD_START + word).join('');
}

/** An FTS5 query for rows that hold every typed word, in any order. Undefined when no word was typed. */
export function searchExpression(typed: string) {
  const words = plainWords(typed).slice(0, MAX_TERMS);
  if (words.length === 0) return undefined;

  const everyWord = words.map(quoteTerm).join(' AND ');
  if (!looksLikePhone(typed)) return everyWord;
  const digits = phoneDigits(typed.trim().replace(/^\+1/, ''));
  return digits && digits !== words.join(' ') ? `(${everyWord}) OR ${quoteTerm(digits)}` : everyWord;
}

const quoteTerm = (word: string) => `"${word.padStart(3)}"`;

/** The job number in `7` or `#1042`. */
export function typedJobNumber(typed: string) {
  const digits = /^#?\s?(\d{1,9})$/.exec(typed.trim())?.[1];
  return digits ? Number(digits) : undefined;
}
