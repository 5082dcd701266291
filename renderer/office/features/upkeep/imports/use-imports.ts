import type { ImportRecord } from '#shared/schemas/upkeep/imports.ts';
import { apiUrl } from '#common/api-request.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';

const PROGRESS_EVERY_MS = 500;

const isUnderWay = ({ status, isStalled }: ImportRecord) =>
  !isStalled && (status === 'running' || status === 'undoing');

/** The imports, latest first, asked for again and again while one is under way or about to be. */
export function useImports({ expectsOne = false } = {}) {
  return usePagedList({
    topic: 'imports',
    url: apiUrl('/api/imports'),
    inUrl: false,
    refetchAfter: (rows) => (expectsOne || rows.some(isUnderWay) ? PROGRESS_EVERY_MS : false),
  });
}
