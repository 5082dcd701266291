import { useQuery } from '@tanstack/react-query';
import type { TaxRateRecord } from '#shared/schemas/records/taxes.ts';
import { api } from '#common/api.ts';

export type Tax = { id: number; name: string; rates: TaxRateRecord[] };

const byTax = (all: TaxRateRecord[]): Tax[] =>
  [...new Map(all.map(({ taxId, name }) => [taxId, name]))].map(([id, name]) => ({
    id,
    name,
    rates: all.filter(({ taxId }) => taxId === id),
  }));

/** Each tax once, with its rates from the oldest. Its `id` is what a site's `taxIds` hold. */
export const useTaxes = () =>
  useQuery({ queryKey: ['prices', 'taxes'], queryFn: () => api.get('/api/taxes'), select: byTax });
