import { readCents } from '#shared/values/money.ts';
import type { Reading } from '#shared/values/reading.ts';
import { readWeightLbs } from '#shared/values/weight.ts';

/** `1.250,5` and `1 250,50` can mean only one thing, since thousands come in threes. `1,250` is left as it is. */
export function inUsStyle(text: string) {
  const compact = text.replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '').replace(/^\+/, '');
  const [, before, whole, fraction, after] = /^(\D*)(\d+|\d{1,3}(?:\.\d{3})+),(\d\d?)(\D*)$/.exec(compact) ?? [];
  return whole ? `${before}${whole.replaceAll('.', '')}.${fraction}${after}` : compact;
}

// Excel's accounting format writes zero as `$ -`.
export const readAmount = (text: string) => readCents(/^\$\s*-$/.test(text) ? 0 : inUsStyle(text));

const MINUS_SIGNS = [/^\$?\s*[-−–](.+)$/, /^\$?\s*\((.+)\)$/, /^(.*\d)\s*(?:-|cr)$/i];

/** A credit is written `-75`, `$-75`, `(75.00)`, `75-` or `75 CR`. */
export function readSigned(text: string, readSize: (size: string) => Reading<number>): Reading<number> {
  const size = MINUS_SIGNS.map((sign) => sign.exec(text)?.[1]).find(Boolean);
  const reading = readSize(size?.trim() ?? text);
  return size && reading.value ? { value: -reading.value } : reading;
}

export const readSignedAmount = (text: string) => readSigned(text, readAmount);

export const readTons = (text: string) => readWeightLbs(inUsStyle(text), 'tons');
export const readPounds = (text: string) => readWeightLbs(inUsStyle(text), 'lbs');
