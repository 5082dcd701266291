// Which days of a rental are extra. Its haul charges those that no rent covers and no bill run has charged.
import { addDays } from '../../values/dates.ts';
import { chargedIn, daysIn, without, type CountedSpan, type Span } from './day-spans.ts';

export type DaysOff = { rented: Span[]; billed: Span[] };

/** From the JSON of `daysOffOf`, in which `billed` still has each charge and credit. */
export function readDaysOff(json: string | null): DaysOff | undefined {
  if (json === null) return undefined;
  const { rented, billed }: { rented: Span[]; billed: CountedSpan[] } = JSON.parse(json);
  return { rented, billed: chargedIn(billed) };
}

/** The day of delivery is not counted. It is empty where `until` comes before `from`. */
export const pastIncluded = (sinceDay: string, includedDays: number, until: string): Span => ({
  from: addDays(sinceDay, includedDays + 1),
  until,
});

/** The figures of a haul's line. Those that are 0 are left out. */
export function countExtraDays(past: Span, { rented, billed }: DaysOff) {
  const accrued = without([past], rented);
  const extraDays = daysIn(without(accrued, billed));
  const [rentedDays, billedDays] = [daysIn([past]) - daysIn(accrued), daysIn(accrued) - extraDays];
  return { ...(rentedDays > 0 && { rentedDays }), ...(billedDays > 0 && { billedDays }), extraDays };
}
