import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { priceBookEntryName } from '#shared/rules/records/rental-terms.ts';
import type { JobType } from '#shared/values/job-kinds.ts';
import { toAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { termsPhrases } from './price-texts.ts';

/** A customer's own prices, or with null the standard ones. */
export function usePrices(customerId: number | null) {
  return useQuery({
    queryKey: ['prices', customerId],
    queryFn: () =>
      customerId === null
        ? api.get('/api/prices')
        : api.get('/api/customers/:id/prices', { params: { id: customerId } }),
  });
}

export function useSizeNames() {
  const sizes = useQuery({
    queryKey: ['inventory', 'sizes'],
    queryFn: () => api.get('/api/inventory/asset-types'),
  });
  return sizes.data ?? [];
}

type Booking = { type: JobType; size: string | null; customerId: number | null };

/** The price book's price for a booking, with its terms in words. Undefined when the book has none. */
export function useBookPrice({ type, size, customerId }: Booking) {
  const { t } = useTranslation();
  const standard = usePrices(null).data;
  const own = usePrices(customerId).data;
  if (!own || !standard) return undefined;

  const entry = [...own, ...standard].find((price) => price.size === priceBookEntryName(type, size));
  if (!entry) return undefined;
  if (type === 'pickup') return { price: toAmount(0), terms: t('prices.terms.pickup') };
  return { price: entry.price, terms: termsPhrases(t, entry).join(' · ') };
}
