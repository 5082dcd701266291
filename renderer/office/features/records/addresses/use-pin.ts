import { useQuery } from '@tanstack/react-query';
import type { PinTarget } from '#shared/schemas/records/addresses.ts';
import { api } from '#common/api.ts';

/** Never from the cache: a form takes its first values from it, once. */
export const usePin = (query: PinTarget) =>
  useQuery({ queryKey: ['locations', 'pin', query], queryFn: () => api.get('/api/places/pin', { query }), gcTime: 0 });
