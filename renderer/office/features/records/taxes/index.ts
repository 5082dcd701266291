export { useTaxes } from './queries.ts';
