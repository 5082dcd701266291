import { readCents } from '#shared/values/money.ts';
import { readWeightLbs } from '#shared/values/weight.ts';

/** `1.250,5` and `1 250,50` can mean only one thing, since thousands come in threes. `1,250` is left as it is. */
function inUsStyle(text: string) {
  const compact = text.replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '').replace(/^\+/, '');
  const [, before, whole, fraction, after] = /^(\D*)(\d+|\d{1,3}(?:\.\d{3})+),(\d\d?)(\D*)$/.exec(compact) ?? [];
  return whole ? `${before}${whole.replaceAll('.', '')}.${fraction}${after}` : compact;
}

// Excel's accounting format writes zero as `$ -`.
export const readAmount = (text: string) => readCents(/^\$\s*-$/.test(text) ? 0 : inUsStyle(text));
export const readTons = (text: string) => readWeightLbs(inUsStyle(text), 'tons');
export const readPounds = (text: string) => readWeightLbs(inUsStyle(text), 'lbs');

/** `20-yard`, from `20`, `20 yd` or `20 yardas`. Any other size is left as it is. */
export function inYards(size: string) {
  const yards = /^0*(\d\d?)(?:[.,]0+)?[\s-]*(?:(?:cu(?:bic)?\.? ?)?(?:y|yds?|yards?|yarder|yardas?)|cy)?\.?$/i.exec(
    size,
  )?.[1];
  return yards ? `${yards}-yard` : size;
}
