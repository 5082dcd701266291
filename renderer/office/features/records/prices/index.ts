export { entryName, termsPhrases } from './price-texts.ts';
export { useBookPrice, usePrices, useSizeNames } from './queries.ts';
