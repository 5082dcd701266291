import type { DateOrder } from '#shared/schemas/upkeep/imports.ts';
import { addDays, isDay, wallTimeAt } from '#shared/values/dates.ts';
import { plainWords } from '#shared/values/plain-words.ts';
import type { Reading } from '#shared/values/reading.ts';
import { readTime } from './read-times.ts';
import { refusal } from './sheet.ts';

const months = ['jan ene', 'feb', 'mar', 'apr abr', 'may', 'jun', 'jul', 'aug ago', 'sep set', 'oct', 'nov', 'dec dic'];
const WEEKDAY = /^(?:(?:mon|tue|wed|thu|fri|sat|sun|lun|mi[eé]|jue|vie|s[aá]b|dom)[a-zé]*|martes)[.,]*\s/i;
const TWO_NUMBERS_AND_YEAR = /^(\d\d?)([-/. ])(\d\d?)\2(\d\d|\d{4})$/;
const TIME_AT_END = /(?:^|T|,?\s(?:at\s)?)(\d\d?(?::\d\d(?::\d\d(?:\.\d+)?)?(?:\s?[ap]\.?\s?m\.?)?|\s?[ap]\.?m\.?))$/i;
const WITH_OFFSET = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*(Z|[+-]\d\d:?\d\d)$/;
const SPREADSHEET_DAY_ZERO = '1899-12-30';

type DayAndTime = { day: string; time: string | null; asWritten: string | null };

export const noTime = { time: null, asWritten: null };

const twoDigits = (number: string | number) => String(number).padStart(2, '0');
const toDay = (year = '', month: string | number = '', day = '') =>
  `${year.length === 2 ? `20${year}` : year}-${twoDigits(month)}-${twoDigits(day)}`;

function splitOffTime(typed: string) {
  const text = typed.replace(/\s+/g, ' ').replace(WEEKDAY, '');
  const time = TIME_AT_END.exec(text);
  return { dayText: text.slice(0, time?.index).trim(), timeText: time?.[1] };
}

function readDay(text: string, order: DateOrder) {
  const [, first, , second, year] = TWO_NUMBERS_AND_YEAR.exec(text) ?? [];
  if (year) return order === 'month-first' ? toDay(year, first, second) : toDay(year, second, first);
  const yearFirst = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return toDay(yearFirst[1], yearFirst[2], yearFirst[3]);
  if (/^\d{5}(\.0+)?$/.test(text)) return addDays(SPREADSHEET_DAY_ZERO, Number(text));

  const words = plainWords(text.replace(/(?<=\d)(st|nd|rd|th)\b/gi, '').replace(/\d+/g, ' $& '));
  const month = months.findIndex((names) => words.some((word) => names.split(' ').includes(word.slice(0, 3)))) + 1;
  const [early, late, ...extra] = words.filter((word) => /^\d+$/.test(word));
  if (!month || !late || extra.length > 0) return '';
  return early?.length === 4 ? toDay(early, month, late) : toDay(late, month, early);
}

/** A date in any usual spelling, with its time if it has one. */
export function readDate(text: string, order: DateOrder, timeZone: string): Reading<DayAndTime> {
  if (WITH_OFFSET.test(text) && !Number.isNaN(Date.parse(text))) {
    return readDate(text.slice(11, 16) === '00:00' ? text.slice(0, 10) : wallTimeAt(text, timeZone), order, timeZone);
  }
  const { dayText, timeText } = splitOffTime(text);
  const day = readDay(dayText, order);
  const time = timeText ? readTime(timeText) : { value: noTime };
  if (!isDay(day) || time.value === undefined) return { problem: 'imports.problems.date' };
  return { value: { day, ...time.value } };
}

type DateCell = { sheet: string; row: number; text: string };

/** Month first, as in the US, unless the dates themselves show otherwise. A file that shows both is refused. */
export function findDateOrder(cells: DateCell[]): { order: DateOrder; shownBy?: DateCell; unsure?: DateCell } {
  const numeric = cells.flatMap((cell) => {
    const [, first, separator, second] = TWO_NUMBERS_AND_YEAR.exec(splitOffTime(cell.text).dayText) ?? [];
    return separator ? { ...cell, first: Number(first), second: Number(second), separator } : [];
  });
  const dayFirst = numeric.find(({ first, second }) => first > 12 && first <= 31 && second <= 12);
  const monthFirst = numeric.find(({ first, second }) => second > 12 && second <= 31 && first <= 12);
  if (dayFirst && monthFirst) {
    throw refusal('imports.refused.mixedDates', {
      dayRow: dayFirst.row,
      dayText: dayFirst.text,
      monthRow: monthFirst.row,
      monthText: monthFirst.text,
    });
  }
  if (dayFirst) return { order: 'day-first', shownBy: dayFirst };

  const unsure = monthFirst ? [] : numeric.filter(({ first, second }) => first !== second);
  // Points are how the countries that put the day first write a date.
  const unclear = unsure.find((date) => date.separator === '.');
  if (unclear) throw refusal('imports.refused.unclearDates', { row: unclear.row, text: unclear.text });
  return { order: 'month-first', unsure: unsure[0] };
}
