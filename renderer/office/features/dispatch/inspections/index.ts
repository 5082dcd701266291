export { useConditions } from './queries.ts';
