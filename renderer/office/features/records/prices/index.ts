export { useSizeNames } from './queries.ts';
export { useBookPrice } from './use-book-price.ts';
