// When a customer was promised the truck. It is kept as `08:00 to 10:00`, `before 10:00`, `after 14:00`, `AM`, `PM` or
// `first stop`: forms that a person can read, and that no spreadsheet takes for a date.
import { withPlainLetters } from './plain-words.ts';
import type { Reading } from './reading.ts';

const NOON = 12 * 60;
export const FIRST_STOP = 'first stop';

/** The minutes since midnight of a time such as `07:30`. */
export const minuteOf = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));

/** In minutes since midnight. An open start is 0, and an open end is Infinity. */
export function windowBounds(timeWindow: string) {
  const [first = NOON, second = Infinity] = (timeWindow.match(/\d\d:\d\d/g) ?? []).map(minuteOf);
  if (timeWindow === FIRST_STOP) return { from: 0, to: Infinity, isFirst: true };
  if (timeWindow === 'AM' || timeWindow.startsWith('before')) return { from: 0, to: first, isFirst: false };
  return { from: first, to: second, isFirst: false };
}

const twoDigits = (number: number) => String(number).padStart(2, '0');
const clock = (minutes: number) => `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;

/** So that AM comes before the jobs of any time, which sort at 09:00. */
const LEAD_MINUTES = 4 * 60;

/** The `HH:MM` at which a job with this window sorts: when it opens or, if it only closes, some hours before that. */
export function windowSortTime(timeWindow: string) {
  const { from, to, isFirst } = windowBounds(timeWindow);
  return clock(isFirst ? 0 : from || Math.max(1, to - LEAD_MINUTES));
}

/** English and Spanish in the few words that the patterns below know, in the order in which they are replaced. */
const sayings: [RegExp, string][] = [
  [/(?<![a-z])([ap])\.? ?m\b\.?/g, '$1m'],
  [/\b(?:the|el|las?|in|en|por|at|o ?clock|any ?time)\b|(?<![a-z])(?:horas?|hrs?|h)\b|[.,!]$/g, ' '],
  [/(?:\bde +)?\b(?:mornings?|mananas?)\b/g, 'am'],
  [/(?:\bde +)?\b(?:afternoons?|tardes?|evening|noche)\b/g, 'pm'],
  [/\b(?:12 *)?(?:noon|midday|medio ?dia)\b/g, '12pm'],
  [/ +y media\b/g, ':30'],
  [/^ *(?:no later than|by|until|till?|antes(?: del?)?|hasta|para)\b/, 'before'],
  [/^ *(?:not before|no earlier than|despues(?: del?)?|a partir del?|no antes del?)\b/, 'after'],
  [/(?<=\d.*)(?:\b(?:and|but|y) +)?\b(?:before|antes del?)\b/, '-'],
  [/^ *(?:between|entre|desde|del?)\b/, 'from'],
  [/[\p{Pd}−]+|(?<![a-z])(?:to|until|till?|thru|through|and|y|hasta)(?![a-z])|&/gu, '-'],
  [/\s+/g, ' '],
];

const FIRST = /^(?:a )?(?:first|1st|primer[ao]|1r?a)(?: (?:stop|thing|call|parada))?(?: am)?$/;
const TIME = /^(\d\d?)(?:[:.]?([0-5]\d))? ?(?:([ap])m?)?$/;
const ONE_END = /^(before|after|from) ?([^-]+)$/;
// In `8a-10a` the letter is the morning, and in `8 a 10` it is Spanish.
const BOTH_ENDS = /^(?:from|after)? ?(\d.*?) ?(?:-|al?) ?(\d.*)$/;

/** `meanings` has the minutes that it may stand for, the likelier first. */
function readTime(text = '') {
  const [, digits, minutes = '0', half] = TIME.exec(text) ?? [];
  const hour = Number(digits);
  if (!digits || hour > 23 || (half === 'a' && hour > 12)) return undefined;

  const morning = (hour % 12) * 60 + Number(minutes);
  const afternoon = morning + NOON;
  if (half) return { meanings: [half === 'a' ? morning : afternoon], namesHalf: true };
  if (hour > 12 || digits.startsWith('0')) return { meanings: [hour * 60 + Number(minutes)], namesHalf: false };
  // Nobody means the small hours without saying so.
  return { meanings: hour < 6 || hour === 12 ? [afternoon, morning] : [morning, afternoon], namesHalf: false };
}

function readBothEnds(text: string): Reading<string> | undefined {
  const [start, end] = (BOTH_ENDS.exec(text) ?? []).slice(1).map((time) => readTime(time));
  if (!start || !end) return undefined;

  // The half of the day is often said once, at the end: `5 to 7am`.
  const starts = end.namesHalf ? start.meanings.toSorted((first, second) => second - first) : start.meanings;
  const from = starts.find((minute) => !end.namesHalf || minute < Math.max(...end.meanings)) ?? Infinity;
  const to = Math.min(...end.meanings.filter((minute) => minute > from));
  // `10 to 9` and `8 to 8` are likelier slips than promises for the night.
  const isGuessedLate = end.meanings.length > 1 && from < NOON && to >= 20 * 60;
  if (to === Infinity || isGuessedLate) return { problem: 'jobs.time.backwards' };
  return { value: `${clock(from)} to ${clock(to)}` };
}

function readOneEnd(text: string): Reading<string> | undefined {
  const [, side, time] = ONE_END.exec(text) ?? [];
  const minute = readTime(time)?.meanings[0];
  return minute ? { value: `${side === 'before' ? 'before' : 'after'} ${clock(minute)}` } : undefined;
}

function inKnownWords(typed: string) {
  const plain = withPlainLetters(typed).replace(/\s+/g, ' ').trim();
  return sayings.reduce((said, [pattern, word]) => said.replace(pattern, word), plain).trim();
}

/** Takes a window as people say it, in English or Spanish, and gives the form in which it is kept. */
export function readTimeWindow(typed: string): Reading<string> {
  const text = inKnownWords(typed);
  if (FIRST.test(text)) return { value: FIRST_STOP };
  if (text === 'am' || text === 'pm') return { value: text.toUpperCase() };
  const problem = readTime(text) ? 'jobs.time.oneTime' : 'jobs.time.unreadable';
  return readBothEnds(text) ?? readOneEnd(text) ?? { problem };
}

/** With neither, the job is for any time. `time` is as `14:30`. */
export type TimeOrWindow = { time?: string; timeWindow?: string };

/** For booking's one field, which takes both. */
export function readTimeOrWindow(typed: string): Reading<TimeOrWindow> {
  const text = inKnownWords(typed);
  if (!text) return { value: {} };
  const minute = readTime(text.replace(/^a /, ''))?.meanings[0];
  if (minute !== undefined) return { value: { time: clock(minute) } };
  const window = readTimeWindow(typed);
  return window.problem ? window : { value: { timeWindow: window.value } };
}
