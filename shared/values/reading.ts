import type { TextKey } from '../texts.ts';

/** The result of reading something a person typed: its value, or the text that says what is wrong. */
export type Reading<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: TextKey };

/** Splits a US-style decimal such as `1,250.5`. A comma anywhere but between thousands could be a decimal comma. */
export function splitDecimal(text: string) {
  const match = /^(\d+|[1-9]\d{0,2}(?:,\d{3})+)?(?:\.(\d*))?$/.exec(text);
  if (!match || !/\d/.test(text)) return undefined;
  return { whole: Number(match[1]?.replaceAll(',', '') ?? 0), fraction: match[2] ?? '' };
}

export const hasDecimalComma = (text: string) => /^[\d.]*\d,[\d,.]+$/.test(text);
