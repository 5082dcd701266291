import { maxBy } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import { limits } from '#shared/limits.ts';
import type { Days } from '#shared/schemas/money/landfill-statements.ts';
import { daysBetween } from '#shared/values/dates.ts';
import type { WeightUnit } from '#shared/values/landfill-kinds.ts';
import type { Reading } from '#shared/values/reading.ts';
import { POUNDS_PER_TON, readNetLbs, TONS_OR_POUNDS } from '#shared/values/weight.ts';
import { readDate } from '#server/files/spreadsheets/read-dates.ts';
import {
  inUsStyle,
  readPounds,
  readSigned,
  readSignedAmount,
  readTons,
} from '#server/files/spreadsheets/read-numbers.ts';

const DATE = /^(\d{1,4}([-/])\d\d?(\2\d{1,4})?\b|\d\d?\.\d\d?\.\d{2,4}|(\d\d?[- ])?[a-z]{3,9}\.?[- ]\d\d?,? ?\d*$)/i;

export const looksLikeDate = (cell: string) => DATE.test(cell);

export const most = <Item>(items: Item[], fits: (item: Item) => boolean) =>
  items.filter(fits).length > items.length / 2;

export const isEmpty = (cell: string) => /^(#?n\/?a|none|null|nan|[-–—\s]*)$/i.test(cell);

/** A spreadsheet may have taken the number for a quantity: `4,417` or `4417.0`. */
export const tidyNumber = (cell: string) =>
  (/^\d[\d,]*(\.0+)?$/.test(cell) ? cell.replace(/,|\..*/g, '') : cell).slice(0, limits.nameLength);

/** A cell's size, whatever its sign or unit. NaN for one that is no number. */
export function sizeOf(cell: string) {
  const digits = inUsStyle(cell).replace(/[-−–$,()\s]|(lbs?|tons?|tn|t|usd|cr)\.?$/gi, '');
  return digits ? Number(digits) : NaN;
}

export function unitOfSizes(cells: string[]): WeightUnit {
  // Fees may have more rows than the loads, each with a small quantity. A total of over 100 tons takes many loads.
  const sizes = cells.map(sizeOf).filter((size) => size > 0 && size !== 1);
  const large = sizes.filter((size) => size > TONS_OR_POUNDS);
  return large.length > sizes.length / 4 ? 'lbs' : 'tons';
}

/** `4260.000` can be only 4,260 pounds, though `4.000` is ambiguous. */
export const readWeight = (cell: string, unit: WeightUnit) =>
  unit === 'lbs' ? readSigned(cell.replace(/(?<=[\d,]{4})\.000$/, ''), readPounds) : readSigned(cell, readTons);

export function readNet(gross: string, tare: string, unit: WeightUnit): Reading<number> {
  // A loaded truck weighs more than `readTons` allows a load.
  const inPounds = (cell: string) => (unit === 'lbs' ? inUsStyle(cell) : Math.round(sizeOf(cell) * POUNDS_PER_TON));
  return readNetLbs(inPounds(gross), inPounds(tare));
}

/** A workbook's cell holds what its formula gave, such as 96.915, and shows it rounded. */
export function readCharge(cell: string) {
  const isUnrounded = /^-?\d+\.\d{3,}$/.test(cell);
  return readSignedAmount(isUnrounded ? (Math.round(Number(`${cell}e2`)) / 100).toFixed(2) : cell);
}

/** Reads dates in the order that makes sense of most of these cells and puts them in the statement's days. */
export function dayReader(cells: string[], { from, to }: Days, timeZone: string) {
  const daysOff = (day: string) => Math.max(0, daysBetween(day, from), daysBetween(to, day));
  const readers = (['month-first', 'day-first'] as const).map((order) =>
    memoize((cell: string) => {
      if (cell.length > limits.nameLength) return undefined;
      const read = (text: string) => readDate(text, order, timeZone).value?.day;
      const separator = /^\d\d?([-/])\d\d?$/.exec(cell)?.[1] ?? ' ';
      const inYearOf = (day: string) => read(cell + separator + day.slice(0, 4)) ?? [];
      return read(cell) ?? [from, to].flatMap(inYearOf).sort((one, other) => daysOff(one) - daysOff(other))[0];
    }),
  );
  const distinct = [...new Set(cells)];
  const score = (read: (cell: string) => string | undefined) => {
    const days = distinct.flatMap((cell) => read(cell) ?? []);
    return days.length * (distinct.length + 1) + days.filter((day) => daysOff(day) === 0).length;
  };
  return maxBy(readers, score) ?? (() => undefined);
}
