export { useMaterials, useMaterialsQuery } from './queries.ts';
