// Lengths are in points, of which an inch has 72. The paper is US Letter.
import type { Content, ContentTable, Margins } from 'pdfmake/interfaces.js';

export const PAGE = { width: 612, height: 792 };
export const MARGIN = 54;
export const WIDTH = PAGE.width - 2 * MARGIN;
export const GAP = 8;

export const colors = {
  ink: '#14232b',
  grey: '#55636b',
  line: '#c9d1d5',
  tint: '#eef2f4',
  accent: '#0b667a',
  void: '#b3261e',
};

export const smallHeading = (text: string) => ({
  text: text.toUpperCase(),
  fontSize: 7.5,
  bold: true,
  color: colors.grey,
});

export const rule = (width: number, margin: Margins, lineColor = colors.line): Content => ({
  canvas: [{ type: 'line', x1: 0, y1: 0, x2: width, y2: 0, lineWidth: 0.5, lineColor }],
  margin,
});

/** Boxes side by side, on a tinted ground. */
export const tinted = (cells: Content[], width: number): ContentTable => ({
  table: { widths: cells.map(() => width / cells.length - 2 * GAP), body: [cells] },
  layout: {
    fillColor: colors.tint,
    hLineWidth: () => 0,
    vLineWidth: () => 0,
    paddingLeft: () => GAP,
    paddingRight: () => GAP,
    paddingTop: () => 5,
    paddingBottom: () => 5,
  },
});
