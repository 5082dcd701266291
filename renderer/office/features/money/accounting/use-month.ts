import { useQuery } from '@tanstack/react-query';
import { isMonth } from '#shared/schemas/money/accounting.ts';
import { startOfMonthAfter } from '#shared/values/periods.ts';
import { api } from '#common/api.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';

const monthAfter = (day: string, months: number) => startOfMonthAfter(day, months).slice(0, 7);

/** Last month at first. Kept in the address, so that the clerk comes back to it from each step. */
export function useMonth() {
  const today = useToday();
  const [typed, setTyped] = useUrlState({ month: '' });
  const month = isMonth(typed.month) ? typed.month : monthAfter(today, -1);
  return {
    month,
    isLatest: month >= monthAfter(today, 0),
    move: (months: number) => setTyped({ month: monthAfter(month, months) }, { replace: true }),
  };
}

export function useMonthName(month: string) {
  return useFormat().day(`${month}-01`, { month: 'long', year: 'numeric' });
}

export const useMonthQuery = (month: string) =>
  useQuery({
    queryKey: ['accounting', 'month', month],
    queryFn: ({ signal }) => api.get('/api/accounting/months/:month', { params: { month }, signal }),
  });
