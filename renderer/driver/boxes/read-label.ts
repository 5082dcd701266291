import { MAX_NUMBER_LENGTH } from '#shared/values/container-kinds.ts';

const shapeOf = (text: string) => text.replace(/\p{L}+/gu, 'a').replace(/\d+/g, '0');

/**
 * The number on a label, or undefined for any other QR code, such as a maker's link or serial number. One that is not
 * on the list may be newer than it, and passes if it is written like one that is.
 */
export function readLabel(code: string, boxes: { number: string }[]) {
  const text = code.trim();
  if (boxes.length === 0)
    return text.length <= MAX_NUMBER_LENGTH && /^[\p{L} -]*\d[\p{L}\d -]*$/u.test(text) ? text : undefined;
  const isAlike = (number: string) =>
    /\d/.test(text) && shapeOf(number) === shapeOf(text) && Math.abs(number.length - text.length) <= 2;
  const isLabel = text.length <= MAX_NUMBER_LENGTH && boxes.some(({ number }) => number === text || isAlike(number));
  return isLabel ? text : undefined;
}
