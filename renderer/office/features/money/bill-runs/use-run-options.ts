import { addDays, isDay } from '#shared/values/dates.ts';
import { useBooks } from '#office/features/money/books/index.ts';
import { useToday } from '#office/lib/use-format.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';

/** Up to this day of a month, it is the month before that is being billed. */
const LAST_EARLY_DAY = 10;

export type RunOptions = { through: string; date: string; extraDays: boolean };

/** Kept in the address, so that the clerk comes back to the same run from curing what it holds back. */
export function useRunOptions() {
  const today = useToday();
  const { lockedThrough } = useBooks();
  const [typed, setTyped] = useUrlState({ through: '', date: '', extraDays: 'true' });

  const dayOfMonth = Number(today.slice(8));
  const usualThrough = dayOfMonth <= LAST_EARLY_DAY ? addDays(today, -dayOfMonth) : today;
  const through = isDay(typed.through) ? typed.through : usualThrough;
  const usualDate = through < today && through > (lockedThrough ?? '') ? through : today;
  const options = { through, date: isDay(typed.date) ? typed.date : usualDate, extraDays: typed.extraDays !== 'false' };

  function change({ extraDays, ...days }: Partial<RunOptions>) {
    setTyped({ ...days, extraDays: extraDays?.toString() }, { replace: true });
  }
  return [options, change] as const;
}
