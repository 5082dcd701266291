import { limits } from '../limits.ts';
import { hasDecimalComma, splitDecimal, type Reading } from './reading.ts';

export const POUNDS_PER_TON = 2000;

/** No truck weighs more tons than this, and no load fewer pounds. */
export const TONS_OR_POUNDS = 100;

const TONS = /(?:tons?|tns?|t|toneladas?)\.?$/i;
const POUNDS = /(?:lbs?|pounds?|libras?|#)\.?$/i;

/** Reads a load as people type it (`2.5`, `2.5 tons`, `4,260 lb`) into whole pounds. A typed unit wins over `unit`. */
export function readWeightLbs(typed: string | number, unit: 'tons' | 'lbs'): Reading<number> {
  const text = String(typed).trim();
  const inPounds = POUNDS.test(text) || (unit === 'lbs' && !TONS.test(text));
  const reading = inPounds ? readPounds(text) : readTons(text);
  if (reading.problem || reading.value <= limits.weightTons * POUNDS_PER_TON) return reading;
  return { problem: inPounds ? 'validation.poundsTooMany' : 'validation.tonsTooMany' };
}

/** The load from a scale ticket's two readings, in pounds. A loaded truck may weigh more than a load can. */
export function readNetLbs(gross: string | number, tare: string | number): Reading<number> {
  const full = readPounds(String(gross).trim());
  if (full.problem) return full;
  const empty = readPounds(String(tare).trim());
  if (empty.problem) return empty;
  return full.value < empty.value
    ? { problem: 'validation.tareOverGross' }
    : readWeightLbs(full.value - empty.value, 'lbs');
}

function readPounds(typed: string): Reading<number> {
  const text = typed.replace(POUNDS, '').trim();
  const parts = splitDecimal(text);
  if (!parts) return unreadable(text);
  // "4.260" may be 4,260 with a European separator, or tons in the wrong field.
  if (parts.fraction.length === 3) return { problem: 'validation.ambiguousNumber' };
  return /[1-9]/.test(parts.fraction) ? { problem: 'validation.wholePounds' } : { value: parts.whole };
}

function readTons(typed: string): Reading<number> {
  const text = typed.replace(TONS, '').trim();
  const parts = splitDecimal(text);
  if (!parts) return unreadable(text);
  const millionths = Number(parts.fraction.padEnd(6, '0').slice(0, 6));
  return { value: parts.whole * POUNDS_PER_TON + Math.round((millionths * POUNDS_PER_TON) / 1_000_000) };
}

function unreadable(text: string): Reading<never> {
  if (/^[-−]/.test(text)) return { problem: 'validation.negative' };
  return { problem: hasDecimalComma(text) ? 'validation.ambiguousNumber' : 'validation.weight' };
}

export const toTons = (pounds: number) => pounds / POUNDS_PER_TON;

const tons = new Intl.NumberFormat('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** `2.13`, without the unit, which is a translated text. */
export const formatTons = (pounds: number) => tons.format(toTons(pounds));
export const formatPounds = (pounds: number) => pounds.toLocaleString('en-US');

/** Rate × tons, prorated by the pound and rounded half up, once. */
export const centsForWeight = (pounds: number, centsPerTon: number) =>
  Math.round((pounds * centsPerTon) / POUNDS_PER_TON);
