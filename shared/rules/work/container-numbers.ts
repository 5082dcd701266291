import { plainWords } from '../../values/plain-words.ts';

/** Equal for every way of typing one number: `20-07`, `2007`, `#20 07`. Empty for a text that holds none. */
export const containerKey = (text: string) => plainWords(text).join('');

/** Equal also where leading zeros were left out, as in `20-7`. Two boxes may share it. */
export function looseContainerKey(text: string) {
  const groups = plainWords(text).flatMap((word) => word.match(/\d+|\D+/g) ?? []);
  return groups.map((group) => group.replace(/^0+(?=\d)/, '')).join('-');
}

/** The box with that number, or else the only one that it can be short for. */
export function findByNumber<Box extends { number: string }>(list: readonly Box[], text: string): Box | undefined {
  const [key, looseKey] = [containerKey(text), looseContainerKey(text)];
  if (!key) return undefined;
  const exact = list.find(({ number }) => containerKey(number) === key);
  if (exact) return exact;
  const near = list.filter(({ number }) => looseContainerKey(number) === looseKey);
  return near.length === 1 ? near[0] : undefined;
}

/** A number's last run of digits, which counts up in a range, and what stands around it. */
function splitNumber(text: string) {
  const [, before = '', digits = '', after = ''] = /^(.*?)(\d{1,9})(\D*)$/.exec(text.normalize('NFKC')) ?? [];
  return digits ? { before, digits, after } : undefined;
}

/** From `20-01` to `20-40`, or just to `40`. Undefined when the two are not the ends of one run. */
export function numberRange(from: string, to: string) {
  const [first, last] = [splitNumber(from), splitNumber(to)];
  if (!first || !last) return undefined;
  const [before, after] = [containerKey(last.before), containerKey(last.after)];
  const isSameRun = before === containerKey(first.before) && after === containerKey(first.after);
  const count = Number(last.digits) - Number(first.digits) + 1;
  if ((!isSameRun && (before || after)) || count < 1) return undefined;

  const numberAt = (index: number) =>
    first.before + String(Number(first.digits) + index).padStart(first.digits.length, '0') + first.after;
  return { count, numberAt };
}

const collator = new Intl.Collator('en', { numeric: true });

/** The order in which people count: `20-9` comes before `20-10`. */
export const byNumber = (first: { number: string }, second: { number: string }) =>
  collator.compare(first.number, second.number);
