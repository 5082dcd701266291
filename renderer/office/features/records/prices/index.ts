export { entryName, termsPhrases } from './price-texts.ts';
export { useSizeNames } from './queries.ts';
