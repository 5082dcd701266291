import { shortForms } from './address-words.ts';
import { looksLikePhone, phoneDigits } from './phone.ts';
import { nameWords, plainWords } from './plain-words.ts';

// The search index matches runs of three characters. Two spaces before each word let a term
// of one or two characters match too, as the start of a word.
const WORD_START = '  ';
const MAX_TERMS = 12;
const MIN_UNFINISHED_LETTERS = 4;

/** The marks keep the short form of "West" from matching every word that starts with a W. */
const marked = (shortForm: string) => `=${shortForm}=`;

/** What goes in the search index for these fields. A change to it needs a migration that asks for `respell.ts`. */
export function searchText(fields: (string | number | null | undefined)[]) {
  const texts = fields.flatMap((field) => (field ? String(field) : []));
  const joined = texts.flatMap((text) => text.match(/\b\w+&\w+/g) ?? []).map((word) => word.replaceAll('&', '')); // AT&T
  const words = new Set([...[...texts, ...joined].flatMap(plainWords), ...texts.flatMap(nameWords)]);
  const shortened = new Set([...words].flatMap((word) => shortForms.get(word) ?? []));
  return [...words].map((word) => WORD_START + word).join('') + [...shortened].map(marked).join('');
}

/** "Street" also finds "St", and so does "Stre", while it is being typed. */
function spellingsOf(word: string) {
  const unfinished = () => [...shortForms].flatMap(([full, short]) => (full.startsWith(word) ? short : []));
  const shortened = shortForms.get(word) ?? (word.length >= MIN_UNFINISHED_LETTERS ? unfinished() : []);
  return [word.padStart(3), ...new Set([shortened].flat().map(marked))];
}

/** The ways to read what was typed. A reading matches when each of its words is there in one of its spellings. */
function readingsOf(typed: string) {
  const digits = looksLikePhone(typed) ? phoneDigits(typed.trim().replace(/^\+1/, '')) : '';
  const readings = new Set([plainWords(typed).join(' '), nameWords(typed).join(' '), digits]);
  if (plainWords(typed).length === 0) return [];
  return [...readings].filter(Boolean).map((words) => words.split(' ', MAX_TERMS).map(spellingsOf));
}

/** An FTS5 query for rows that hold every typed word, in any order. Undefined when no word was typed. */
export function searchExpression(typed: string) {
  const anyOf = (terms: string[]) => `(${terms.join(' OR ')})`;
  const readings = readingsOf(typed).map(
    (words) => `(${words.map((spellings) => anyOf(spellings.map((spelling) => `"${spelling}"`))).join(' AND ')})`,
  );
  return readings.length > 0 ? anyOf(readings) : undefined;
}

/** The same search, for a list that is short enough to do without an index. */
export function searchFilter(typed: string) {
  const readings = readingsOf(typed);
  return (fields: Parameters<typeof searchText>[0]) => {
    const text = searchText(fields);
    return readings.some((words) => words.every((spellings) => spellings.some((spelling) => text.includes(spelling))));
  };
}

/** The job number in `7` or `#1042`. */
export function typedJobNumber(typed: string) {
  const digits = /^#?\s?(\d{1,9})$/.exec(typed.trim())?.[1];
  return digits ? Number(digits) : undefined;
}
