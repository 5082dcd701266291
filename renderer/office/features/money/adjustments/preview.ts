import { useQuery } from '@tanstack/react-query';
import { adjustmentSource } from '#shared/schemas/money/adjustments.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';

export type Source = { weight?: string; lateExtraId?: number; conflictId?: number };

export const signedAmount = (amount: string) => (fromAmount(amount) > 0 ? '+' : '') + formatAmount(amount);

/** It asks nothing while the source is missing or half typed. */
export function useAdjustmentPreview(jobId: number, source: Source | undefined) {
  return useQuery({
    queryKey: ['billing', 'adjustment', jobId, source],
    queryFn: ({ signal }) =>
      api.get('/api/jobs/:id/adjustments/preview', { params: { id: jobId }, query: source ?? {}, signal }),
    enabled: adjustmentSource.safeParse(source).success,
    gcTime: 0,
  });
}
