import type { DriverPay } from '#shared/schemas/money/driver-pay.ts';
import { isDay } from '#shared/values/dates.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';

/** The period in the address: a closed one, or the open one with the last day that was chosen for it. */
export function useChosenPeriod({ open, closed }: DriverPay) {
  const [url, change] = useUrlState({ period: 'open', to: '', driver: '' });
  const period = closed.find(({ id }) => String(id) === url.period);
  const { from = '', to: proposed = '' } = open ?? {};
  // A day that another desk has closed since no longer counts.
  const to = isDay(url.to) && url.to >= from ? url.to : proposed;

  return {
    id: period?.id ?? ('open' as const),
    days: period ?? { from, to },
    query: period ? {} : { to },
    driverId: Number(url.driver),
    change,
  };
}

export type ChosenPeriod = ReturnType<typeof useChosenPeriod>;
