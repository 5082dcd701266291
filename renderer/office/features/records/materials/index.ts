export { useMaterials } from './queries.ts';
