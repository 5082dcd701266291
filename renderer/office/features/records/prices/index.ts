export { useBookPrice, useSizeNames } from './queries.ts';
