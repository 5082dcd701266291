import { useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import type { Price } from '#shared/schemas/records/prices.ts';

/** A customer's own prices, or with null the standard ones. */
export const pricesPath = (customerId: number | null) =>
  customerId === null ? '/api/prices' : `/api/customers/${customerId}/prices`;

export function usePrices(customerId: number | null) {
  return useQuery({ queryKey: ['prices', customerId], queryFn: () => api.get<Price[]>(pricesPath(customerId)) });
}
