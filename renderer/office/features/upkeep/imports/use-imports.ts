import { useQuery } from '@tanstack/react-query';
import type { ImportRecord } from '#shared/schemas/upkeep/imports.ts';
import { api } from '#common/api.ts';

const SHOWN_IMPORTS = 20;
const PROGRESS_EVERY_MS = 500;

const isUnderWay = ({ status, isStalled }: ImportRecord) =>
  !isStalled && (status === 'running' || status === 'undoing');

/** The latest imports, asked for again and again while one is under way or about to be. */
export function useImports({ expectsOne = false } = {}) {
  return useQuery({
    queryKey: ['imports', 'latest'],
    queryFn: () => api.get('/api/imports', { query: { limit: SHOWN_IMPORTS } }),
    refetchInterval: ({ state }) => (expectsOne || state.data?.some(isUnderWay) ? PROGRESS_EVERY_MS : false),
  });
}
