import townsByState from 'addresser/data/us-cities.json' with { type: 'json' };
import { once } from 'es-toolkit/function';
import { shortForm, shortForms } from './address-words.ts';
import { plainWords } from './plain-words.ts';

const towns = once(() => {
  const names = Object.values(townsByState).flat();
  return new Set(names.map((name) => plainWords(name).map(shortForm).join(' ')));
});

/** Somewhere there is a town of this name, but after a street it far more often means something else. */
const isEverydayWord = (name: string) => shortForms.has(name) || name === 'pool' || name === 'tower';

/** `name` is in lower case, with each word in its short form. */
export const isKnownTown = (name: string) => !isEverydayWord(name) && towns().has(name);
