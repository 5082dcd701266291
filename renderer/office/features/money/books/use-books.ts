import { useQuery } from '@tanstack/react-query';
import type { BooksStatus } from '#shared/schemas/money/books.ts';
import { api } from '#common/api.ts';

const notInUse: BooksStatus = {
  isEnabled: false,
  isInUse: false,
  lockedThrough: null,
  termsDays: 0,
  isIssuingPaused: false,
};

// Live events keep it fresh, so that the many parts that ask cost one request.
export const useBooksQuery = () =>
  useQuery({ queryKey: ['books', 'status'], queryFn: () => api.get('/api/books'), staleTime: 60_000 });

/** Until the server has answered, the books read as not in use. */
export const useBooks = () => useBooksQuery().data ?? notInUse;
