import { limits } from '../limits.ts';
import { hasDecimalComma, splitDecimal, type Reading } from './reading.ts';

/** Reads dollars as people type them (`450`, `$1,250.00`, `80 USD`) into cents. */
export function readCents(typed: string | number): Reading<number> {
  const text = String(typed)
    .trim()
    .replace(/^(?:us)?\$\s*|^usd\s*/i, '')
    .replace(/\s?(?:\$|usd|dollars?|d[oó]lar(?:es)?)$/i, '')
    .trim();
  if (/^[-−(]/.test(text)) return { problem: 'validation.negative' };

  const parts = splitDecimal(text);
  if (!parts) return { problem: hasDecimalComma(text) ? 'validation.ambiguousNumber' : 'validation.amount' };
  if (parts.fraction.length > 2) return { problem: 'validation.amountDecimals' };

  const cents = parts.whole * 100 + Number(parts.fraction.padEnd(2, '0'));
  return cents > limits.amountCents ? { problem: 'validation.amountTooBig' } : { value: cents };
}

/** An amount as the API sends it: `"450.00"`. */
export function toAmount(cents: number): string;
export function toAmount(cents: number | null): string | null;
export function toAmount(cents: number | null) {
  if (cents === null) return null;
  const size = Math.abs(cents);
  return `${cents < 0 ? '-' : ''}${Math.floor(size / 100)}.${String(size % 100).padStart(2, '0')}`;
}

/** The cents of an amount that the API sent. */
export const fromAmount = (amount: string) => Math.round(Number(amount) * 100);

export const totalCents = (lines: { cents: number }[]) => lines.reduce((total, line) => total + line.cents, 0);

const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

/** `$1,250.00`, in both languages. */
export const formatCents = (cents: number) => dollars.format(cents / 100);
export const formatAmount = (amount: string) => formatCents(fromAmount(amount));

const estimatesBySize = new Map([
  ['10-yard', 35_000],
  ['20-yard', 45_000],
  ['40-yard', 65_000],
]);

/** Shown, labelled as an estimate, for a job with no price. It is never revenue. */
export const estimateCents = (size: string | null) => estimatesBySize.get(size ?? '') ?? 40_000;
