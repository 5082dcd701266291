import { useQuery } from '@tanstack/react-query';
import type { TaxRateRecord } from '#shared/schemas/records/taxes.ts';
import { api } from '#common/api.ts';

export type Tax = { id: number; name: string; rates: TaxRateRecord[] };

const byTax = (all: TaxRateRecord[]): Tax[] =>
  [...Map.groupBy(all, (rate) => rate.taxId)].map(([id, rates]) => ({ id, name: rates[0]?.name ?? '', rates }));

/** Each tax once, with its rates from the oldest. Its `id` is what a site's `taxIds` hold. */
export const useTaxes = () =>
  useQuery({ queryKey: ['prices', 'taxes'], queryFn: () => api.get('/api/taxes'), select: byTax });
