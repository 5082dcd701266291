import { skipToken, useQuery } from '@tanstack/react-query';
import { api } from '#common/api.ts';
import { useCan } from '#office/lib/session.ts';
import type { JobValues } from './job-values.ts';
import type { LiveQuote } from './use-quote.ts';

/** What the chosen customer's account, site and box fill in or ask for, where nothing was typed. */
export function useAccount(values: JobValues, { latest, isCurrent }: LiveQuote) {
  const { customerId: id, type } = values;
  const mayOverrideHold = useCan()('holds.override');
  const { data: customer } = useQuery({
    queryKey: ['customers', id],
    queryFn: id === null ? skipToken : () => api.get('/api/customers/:id', { params: { id } }),
  });
  return {
    alert: customer?.alert,
    paymentMethod: values.paymentMethod || (customer?.defaultPaymentMethod ?? 'cash'),
    poNumber: values.isPoTyped || !latest ? values.poNumber : (latest.poNumber ?? ''),
    material: !latest || (values.isMaterialChosen && !isCurrent) ? values.material : (latest.material ?? ''),
    needsPo: customer?.poRequired === true && type !== 'inspection',
    // The last quote may still be another customer's.
    hold: latest?.hold?.customerId === id ? latest.hold : undefined,
    mayOverrideHold,
  };
}
export type Account = ReturnType<typeof useAccount>;
