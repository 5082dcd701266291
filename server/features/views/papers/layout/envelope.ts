// A #10 double-window envelope is 4⅛ by 9½ inches. Its windows begin ⅝ from the left. The upper is ⅞ by 3¼, and 2⅜
// from the bottom. The lower is 1 by 4, and 1 from the bottom. A sheet folded in three rests on the bottom.
import type { Content } from 'pdfmake/interfaces.js';
import { drawableText } from '#server/files/pdf.ts';
import { colors, MARGIN, PAGE } from './look.ts';

type Window = { top: number; width: number; height: number };

/** What shows of the sheet through each, with room to spare, also when it has slid half an inch to the right. */
export const windows = {
  sender: { top: 35, width: 186, height: 54 },
  recipient: { top: 126, width: 240, height: 61 },
} satisfies Record<string, Window>;

const TOWN_LINE = /^(.+),\s*([^,]+,?\s+[a-z]{2}\.?,?\s+\d{5}(?:-\d{4})?(?:,\s*[^,]+)?)$/i;
const TOWN_AND_STATE = /^(.+),\s*([^,]+,\s*[^,]+)$/;

/** The post office wants the town on a line of its own, and most addresses are typed on one line. */
export function addressLines(address: string | null) {
  const lines = (address ?? '').split(/\s*[\r\n]\s*/).filter(Boolean);
  const [only] = lines;
  if (!only || lines.length > 1) return lines;
  const withCommaBeforeState = /,\s*[a-z]{2}\.?,?\s+\d{5}[^,]*$/i.test(only);
  return ((withCommaBeforeState ? null : TOWN_LINE.exec(only)) ?? TOWN_AND_STATE.exec(only))?.slice(1) ?? lines;
}

const LINE_HEIGHT = 1.172;
const SIZES = [10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6];

// pdfmake measures nothing before it lays out. These are Roboto's widths in ems, rounded up.
const emsOf = (character: string) =>
  /[ .,:;'!ijlI]/.test(character)
    ? 0.3
    : /[a-hknopq-vx-z\d]/.test(character)
      ? 0.57
      : /[A-LN-VX-Z]/.test(character)
        ? 0.7
        : 0.92;

const emsOfText = (text: string) => Array.from(text, emsOf).reduce((sum, ems) => sum + ems, 0);

/** It breaks at commas where it can, so that a house number stays with its street. */
function wrap(text: string, ems: number) {
  const pieces = drawableText(text)
    .split(/(?<=, )/)
    .flatMap((part) => (emsOfText(part) <= ems ? part : (part.match(/\S{1,30}\s*/g) ?? [])));
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.pop() ?? '';
    if (last && emsOfText(last + piece.trimEnd()) > ems) lines.push(last, piece);
    else lines.push(last + piece);
  }
  return lines.map((line) => line.trim());
}

/** The largest type in which all of it shows. If none will do, the name gives way: the letter must arrive. */
function fit({ width, height }: Window, name: string, address: string[]) {
  const at = (fontSize: number, lines = address) => ({
    fontSize,
    room: Math.floor(height / (fontSize * LINE_HEIGHT)),
    name: wrap(name, width / fontSize),
    address: lines.flatMap((line) => wrap(line, width / fontSize)),
  });
  const whole = SIZES.map((size) => at(size)).find((each) => each.name.length + each.address.length <= each.room);
  if (whole) return whole;
  const tight = at(Math.min(...SIZES), [address.join(', ')]);
  return { ...tight, name: tight.name.slice(0, Math.max(1, tight.room - tight.address.length)) };
}

export function inWindow(window: Window, name: string, address: string | null): Content {
  const { fontSize, ...lines } = fit(window, name, addressLines(address));
  return {
    absolutePosition: { x: MARGIN, y: window.top },
    fontSize,
    stack: [...lines.name.map((text) => ({ text, bold: true })), ...lines.address],
  };
}

export const foldMarks = (): Content => ({
  absolutePosition: { x: 20, y: 0 },
  canvas: [PAGE.height / 3, (2 * PAGE.height) / 3].map((y) => ({
    type: 'line',
    x1: 0,
    y1: y,
    x2: 10,
    y2: y,
    lineWidth: 0.5,
    lineColor: colors.line,
  })),
});
