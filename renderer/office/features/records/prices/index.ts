export { entryName, termsPhrases } from './price-texts.ts';
export { usePrices, useSizeNames } from './queries.ts';
