import { chunk, memoize, sumBy } from 'es-toolkit';
import type { Content } from 'pdfmake/interfaces.js';
import { encode } from 'uqr';
import { labelCorner, labelSheets, labelsPerSheet, type LabelSheetName } from '#shared/values/label-sheets.ts';
import { drawableText, renderPdf } from '#server/files/pdf.ts';

/** `numbers` has one entry for each label, and null for one that is left blank. */
export type LabelPrint = { sheet: LabelSheetName; numbers: (string | null)[]; owner: string };

type Area = { x: number; y: number; width: number; height: number };

const INCH = 72;
// Makers' sheets differ by 1/32 inch, and printers drift.
const PADDING = INCH / 8;
const ROBOTO_LINE_HEIGHT = 1.172;
const OWNER_FONT_SIZE = 11;

/** One path of lines, which shows no seams and keeps a long print small. The highest correction: labels get scraped. */
function qrPicture(number: string) {
  const { data, size } = encode(number, { border: 0, ecc: 'H' });
  const darkRuns = data.flatMap((row, top) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map((run) => `M${run.index} ${top + 0.5}h${run[0].length}`),
  );
  return `<svg viewBox="0 0 ${size} ${size}"><path stroke="black" fill="none" d="${darkRuns.join('')}"/></svg>`;
}

/** In font sizes, and never too little. */
function widthOf(character: string) {
  if (/[- .,()]/.test(character)) return 0.36;
  if (/[\da-ln-vx-z]/.test(character)) return 0.58;
  return /[A-LN-VX-Z]/.test(character) ? 0.72 : 1.16;
}

/** As large as fits on one line, in the middle of its area. */
function fittedLine(given: string, { x, y, width, height }: Area, maxSize: number, bold: boolean): Content {
  const text = drawableText(given);
  const fontSize = Math.min(maxSize, height / ROBOTO_LINE_HEIGHT, width / sumBy(text.split(''), widthOf));
  return {
    absolutePosition: { x, y: y + (height - fontSize * ROBOTO_LINE_HEIGHT) / 2 },
    columns: [{ width, text, fontSize, bold, alignment: 'center', noWrap: true }],
  };
}

/** A tall label has its number above the code, and a flat one beside it. Only a tall one has room for the owner. */
function arrange({ x, y, width, height }: Area) {
  if (height < width / 2) {
    const side = Math.min(height, 1.4 * INCH);
    // A scanner needs white around the code, and past the label's edge is the box's paint.
    const margin = (height - side) / 2;
    const beside = margin + side * 1.15;
    return {
      code: { x: x + margin, y: y + margin, side },
      number: { x: x + beside, y, width: width - beside, height },
    };
  }
  const [side, ownerHeight] = [1.45 * INCH, 0.2 * INCH];
  const numberHeight = height - side - ownerHeight - 2 * PADDING;
  return {
    number: { x, y, width, height: numberHeight },
    code: { x: x + (width - side) / 2, y: y + numberHeight + PADDING / 2, side },
    owner: { x, y: y + height - ownerHeight, width, height: ownerHeight },
  };
}

function printableArea(sheet: LabelSheetName, place: number): Area {
  const { x, y } = labelCorner(sheet, place);
  const { width, height } = labelSheets[sheet];
  const inside = (inches: number) => inches * INCH - 2 * PADDING;
  return { x: x * INCH + PADDING, y: y * INCH + PADDING, width: inside(width), height: inside(height) };
}

export function drawLabels({ sheet, numbers, owner }: LabelPrint) {
  const pictureOf = memoize(qrPicture);

  function drawLabel(number: string | null, place: number): Content[] {
    if (number === null) return [];
    const { code, ...areas } = arrange(printableArea(sheet, place));
    return [
      { svg: pictureOf(number), width: code.side, height: code.side, absolutePosition: { x: code.x, y: code.y } },
      fittedLine(number, areas.number, Infinity, true),
      ...(areas.owner && owner ? [fittedLine(owner, areas.owner, OWNER_FONT_SIZE, false)] : []),
    ];
  }

  const content = chunk(numbers, labelsPerSheet(sheet)).flatMap((page, index): Content[] => [
    { text: '', pageBreak: index > 0 ? 'before' : undefined },
    ...page.flatMap(drawLabel),
  ]);
  return renderPdf({ pageSize: 'LETTER', pageMargins: 0, content });
}
