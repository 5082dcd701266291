export { feePrice } from './fee-price.ts';
export { useFees } from './queries.ts';
