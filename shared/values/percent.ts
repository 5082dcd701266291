import { hasDecimalComma, splitDecimal, type Reading } from './reading.ts';

const DECIMALS = 4;
/** 100%, in the smallest step that a percent can take. */
const WHOLE = 100n * 10n ** BigInt(DECIMALS);

/** Reads `8.25` or `8.25%`. */
export function readPercent(typed: string | number): Reading<number> {
  const text = String(typed).trim().replace(/\s?%$/, '');
  if (/^[-−(]/.test(text)) return { problem: 'validation.negative' };

  const parts = splitDecimal(text);
  if (!parts) return { problem: hasDecimalComma(text) ? 'validation.ambiguousNumber' : 'validation.percent' };
  if (parts.fraction.length > DECIMALS) return { problem: 'validation.percentDecimals' };

  const value = Number(`${parts.whole}.${parts.fraction}`);
  return value <= 100 ? { value } : { problem: 'validation.percent' };
}

export const formatPercent = (percent: number) => `${percent}%`;

/** A percent of an amount, or of the share `part / whole` of it. Exact, and rounded half up once. */
export function percentOf(cents: number, percent: number, { part, whole } = { part: 1, whole: 1 }) {
  const top = BigInt(cents) * BigInt(Math.round(percent * 10 ** DECIMALS)) * BigInt(part);
  const bottom = WHOLE * BigInt(whole);
  return Number((2n * top + bottom) / (2n * bottom));
}
