import type { DateOrder } from '#shared/schemas/upkeep/imports.ts';
import { readTimeWindow } from '#shared/values/time-window.ts';
import { readDate } from '#server/files/spreadsheets/read-dates.ts';
import type { RowReader } from './row-reader.ts';

type Dates = { dateOrder: DateOrder; timeZone: string; jobDay: string };

/** A spreadsheet turns `8-10` into the tenth of August or, where the day comes first, the eighth of October. */
function windowBehindDate(text: string, { dateOrder, timeZone, jobDay }: Dates) {
  const dateOf = (typed: string) => readDate(typed, dateOrder, timeZone).value;
  const date = dateOf(text) ?? dateOf(`${text} 2000`);
  if (!date || date.time || date.day === jobDay) return undefined;

  const [, month, day] = date.day.split('-').map(Number);
  const ranges = [`${month}-${day}`, `${day}-${month}`];
  return (dateOrder === 'month-first' ? ranges : ranges.toReversed())
    .map((range) => ({ range, timeWindow: readTimeWindow(range).value }))
    .find(({ timeWindow }) => timeWindow);
}

/** Null for a cell that holds no window. */
export function readWindow(row: RowReader, field: 'time' | 'timeWindow', dates: Dates) {
  const text = row.line(field);
  if (!text) return null;
  const { value } = readTimeWindow(text);
  if (value) return value;

  const mended = windowBehindDate(text, dates);
  if (mended) row.warn(field, 'imports.warnings.windowAsDate', { range: mended.range });
  return mended?.timeWindow ?? null;
}
